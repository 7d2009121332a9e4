package oracle

import (
	"context"
	"errors"

	"github.com/zermelo-solver/zermelo/game"
)

// Table is a strong solution: the value of every position in a set that play never leaves.
type Table[P comparable] interface {
	// Value returns ErrAbsent for a position outside the set.
	Value(ctx context.Context, p P) (Value, error)
	// Tally counts the set, twins apart.
	Tally() Tally
	// Each visits the positions that Tally counts, in a fixed order, until visit returns false.
	Each(ctx context.Context, visit func(P, Value) bool) error
}

var (
	// ErrAbsent is for a position that a table does not hold.
	ErrAbsent = errors.New("the position is not among those solved")
	// ErrInconsistent is for a table that was made by other rules.
	ErrInconsistent = errors.New("a stored value does not follow from those one move on")
)

// FromTable returns the oracle that looks positions up. It holds each value against
// those one move on.
func FromTable[P comparable](rules game.Rules[P], table Table[P]) Oracle[P] {
	return lookup[P]{rules, table}
}

type lookup[P comparable] struct {
	rules game.Rules[P]
	table Table[P]
}

func (l lookup[P]) Solve(ctx context.Context, p P, q Question) (verdict Verdict[P], err error) {
	moves, value, ended := Ended(l.rules, nil, p)
	verdict.Value = value
	if ended {
		return verdict, nil
	}
	stored, err := l.table.Value(ctx, p)
	if err != nil {
		return Verdict[P]{}, err
	}
	for _, next := range moves {
		after, err := l.table.Value(ctx, next)
		if errors.Is(err, ErrAbsent) {
			err = ErrInconsistent
		}
		if err != nil {
			return Verdict[P]{}, err
		}
		if after.Before() > verdict.Value {
			verdict.Value, verdict.Best = after.Before(), next
		}
	}
	if verdict.Value != stored {
		return Verdict[P]{}, ErrInconsistent
	}
	verdict.HasBest = q.Move && stored >= Drawn
	return verdict, nil
}
