package tree

import (
	"iter"
	"slices"

	"github.com/zermelo-solver/zermelo/rat"
)

// NumLeaves returns the number of leaves.
func (t *Tree) NumLeaves() int { return t.leaves }

// Leaves yields the leaves in order.
func (t *Tree) Leaves() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for v := range Node(t.NumNodes()) {
			if t.IsLeaf(v) && !yield(v) {
				return
			}
		}
	}
}

// Length returns the number of moves in the longest play, chance's included.
func (t *Tree) Length() int { return t.length }

// HasChance reports whether there is a chance node.
func (t *Tree) HasChance() bool { return t.hasChance }

// HasInnerPayoffs reports whether some inner node pays an outcome.
func (t *Tree) HasInnerPayoffs() bool { return t.totals != nil }

// PerfectInformation reports whether each information set of a player has just
// one node.
func (t *Tree) PerfectInformation() bool { return !t.hidden }

// ConstantSum reports whether the payoffs have the same sum at every leaf, even
// one that chance never reaches, and what that sum is. Ranks have no sum.
func (t *Tree) ConstantSum() (sum rat.Rat, ok bool) {
	if t.ranked {
		return rat.Rat{}, false
	}
	summed := make([]bool, t.payoffs.Len()/len(t.players)) // a file may use one costly row many times
	for v := range t.Leaves() {
		if summed[t.row(v)] {
			continue
		}
		summed[t.row(v)] = true
		total := t.Payoff(v, 0)
		for p := 1; p < len(t.players); p++ {
			total = total.Add(t.Payoff(v, Player(p)))
		}
		if ok && !total.Equal(sum) {
			return rat.Rat{}, false
		}
		sum, ok = total, true
	}
	return sum, true
}

// Subgames returns, in order, the inner nodes where a subgame starts: the root,
// and each node that is alone in its information set and whose subtree cuts
// through no player's set.
func (t *Tree) Subgames() []Node {
	// span covers the nodes that share a set with any node of a subtree.
	type span struct{ first, last Node }
	var roots []Node
	var pending []span // one for each subtree whose parent is still to come
	for v := Node(t.NumNodes() - 1); v >= Root; v-- {
		own := span{v, v}
		if s := t.SetOf(v); s != NoSet {
			if t.Mover(s) != Chance {
				own = span{t.set(s).first, t.set(s).last}
			}
			alone := own.first == own.last
			rest := len(pending) - t.NumMoves(s)
			for _, child := range pending[rest:] {
				own = span{min(own.first, child.first), max(own.last, child.last)}
			}
			pending = pending[:rest]
			if v == Root || alone && own.first == v && own.last < t.End(v) {
				roots = append(roots, v)
			}
		}
		pending = append(pending, own)
	}
	slices.Reverse(roots)
	return roots
}

// PerfectRecall reports whether all players remember what they knew and did.
// If not, forgetful is the first node whose player forgets: the own moves that
// lead there differ from those that lead to the first node of its set.
func (t *Tree) PerfectRecall() (forgetful Node, ok bool) {
	if !t.hidden {
		return Root, true
	}
	// Comparing each player's latest move is enough: by induction on depth, the
	// moves before it were compared at its own set.
	type choice struct {
		set  Set
		move int32
	}
	type undo struct {
		until  Node
		player Player
		choice choice
	}
	latest := slices.Repeat([]choice{{set: NoSet}}, len(t.players))
	atFirst := make([]choice, t.NumSets())
	var undos []undo
	for v := range Node(t.NumNodes()) {
		for ; len(undos) > 0 && undos[len(undos)-1].until == v; undos = undos[:len(undos)-1] {
			last := undos[len(undos)-1]
			latest[last.player] = last.choice
		}
		n := t.node(v)
		if n.set == NoSet {
			continue
		}
		if above := t.SetOf(n.parent); v != Root && t.Mover(above) != Chance {
			p := t.Mover(above)
			undos = append(undos, undo{n.end, p, latest[p]})
			latest[p] = choice{above, n.move}
		}
		switch p := t.Mover(n.set); {
		case p == Chance:
		case v == t.FirstNode(n.set):
			atFirst[n.set] = latest[p]
		case atFirst[n.set] != latest[p]:
			return v, false
		}
	}
	return Root, true
}
