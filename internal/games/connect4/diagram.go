package connect4

import "github.com/zermelo-solver/zermelo/internal/games/grid"

func (r *Rules) parseDiagram(tokens []grid.Token) (Position, error) {
	placed, written, err := r.shape().ReadDiagram(tokens)
	if err != nil {
		return Position{}, err
	}
	for n := range len(written) - r.columns {
		if placed.Taken(n) && !placed.Taken(n+r.columns) {
			return Position{}, written[n].Blame(grid.Impossible("column %d has a stone above an empty cell", n%r.columns+1).
				WithHint("the top row comes first"))
		}
	}
	if err := r.referee().CheckDiagram(&placed); err != nil {
		return Position{}, tokens[0].Blame(err)
	}
	x, o := r.fromGrid(&placed[0]), r.fromGrid(&placed[1])
	p := Position{x.or(o).plus(r.bottom).or(x)}
	if mover, last := r.sides(p); !r.canTakeBack(last, mover, map[cells]bool{}) {
		return Position{}, tokens[0].Blame(grid.Impossible("no order of moves leads to it").
			WithHint("the players take turns, stones fall to the bottom, and four in a row ends the game"))
	}
	return p, nil
}

// maxTakenBack bounds the search for an order of play, which is exponential in the columns.
// A diagram that outlasts it is let through: the rules give it a value all the same.
const maxTakenBack = 1 << 16

// canTakeBack reports whether the players can lift their stones off in turn, with no four left after the first.
func (r *Rules) canTakeBack(last, other cells, seen map[cells]bool) bool {
	stones := last.or(other)
	if stones.empty() || len(seen) > maxTakenBack {
		return true
	}
	if seen[stones] {
		return false
	}
	seen[stones] = true
	for tops := last.without(stones.down(1)); !tops.empty(); tops = tops.without(tops.lowest()) {
		if rest := last.without(tops.lowest()); !r.hasFour(rest) && r.canTakeBack(other, rest, seen) {
			return true
		}
	}
	return false
}
