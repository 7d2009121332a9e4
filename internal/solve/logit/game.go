package logit

import (
	"slices"

	"github.com/zermelo-solver/zermelo/internal/sequence"
)

// minScale is the least that a side's payoffs count against the largest side's.
// All sides share one λ, and floats could not follow the path if it were huge
// for one before it mattered to another.
const minScale = 1e-4

// game is a form in floating point, with all sides' sequences in one numbering.
// A move that is the only one at its set has the number of the sequence before
// it, and the sides share one empty sequence, which comes last.
type game struct {
	form    *sequence.Form
	sets    []sequence.Set // those with a choice, each after those that lead to it
	empty   int
	numbers [][]int  // by side and the form's sequence
	ends    [][]term // a term for each side that made a choice on the way
}

type term struct {
	side, move int32
	payoff     float64
}

func countMoves(f *sequence.Form) (moves int) {
	for _, side := range f.Sides {
		for _, set := range side.Sets {
			if n := set.End - set.First; n > 1 {
				moves += n
			}
		}
	}
	return moves
}

func newGame(f *sequence.Form) *game {
	g := &game{form: f, empty: countMoves(f), ends: make([][]term, len(f.Chance))}
	next := 0
	for _, side := range f.Sides {
		numbers := slices.Repeat([]int{g.empty}, side.Sequences)
		for _, set := range side.Sets {
			moves := set.End - set.First
			if moves == 1 {
				numbers[set.First] = numbers[set.Parent]
				continue
			}
			g.sets = append(g.sets, sequence.Set{ID: set.ID, Parent: numbers[set.Parent], First: next, End: next + moves})
			for move := range moves {
				numbers[set.First+move] = next + move
			}
			next += moves
		}
		g.numbers = append(g.numbers, numbers)
	}
	floats := f.Floats()
	var terms []term
	for end := range g.ends {
		terms = terms[:0]
		for side, numbers := range g.numbers {
			if move := numbers[f.Sides[side].Ends[end]]; move != g.empty {
				terms = append(terms, term{int32(side), int32(move), floats.Payoffs[side][end] * max(floats.Scales[side], minScale)})
			}
		}
		g.ends[end] = slices.Clone(terms)
	}
	return g
}

// vector returns a 0 for each sequence.
func (g *game) vector() []float64 { return make([]float64, g.empty+1) }

// spread returns a behaviour by side and the form's sequence.
func spread[T any](g *game, behaviour []T, one T) [][]T {
	profile := make([][]T, len(g.numbers))
	for side, s := range g.form.Sides {
		profile[side] = slices.Repeat([]T{one}, s.Sequences)
		for _, set := range s.Sets {
			if set.End-set.First > 1 {
				copy(profile[side][set.First:set.End], behaviour[g.numbers[side][set.First]:])
			}
		}
	}
	return profile
}

// plan returns the realization plan of a behaviour.
func (g *game) plan(behaviour []float64) []float64 {
	plan := g.vector()
	plan[g.empty] = 1
	for _, set := range g.sets {
		for move := set.First; move < set.End; move++ {
			plan[move] = plan[set.Parent] * behaviour[move]
		}
	}
	return plan
}

// earnings returns what each sequence collects against the others' plans, with
// no further move of its own side. Unless slopes is nil, it writes there the
// derivative of each sequence's earnings by each entry of the plan.
func (g *game) earnings(plan []float64, slopes matrix) []float64 {
	for _, row := range slopes {
		clear(row)
	}
	// A plan may hold zeros, so a product that leaves out a factor cannot divide
	// by it. It multiplies those before it by those after it.
	earnings, after := g.vector(), make([]float64, len(g.numbers))
	for _, terms := range g.ends {
		product := 1.0
		for i, t := range slices.Backward(terms) {
			after[i] = product
			product *= plan[t.move]
		}
		before := 1.0
		for i, t := range terms {
			earnings[t.move] += t.payoff * before * after[i]
			for j, between := i+1, before; j < len(terms) && slopes != nil; j++ {
				u, rest := terms[j], between*after[j]
				slopes[t.move][u.move] += t.payoff * rest
				slopes[u.move][t.move] += u.payoff * rest
				between *= plan[u.move]
			}
			before *= plan[t.move]
		}
	}
	return earnings
}

// shortfalls returns how much less each move is worth than the best at its set,
// if the side goes on as well as it can.
func (g *game) shortfalls(plan []float64) []float64 {
	worth := g.earnings(plan, nil)
	for _, set := range slices.Backward(g.sets) {
		most := slices.Max(worth[set.First:set.End])
		worth[set.Parent] += most
		for move := set.First; move < set.End; move++ {
			worth[move] = most - worth[move]
		}
	}
	worth[g.empty] = 0
	return worth
}

// regret estimates the sum of the sides' gains from a best reply.
func (g *game) regret(behaviour []float64) float64 {
	plan := g.plan(behaviour)
	return dot(plan, g.shortfalls(plan))
}
