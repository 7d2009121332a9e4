package zermelo

import (
	"context"

	"github.com/zermelo-solver/zermelo/internal/explain"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/heaps"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/grundy"
	"github.com/zermelo-solver/zermelo/internal/solve/impartial"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// GrundyValues is the answer of [Game.Grundy] for the single heaps of a game.
type GrundyValues struct {
	Meta
	// Values has the value of each heap from 0 up. It is nil with [Period].
	Values []int `json:"values,omitempty"`
	// Table is in place of Values for Wythoff's game, by the first heap and then the second.
	Table [][]int `json:"table,omitempty"`
	// Period and Preperiod are set once it is proved that G(n+Period) = G(n) for every
	// n from Preperiod on. Both are least.
	Period    int  `json:"period,omitempty"`
	Preperiod *int `json:"preperiod,omitempty"`
	// Computed counts the heaps of an octal or subtraction game whose values were worked out.
	Computed int `json:"computed,omitempty"`
}

const (
	defaultUpTo        = 99
	defaultWythoffUpTo = 15
	maxUpTo            = 50_000_000
	// glance is how far a period is sought when only values are asked for, in a code
	// with one way to split. Each further way costs as much again.
	glance = 10_000
)

func (g heapGame) grundy(ctx context.Context, o options) (Answer, error) {
	switch {
	case g.p.Misere:
		return nil, noMisereValues()
	case o.upTo == nil && !o.period && g.p.NumHeaps() > 0:
		return g.solveFor(ctx, o, true)
	case len(g.p.Parts) > 1:
		return nil, notOneHeapGame("a sum")
	case o.upTo != nil && *o.upTo < 0:
		return nil, fault.New("--upto cannot be negative")
	case !o.period && o.upToOr(0) > maxUpTo:
		return nil, fault.Limit("a list of values may go up to heap %s", words.Number(maxUpTo)).
			WithHint("--period leaves the values out, and without --upto a position gets its own value")
	}
	rules := g.p.Parts[0].Rules
	if octal, ok := rules.(heaps.Octal); ok {
		return octalValues(ctx, octal, o)
	}
	if o.period {
		return nil, fault.New("the values of %s grow without end, so they have no period", rules.Title()).WithHint("--upto lists them")
	}
	if _, ok := rules.(heaps.Wythoff); ok {
		return wythoffValues(ctx, o.upToOr(defaultWythoffUpTo))
	}
	upTo := o.upToOr(defaultUpTo)
	a := &GrundyValues{Meta: Meta{Kind: positionKind, Method: string(impartial.Bouton)}, Values: valuesUpTo(upTo, func(heap int) int { return heap })}
	a.document = func() *report.Document { return explain.NimValues(rules, upTo) }
	return a, nil
}

func notOneHeapGame(what string) error {
	return fault.New("--upto and --period are for the heaps of one game, and this is %s", what)
}

func (o options) upToOr(otherwise int) int {
	if o.upTo == nil {
		return otherwise
	}
	return *o.upTo
}

func valuesUpTo(last int, value func(heap int) int) []int {
	values := make([]int, last+1)
	for heap := range values {
		values[heap] = value(heap)
	}
	return values
}

func octalValues(ctx context.Context, rules heaps.Octal, o options) (Answer, error) {
	s := grundy.New(rules.Code)
	e := &explain.Sequence{Rules: rules, Sequence: s, UpTo: -1, Steps: o.steps, Limit: o.limit}
	var stopped error
	if o.period {
		stopped = s.Prove(ctx, o.upToOr(grundy.MaxHeap))
	} else {
		e.UpTo = o.upToOr(defaultUpTo)
		stopped = s.Prove(ctx, e.UpTo)
		if stopped == nil {
			_ = s.Prove(ctx, glance/max(len(rules.Split), 1)) // what was asked for is known, whatever stops this
		}
	}
	a := &GrundyValues{Meta: Meta{Kind: positionKind, Method: "mex rule", document: e.Document}, Computed: s.Computed()}
	if _, sparse := s.Sparse(); sparse {
		a.Method = "sparse space"
	}
	switch period, proved := s.Period(); {
	case proved:
		a.Period, a.Preperiod = period.Length, new(period.Start)
	case o.period && stopped == nil:
		stopped = fault.Limit("the values up to heap %s prove no period", words.Number(s.Computed()-1))
	default:
		e.UpTo = min(e.UpTo, s.Computed()-1)
	}
	if !o.period {
		a.Values = valuesUpTo(e.UpTo, s.At)
	}
	a.stoppedBy(ctx, stopped)
	return a, stopped
}

func wythoffValues(ctx context.Context, upTo int) (Answer, error) {
	table, err := impartial.WythoffTable(ctx, upTo, upTo)
	if err != nil {
		return nil, err
	}
	return &GrundyValues{
		Meta:  Meta{Kind: positionKind, Method: "mex rule", document: func() *report.Document { return explain.WythoffValues(table) }},
		Table: each(table, func(row []uint16) []int { return valuesUpTo(upTo, func(heap int) int { return int(row[heap]) }) }),
	}, nil
}
