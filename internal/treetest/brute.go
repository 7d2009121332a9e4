package treetest

import (
	"fmt"
	"iter"
	"math/big"
	"slices"
	"strings"
)

// Profile has, by set, the probability of each move.
type Profile [][]*big.Rat

// Pure returns the probabilities of taking one of n moves for sure.
func Pure(move, n int) []*big.Rat {
	probabilities := make([]*big.Rat, n)
	for i := range probabilities {
		probabilities[i] = new(big.Rat)
	}
	probabilities[move].SetInt64(1)
	return probabilities
}

// PureProfiles yields every pure profile. It reuses the slice.
func (g *Game) PureProfiles() iter.Seq[Profile] {
	profile := make(Profile, len(g.Sets))
	var own []*Set
	for _, s := range g.Sets {
		profile[s.ID] = s.Probabilities
		if s.Player >= 0 {
			own = append(own, s)
		}
	}
	return vary(profile, own)
}

// vary yields profile with every pure choice at sets.
func vary(profile Profile, sets []*Set) iter.Seq[Profile] {
	return func(yield func(Profile) bool) {
		if len(sets) == 0 {
			yield(profile)
			return
		}
		for move := range sets[0].Moves {
			profile[sets[0].ID] = Pure(move, sets[0].Moves)
			for whole := range vary(profile, sets[1:]) {
				if !yield(whole) {
					return
				}
			}
		}
	}
}

// Deviations yields the profile with each pure strategy of a player. It reuses the slice.
func (g *Game) Deviations(profile Profile, player int) iter.Seq[Profile] {
	return vary(slices.Clone(profile), slices.DeleteFunc(slices.Clone(g.Sets), func(s *Set) bool { return s.Player != player }))
}

// Reach returns the probability that play comes to n.
func (n *Node) Reach(profile Profile) *big.Rat {
	if n.Parent == nil {
		return big.NewRat(1, 1)
	}
	return new(big.Rat).Mul(n.Parent.Reach(profile), profile[n.Parent.Set.ID][slices.Index(n.Parent.Children, n)])
}

// Payoff returns what a player expects from n on, without what was paid above.
func (n *Node) Payoff(profile Profile, player int) *big.Rat {
	sum := new(big.Rat)
	if n.Outcome != nil {
		sum.Set(n.Outcome.Payoffs[player])
	}
	for move, child := range n.Children {
		if p := profile[n.Set.ID][move]; p.Sign() != 0 {
			sum.Add(sum, new(big.Rat).Mul(p, child.Payoff(profile, player)))
		}
	}
	return sum
}

// Result writes what a profile comes to: "[1 -1/2]", or a ranked outcome's name.
func (g *Game) Result(profile Profile) string {
	if g.Ranked {
		n := g.Root
		for n.Set != nil {
			n = n.Children[slices.IndexFunc(profile[n.Set.ID], func(p *big.Rat) bool { return p.Sign() > 0 })]
		}
		return n.Outcome.Name
	}
	payoffs := make([]string, g.Players)
	for player := range payoffs {
		payoffs[player] = g.Root.Payoff(profile, player).RatString()
	}
	return "[" + strings.Join(payoffs, " ") + "]"
}

func (n *Node) within(root *Node) bool { return n != nil && (n == root || n.Parent.within(root)) }

// BestPayoff returns the most that a player can expect from root on, by trying
// every pure strategy against the profile.
func (g *Game) BestPayoff(root *Node, profile Profile, player int) (best *big.Rat) {
	own := slices.DeleteFunc(slices.Clone(g.Sets), func(s *Set) bool { return s.Player != player || !s.Nodes[0].within(root) })
	for deviation := range vary(slices.Clone(profile), own) {
		if payoff := root.Payoff(deviation, player); best == nil || payoff.Cmp(best) > 0 {
			best = payoff
		}
	}
	return best
}

// IsNash reports whether nobody gains by another strategy in the subgame at root.
func (g *Game) IsNash(root *Node, profile Profile) bool {
	for player := range g.Players {
		if g.BestPayoff(root, profile, player).Cmp(root.Payoff(profile, player)) > 0 {
			return false
		}
	}
	return true
}

// IsSubgamePerfect reports whether the profile is Nash in every subgame.
func (g *Game) IsSubgamePerfect(profile Profile) bool {
	for _, root := range slices.Backward(g.Subgames()) {
		if !g.IsNash(root, profile) {
			return false
		}
	}
	return true
}

// Subgames returns the root, and each inner node that is alone in its player's
// set and has every player's set wholly below it or wholly not.
func (g *Game) Subgames() (roots []*Node) {
	for _, root := range g.Nodes {
		cuts := func(s *Set) bool {
			return s.Player >= 0 && (s == root.Set && len(s.Nodes) > 1 ||
				slices.ContainsFunc(s.Nodes, func(n *Node) bool { return n.within(root) != s.Nodes[0].within(root) }))
		}
		if root.Set != nil && (root == g.Root || !slices.ContainsFunc(g.Sets, cuts)) {
			roots = append(roots, root)
		}
	}
	return roots
}

// PerfectRecall reports whether all nodes of a player's set have the same
// history of that player's sets and moves.
func (g *Game) PerfectRecall() bool {
	for _, n := range g.Nodes {
		if s := n.Set; s != nil && s.Player >= 0 && n.history(s.Player) != s.Nodes[0].history(s.Player) {
			return false
		}
	}
	return true
}

func (n *Node) history(player int) string {
	switch above := n.Parent; {
	case above == nil:
		return ""
	case above.Set.Player == player:
		return fmt.Sprintln(above.history(player), above.Set.ID, slices.Index(above.Children, n))
	default:
		return above.history(player)
	}
}
