// Package bimatrix finds the Nash equilibria of a game of two players, be it a
// table or a tree in sequence form.
//
// Each player has a polyhedron: their plans, each with a bound on what the other
// can get against it. Each move of either player is a label. A point has it if
// that move is its own and is not played, or is the other's and meets the bound.
// The equilibria are the pairs of points that have every label between them, and
// the extreme ones are pairs of vertices (von Stengel 2002).
package bimatrix

import (
	"github.com/zermelo-solver/zermelo/internal/sequence"
	"github.com/zermelo-solver/zermelo/rat"
)

// Equilibrium has, for each player, the probability of each strategy in a table,
// or of each sequence but the empty one in a form.
type Equilibrium [2][]rat.Rat

// Plans returns a form's realization plans.
func (e Equilibrium) Plans(f *sequence.Form) (plans [][]rat.Rat) {
	for side := range f.Sides {
		plans = append(plans, append([]rat.Rat{one}, e[side]...))
	}
	return plans
}
