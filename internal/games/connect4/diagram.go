package connect4

import (
	"strings"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// parseDiagram reads the cells, top row first. The slashes between rows may be left out.
func (r *Rules) parseDiagram(tokens []token) (Position, error) {
	var x, stones cells
	read, rowStart := 0, 0
	for _, t := range tokens {
		mark := strings.ToLower(t.text)
		switch {
		case !isMark(mark):
			return Position{}, t.blame(r.badDiagram("%s is not a cell", words.Quote(t.text)))
		case mark == "/" && (read == rowStart || read%r.columns != 0):
			return Position{}, t.blame(r.badDiagram("a row has %s", words.Count(read-rowStart, "cell")))
		case mark == "/":
			rowStart = read
			continue
		case read == r.columns*r.rows:
			return Position{}, t.blame(r.badDiagram("the diagram has too many cells"))
		}
		column := read % r.columns
		cell := r.cell(column, r.rows-1-read/r.columns)
		read++
		if mark == "x" {
			x = x.or(cell)
		}
		if mark != "." {
			stones = stones.or(cell)
		} else if stones.meets(cell.up(1)) {
			return Position{}, t.blame(fault.New("column %d has a stone above an empty cell", column+1).WithHint("the top row comes first"))
		}
	}
	if read < r.columns*r.rows {
		return Position{}, tokens[len(tokens)-1].blame(r.badDiagram("the diagram has only %s", words.Count(read, "cell")))
	}
	if err := r.checkArises(x, stones.without(x)); err != nil {
		return Position{}, tokens[0].blame(err)
	}
	return Position{stones.plus(r.bottom).or(x)}, nil
}

func isMark(text string) bool { return strings.ContainsAny(text, "xXoO./") }

func (r *Rules) badDiagram(format string, args ...any) *fault.Error {
	return fault.New(format, args...).WithHint("write %s of %s, each x, o or a dot, with the top row first and / between rows",
		words.Count(r.rows, "row"), words.Count(r.columns, "cell"))
}

// checkArises returns an error if no game leads to these stones.
func (r *Rules) checkArises(x, o cells) *fault.Error {
	lead := x.count() - o.count()
	if lead != 0 && lead != 1 {
		return fault.New("X has %s and O has %d", words.Count(x.count(), "stone"), o.count()).
			WithHint("X moves first, and so has as many as O or one more")
	}
	mover, last := x, o
	if lead == 1 {
		mover, last = o, x
	}
	if r.hasFour(mover) {
		return fault.New("%s has moved after %s made four in a row", r.Players()[1-lead], r.Players()[lead])
	}
	if !r.canTakeBack(last, mover, map[cells]bool{}) {
		return fault.New("no game leads to this position").
			WithHint("the players take turns, stones fall to the bottom, and four in a row ends the game")
	}
	return nil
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
