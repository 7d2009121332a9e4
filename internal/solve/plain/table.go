package plain

import (
	"context"

	"github.com/zermelo-solver/zermelo/internal/movegraph"
	"github.com/zermelo-solver/zermelo/internal/oracle"
)

// Table returns the survey as a strong solution.
func (s *Survey[P]) Table() oracle.Table[P] { return table[P]{s} }

type table[P comparable] struct{ s *Survey[P] }

func (t table[P]) Value(_ context.Context, p P) (oracle.Value, error) {
	v, ok := t.s.Index[p]
	if !ok {
		return 0, oracle.ErrAbsent
	}
	return t.s.Value(v), nil
}

func (t table[P]) Tally() oracle.Tally { return t.s.Tally(t.s.Moves.Reachable(0)) }

func (t table[P]) Each(_ context.Context, visit func(P, oracle.Value) bool) error {
	for v, p := range t.s.Positions {
		if !visit(p, t.s.Value(movegraph.Vertex(v))) {
			break
		}
	}
	return nil
}
