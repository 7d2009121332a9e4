package plain

import (
	"context"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/movegraph"
	"github.com/zermelo-solver/zermelo/internal/solve/promise"
)

// Survey is every position that play can reach, labelled. The start is vertex 0.
type Survey[P comparable] struct {
	*Labels
	Positions []P
	Index     map[P]movegraph.Vertex
	// LastMoveWins reports that wherever play ends, the player to move has lost.
	LastMoveWins bool
}

// Explore labels all the positions that play can reach from start, if there are at most budget of them.
func Explore[P comparable](ctx context.Context, rules game.Rules[P], start P, budget int) (*Survey[P], error) {
	s := &Survey[P]{Positions: []P{start}, Index: map[P]movegraph.Vertex{start: 0}, LastMoveWins: true}
	work := newWork(budget)
	var (
		arrows   movegraph.Arrows
		ends     []game.Outcome
		next     []P
		moves    []movegraph.Vertex
		lastFrom = []int{-1} // to keep one of several moves to the same position
	)
	for v := 0; v < len(s.Positions); v++ {
		reached, end, err := promise.Moves(rules, next[:0], s.Positions[v])
		if err != nil {
			return nil, err
		}
		next, moves = reached, moves[:0]
		for _, p := range next {
			w, known := s.Index[p]
			if !known {
				w = movegraph.Vertex(len(s.Positions))
				s.Index[p], s.Positions, lastFrom = w, append(s.Positions, p), append(lastFrom, -1)
			}
			if lastFrom[w] != v {
				lastFrom[w], moves = v, append(moves, w)
			}
		}
		if err := work.spend(ctx, len(s.Positions), len(next)); err != nil {
			return nil, err
		}
		arrows.AddVertex(moves)
		ends = append(ends, end.Outcome())
		s.LastMoveWins = s.LastMoveWins && end.Outcome() == game.Loss
	}
	s.Labels = Label(&arrows, func(v movegraph.Vertex) game.Outcome { return ends[v] })
	return s, nil
}

// expand appends the moves from p, and returns the outcome in case there is none.
func expand[P comparable](rules game.Rules[P], dst []P, p P) (_ []P, end game.Outcome) {
	if result, ended := rules.Result(p); ended {
		return dst, result
	}
	return rules.AppendMoves(dst, p), game.Loss
}
