package logit

import (
	"context"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/whole"
	"github.com/zermelo-solver/zermelo/rat"
)

const (
	// maxUnknowns keeps exact elimination cheap, as its numbers grow with each pivot.
	maxUnknowns = 64
	// maxMixers is the most sides that may mix on the way to one end. The conditions
	// are linear with two, and often with a third who is indifferent. With more
	// they seldom are, and the products are long.
	maxMixers = 3
	// tie is the most that polishing leaves of a probability or a shortfall of 0.
	tie = 1e-11
)

// equation is linear in the corrections to a plan. It has a coefficient for each
// unknown and then a constant, and says that the total is 0.
type equation []rat.Rat

func (e equation) addScaled(factor rat.Rat, other equation) {
	for i, x := range other {
		if !x.IsZero() {
			e[i] = e[i].Add(factor.Mul(x))
		}
	}
}

// system is the conditions of equilibrium on one support, linearized at a plan.
type system struct {
	*game
	plan     []rat.Rat
	columns  []int // by sequence, or -1 if its probability is known
	unknowns int
}

// solveExactly rounds a behaviour to some places, and takes one step of Newton's
// method from there in exact arithmetic. That lands on the equilibrium if the
// conditions are linear, as when only two sides mix. It returns nil if it gives up.
func (g *game) solveExactly(ctx context.Context, behaviour []float64, places int) []rat.Rat {
	plan, rounded := g.plan(behaviour), g.fractions(behaviour, places)
	s := &system{game: g, plan: make([]rat.Rat, len(plan)), columns: slices.Repeat([]int{-1}, len(plan))}
	s.plan[g.empty] = rat.Int(1)
	for _, set := range g.sets {
		for move := set.First; move < set.End; move++ {
			if plan[move] > tie {
				s.plan[move], s.columns[move] = s.plan[set.Parent].Mul(rounded[move]), s.unknowns
				s.unknowns++
			}
		}
	}
	if s.unknowns > maxUnknowns || g.mixers(plan) > maxMixers {
		return nil
	}
	corrections := eliminate(ctx, s.conditions(s.earnings(ctx), g.shortfalls(plan)), s.unknowns)
	if ctx.Err() != nil {
		return nil
	}
	for move, column := range s.columns {
		if column >= 0 {
			s.plan[move] = s.plan[move].Add(corrections[column])
		}
	}
	for _, set := range g.sets {
		sum := whole.Total(s.plan[set.First:set.End])
		for move := set.First; move < set.End && !sum.IsZero(); move++ {
			rounded[move] = s.plan[move].Quo(sum)
		}
	}
	return rounded
}

// mixers returns the most sides that mix on the way to one end.
func (g *game) mixers(plan []float64) (most int) {
	for _, terms := range g.ends {
		n := 0
		for _, t := range terms {
			if tie < plan[t.move] && plan[t.move] < 1-tie {
				n++
			}
		}
		most = max(most, n)
	}
	return most
}

// earnings returns what each sequence collects, as a function of the corrections.
func (s *system) earnings(ctx context.Context) []equation {
	earnings := make([]equation, len(s.plan))
	for move := range earnings {
		earnings[move] = make(equation, s.unknowns+1)
	}
	for end := 0; end < len(s.ends) && ctx.Err() == nil; end++ {
		terms := s.ends[end]
		for i, t := range terms {
			if slices.ContainsFunc(terms, func(u term) bool { return u != t && s.columns[u.move] < 0 }) {
				continue
			}
			// Leaving out only the side's own factor gives the constant.
			for j, u := range terms {
				product, column := s.form.Own(int(t.side))[end], s.columns[u.move]
				for k, factor := range terms {
					if k != i && k != j {
						product = product.Mul(s.plan[factor.move])
					}
				}
				if i == j {
					column = s.unknowns
				}
				earnings[t.move][column] = earnings[t.move][column].Add(product)
			}
		}
	}
	return earnings
}

// conditions folds earnings, and returns the equations that make the plan add up
// at each set and the moves with no shortfall equally good.
func (s *system) conditions(worth []equation, shortfalls []float64) []equation {
	var flows, ties []equation
	for _, set := range slices.Backward(s.sets) {
		best := set.First + slices.Index(shortfalls[set.First:set.End], 0)
		worth[set.Parent].addScaled(rat.Int(1), worth[best])
		flow := make(equation, s.unknowns+1)
		s.addPlan(flow, rat.Int(-1), set.Parent)
		for move := set.First; move < set.End; move++ {
			s.addPlan(flow, rat.Int(1), move)
			if move != best && shortfalls[move] <= tie {
				worth[move].addScaled(rat.Int(-1), worth[best])
				ties = append(ties, worth[move])
			}
		}
		flows = append(flows, flow)
	}
	return append(flows, ties...)
}

// addPlan adds to e a multiple of a sequence's corrected probability.
func (s *system) addPlan(e equation, factor rat.Rat, move int) {
	e[s.unknowns] = e[s.unknowns].Add(factor.Mul(s.plan[move]))
	if column := s.columns[move]; column >= 0 {
		e[column] = factor
	}
}

// eliminate solves equations by Gauss and Jordan's method. An unknown that they
// leave free is 0, and an equation that contradicts earlier ones is ignored.
func eliminate(ctx context.Context, equations []equation, unknowns int) []rat.Rat {
	pivots := make([]equation, unknowns)
	for i, e := range equations {
		column := slices.IndexFunc(e[:unknowns], func(x rat.Rat) bool { return !x.IsZero() })
		if column < 0 {
			continue
		}
		pivots[column] = e
		for j, other := range equations {
			if j != i && !other[column].IsZero() && ctx.Err() == nil {
				other.addScaled(other[column].Quo(e[column]).Neg(), e)
			}
		}
	}
	solution := make([]rat.Rat, unknowns)
	for column, e := range pivots {
		if e != nil {
			solution[column] = e[unknowns].Quo(e[column]).Neg()
		}
	}
	return solution
}
