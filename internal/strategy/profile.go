// Package strategy is the model of how a tree is played: a profile of
// strategies, and what each node is worth under it.
package strategy

import (
	"slices"

	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

// Profile gives each information set a move, or a probability for each move.
type Profile struct {
	Tree     *tree.Tree
	moves    []int32 // by set
	mixtures map[tree.Set][]rat.Rat
}

const mixed = -1

// NewProfile returns the profile that takes the first move everywhere.
func NewProfile(t *tree.Tree) *Profile {
	return &Profile{Tree: t, moves: make([]int32, t.NumSets()), mixtures: map[tree.Set][]rat.Rat{}}
}

// Choose makes the profile take a move at s for sure.
func (p *Profile) Choose(s tree.Set, move int) { p.moves[s] = int32(move) }

// Mix gives each move at s a probability. They sum to 1, and p keeps the slice.
func (p *Profile) Mix(s tree.Set, probabilities []rat.Rat) {
	for move, probability := range probabilities {
		if probability.Equal(rat.Int(1)) {
			p.Choose(s, move)
			return
		}
	}
	p.moves[s], p.mixtures[s] = mixed, probabilities
}

// Compare puts pure profiles of one tree in the order of their moves.
func (p *Profile) Compare(other *Profile) int { return slices.Compare(p.moves, other.moves) }

// Mixes reports whether some player mixes moves.
func (p *Profile) Mixes() bool { return slices.Contains(p.moves, mixed) }

// Pure returns the move at s, unless chance or a mixture decides there.
func (p *Profile) Pure(s tree.Set) (move int, ok bool) {
	return int(p.moves[s]), p.moves[s] != mixed && p.Tree.Mover(s) != tree.Chance
}

// Probability returns the probability of a move at any set, chance's too.
func (p *Profile) Probability(s tree.Set, move int) rat.Rat {
	switch {
	case p.Tree.Mover(s) == tree.Chance:
		return p.Tree.Probability(s, move)
	case p.moves[s] == mixed:
		return p.mixtures[s][move]
	case int(p.moves[s]) == move:
		return rat.Int(1)
	}
	return rat.Rat{}
}

// Probabilities returns the probability of each move at s.
func (p *Profile) Probabilities(s tree.Set) []rat.Rat {
	all := make([]rat.Rat, p.Tree.NumMoves(s))
	for move := range all {
		all[move] = p.Probability(s, move)
	}
	return all
}

// Follow returns the node where play first meets a leaf, chance or a mixture.
func (p *Profile) Follow() tree.Node {
	t, v := p.Tree, tree.Root
	for !t.IsLeaf(v) {
		move, ok := p.Pure(t.SetOf(v))
		if !ok {
			break
		}
		v = t.Child(v, move)
	}
	return v
}
