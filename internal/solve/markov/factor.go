package markov

import (
	"context"

	"github.com/zermelo-solver/zermelo/internal/progress"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// factors is a chain's equations after elimination: the worth at a place is what its
// own exits give, plus its earlier terms, all times its scale, plus its later terms.
type factors[T any] struct {
	*plan
	field              field[T]
	ofEarlier, ofLater [][]T
	scales             []T
	work               []T // by place; that of the exits stays 0 between rows
}

func factor[T any](ctx context.Context, c Chain, p *plan, field field[T]) (*factors[T], error) {
	n := len(c)
	f := &factors[T]{
		plan: p, field: field,
		ofEarlier: make([][]T, n), ofLater: make([][]T, n), scales: make([]T, n), work: make([]T, n+1),
	}
	meter := progress.From(ctx)
	for place, state := range p.states {
		meter.Tell(func() string { return words.Number(place) + " of " + words.Count(n, "unknown") + " eliminated" })
		if err := f.addRow(ctx, place, c[state]); err != nil {
			return nil, err
		}
	}
	return f, nil
}

func (f *factors[T]) addRow(ctx context.Context, place int, steps []Step) (err error) {
	for _, step := range steps {
		to := f.target(step)
		f.work[to] = f.field.plus(f.work[to], f.field.from(step.Probability))
	}
	for _, other := range f.earlier[place] {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		f.field.addTimes(f.work, f.later[other], f.ofLater[other], f.work[other])
	}
	f.ofEarlier[place], f.ofLater[place] = f.take(f.earlier[place]), f.take(f.later[place])
	// The chance of moving on is a sum, and not 1 less the chance of staying, so floats
	// lose nothing by cancellation (Grassmann, Taksar and Heyman 1985).
	var zero, movesOn T
	f.work[place] = zero
	for _, x := range f.ofLater[place] {
		movesOn = f.field.plus(movesOn, x)
	}
	f.scales[place], err = f.field.reciprocal(movesOn)
	for i, x := range f.ofLater[place] {
		f.ofLater[place][i] = f.field.times(x, f.scales[place])
	}
	return err
}

// take moves some entries out of work.
func (f *factors[T]) take(places []int32) []T {
	var zero T
	entries := make([]T, len(places))
	for i, place := range places {
		entries[i], f.work[place] = f.work[place], zero
	}
	return entries
}

// solve turns what each state's own exits give it into its worth.
func (f *factors[T]) solve(ctx context.Context, x []T) error {
	for place, state := range f.states {
		f.work[place] = f.field.times(f.field.addDot(x[state], f.earlier[place], f.ofEarlier[place], f.work), f.scales[place])
		if err := check(ctx, f.field.tooLong(f.work[place])); err != nil {
			return err
		}
	}
	for place := len(x) - 1; place >= 0; place-- {
		f.work[place] = f.field.addDot(f.work[place], f.later[place], f.ofLater[place], f.work)
		x[f.states[place]] = f.work[place]
		if err := check(ctx, f.field.tooLong(f.work[place])); err != nil {
			return err
		}
	}
	return nil
}
