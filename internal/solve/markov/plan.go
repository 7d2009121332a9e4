package markov

import (
	"context"
	"slices"
)

// plan is an elimination without its numbers. It knows a state by its place in the
// order, and all exits as one more place after the last.
type plan struct {
	states, places []int32
	// earlier has the places that are substituted in the equation of each, ascending.
	// later has those that the equation then names, the last being that of the exits.
	earlier, later [][]int32

	steps, operations int
}

func (c Chain) plan(ctx context.Context) (*plan, error) {
	order, err := c.order(ctx)
	if err != nil {
		return nil, err
	}
	n := len(c)
	p := &plan{states: order, places: make([]int32, n), earlier: make([][]int32, n), later: make([][]int32, n)}
	for place, state := range order {
		p.places[state] = int32(place)
	}
	seenBy := slices.Repeat([]int{-1}, n+1)
	var named []int32
	for place, state := range order {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		name := func(other int32) {
			if seenBy[other] != place {
				seenBy[other], named = place, append(named, other)
			}
		}
		seenBy[place], named = place, named[:0]
		name(int32(n))
		for _, step := range c[state] {
			name(p.target(step))
		}
		for i := 0; i < len(named); i++ { //nolint:intrange // named grows
			if int(named[i]) < place {
				p.operations += len(p.later[named[i]])
				for _, other := range p.later[named[i]] {
					name(other)
				}
			}
		}
		row := slices.Clone(named)
		slices.Sort(row)
		split, _ := slices.BinarySearch(row, int32(place))
		p.earlier[place], p.later[place] = row[:split], row[split:]
		p.steps += len(c[state])
	}
	return p, nil
}

func (p *plan) target(s Step) (place int32) {
	if s.exits() {
		return int32(len(p.places))
	}
	return p.places[s.To]
}

// isLight reports whether there are so few operations that each may take a gcd.
func (p *plan) isLight() bool { return p.operations <= 4*p.steps }
