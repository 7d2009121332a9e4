package cfr

import (
	"slices"

	"github.com/zermelo-solver/zermelo/internal/sequence"
)

// game is a form in floating point.
type game struct {
	*sequence.Floats
	form     *sequence.Form
	matrices []matrix // by side, if there are two

	plans, worth [][]float64 // room for exploitability
}

func newGame(f *sequence.Form) *game {
	g := &game{Floats: f.Floats(), form: f}
	g.plans, g.worth = g.vectors(), g.vectors()
	if len(f.Sides) == 2 {
		g.matrices = []matrix{newMatrix(&f.Sides[0], &f.Sides[1], g.Payoffs[0]), newMatrix(&f.Sides[1], &f.Sides[0], g.Payoffs[1])}
	}
	return g
}

// vectors returns zeros by side and sequence.
func (g *game) vectors() [][]float64 {
	vectors := make([][]float64, len(g.form.Sides))
	for side := range vectors {
		vectors[side] = make([]float64, g.form.Sides[side].Sequences)
	}
	return vectors
}

// earn writes what each sequence of a side collects, with no further move of
// its own, against the others' plans.
func (g *game) earn(earnings []float64, side int, plans [][]float64) {
	if g.matrices != nil {
		g.matrices[side].multiply(earnings, plans[1-side])
		return
	}
	clear(earnings)
	sides := g.form.Sides
	for end, payoff := range g.Payoffs[side] {
		for other, plan := range plans {
			if other != side {
				payoff *= plan[sides[other].Ends[end]]
			}
		}
		earnings[sides[side].Ends[end]] += payoff
	}
}

// exploitability estimates the sum of the sides' gains from a best reply, in Units.
func (g *game) exploitability(profile [][]float64) (sum float64) {
	for side, s := range g.form.Sides {
		realize(g.plans[side], s.Sets, profile[side])
	}
	for side, s := range g.form.Sides {
		worth, plan := g.worth[side], g.plans[side]
		g.earn(worth, side, g.plans)
		// A gain is the sum of what each move gives up, and so is never the small
		// difference of two large totals.
		var gain float64
		for _, set := range slices.Backward(s.Sets) {
			most := slices.Max(worth[set.First:set.End])
			for move := set.First; move < set.End; move++ {
				gain += plan[move] * (most - worth[move])
			}
			worth[set.Parent] += most
		}
		sum += g.Scales[side] * gain
	}
	return sum
}
