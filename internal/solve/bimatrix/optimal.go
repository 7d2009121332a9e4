package bimatrix

import (
	"slices"

	"github.com/zermelo-solver/zermelo/rat"
)

// lacks returns the labels that each player's point of an equilibrium does not have.
func (s *search) lacks(plans [][]rat.Rat) (lacks [2][]int) {
	for player, before := range []int{-1, s.sides[0].Sequences - 2} {
		worth := s.form.Earnings(player, plans)
		s.sides[player].Fold(worth)
		for _, set := range s.sides[player].Sets {
			best := slices.MaxFunc(worth[set.First:set.End], rat.Rat.Cmp)
			for move := set.First; move < set.End; move++ {
				if !plans[player][move].IsZero() {
					lacks[player] = append(lacks[player], before+move)
				} else if !worth[move].Equal(best) {
					lacks[1-player] = append(lacks[1-player], before+move)
				}
			}
		}
	}
	return lacks
}

// optimalFaces needs no search. In a constant-sum game the optimal strategies of
// one player are the points with every label that any one of the other's lacks.
func (s *search) optimalFaces(lacks [2][]int) {
	b := s.start()
	slices.Reverse(lacks[0]) // own moves first, which makes the tableau smaller at no cost
	for player := range b.faces {
		for _, label := range lacks[1-player] {
			if !s.give(b, player, label) {
				return // which only stopping can cause
			}
		}
	}
	s.addPairs(b)
}
