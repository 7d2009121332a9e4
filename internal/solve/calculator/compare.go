package calculator

import (
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/expression"
	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
)

// Comparison is how two games stand. They are written as in a [Step].
type Comparison struct {
	X, Y string
	// Holds is the answer to what was asked, and Relation is how they do stand.
	Holds    bool
	Relation expression.Relation
	// Difference is X - Y, and WinningMoves has for each side an option of it that
	// wins, if there is one. They are found only with a trace, and within the limits.
	Difference   string
	WinningMoves [2]string
}

var relations = map[partisan.Order]expression.Relation{
	partisan.Equal: expression.Equal, partisan.Less: expression.Less,
	partisan.Greater: expression.Greater, partisan.Confused: expression.Confused,
}

// Compare says whether x stands to y as asked. The trace may be nil.
func Compare(s *partisan.Store, asked expression.Relation, x, y partisan.Value, trace *Trace) (Comparison, error) {
	order := s.Compare(x, y)
	c := Comparison{X: brief(s, x), Y: brief(s, y), Relation: relations[order]}
	c.Holds = asked.Holds(order == partisan.Equal || order == partisan.Less, order == partisan.Equal || order == partisan.Greater)
	if trace == nil || s.Err() != nil {
		return c, s.Err()
	}
	difference := trace.difference(x, y)
	if !trace.recovered() {
		c.Difference = brief(s, difference)
		c.WinningMoves = [2]string{trace.winningMove(difference, partisan.Left), trace.winningMove(difference, partisan.Right)}
	}
	return c, s.Err()
}

// difference tells how x - y is found.
func (t *Trace) difference(x, y partisan.Value) partisan.Value {
	negative := t.store.Neg(y)
	if written := brief(t.store, y); strings.HasPrefix(written, "{") {
		t.worth("-"+written, negative)
	}
	t.sum(x, negative)
	return t.store.Add(x, negative)
}

func (t *Trace) winningMove(v partisan.Value, side partisan.Side) string {
	options := t.store.Options(v, side)
	i := slices.IndexFunc(options, func(option partisan.Value) bool { return !t.store.Wins(side.Other(), option, partisan.Value{}) })
	if t.recovered() || i < 0 {
		return ""
	}
	return brief(t.store, options[i])
}
