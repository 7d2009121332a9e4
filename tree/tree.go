// Package tree is the model of a finite game in extensive form: any number of
// players, chance, information sets, payoffs on inner nodes, and rankings in
// place of payoffs. Make one with a [Builder].
//
// Nodes are numbered in depth-first order, the order in which a game is written
// down. So a subtree is a range of numbers, counting up visits parents before
// their children, counting down visits children first, and no algorithm on a
// tree needs recursion.
package tree

import (
	"iter"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/column"
	"github.com/zermelo-solver/zermelo/rat"
)

type (
	// Node is a node's place in depth-first order, from [Root].
	Node int32
	// Set is an information set, numbered from 0 in order of first appearance.
	// Each inner node is in one. Chance nodes that share a set only share their
	// moves and probabilities: each is a separate draw.
	Set int32
	// Player is an index into [Tree.Players], or [Chance].
	Player int32
	// Outcome is a payoff to each player, with a name. Outcomes are numbered
	// from 1, and any number of nodes may pay the same one.
	Outcome int32
)

const (
	// Root is the node where play starts.
	Root Node = 0
	// Chance is the mover at a chance node.
	Chance Player = -1
	// NoOutcome pays nothing to anybody.
	NoOutcome Outcome = 0
	// NoSet is the set of a leaf.
	NoSet Set = -1
)

// Tree is a game. It does not change, so goroutines may share it. Its methods
// take only nodes, sets, moves and players that it has, as a slice does indices.
type Tree struct {
	title, comment string
	players        []string
	ranked         bool

	nodes         column.Of[node]
	sets          column.Of[set]
	probabilities rat.List
	// payoffs has a row per outcome and a number per player. If inner nodes pay,
	// rows of running totals follow, and totals has each node's row.
	payoffs  rat.List
	outcomes int
	totals   []int32

	moveNames, nodeNames, setNames, outcomeNames column.Strings

	leaves, length    int
	hasChance, hidden bool
}

type node struct {
	parent, end Node
	move, depth int32
	set         Set
	outcome     Outcome
}

type set struct {
	player        Player
	first, last   Node
	size, moves   int32
	names         int32 // index of the first in moveNames
	probabilities int32 // likewise, for chance
}

func (t *Tree) node(v Node) *node { return t.nodes.At(int(v)) }
func (t *Tree) set(s Set) *set    { return t.sets.At(int(s)) }

// Title returns the game's title, which may be empty.
func (t *Tree) Title() string { return t.title }

// Comment returns the game's description, which may be empty.
func (t *Tree) Comment() string { return t.comment }

// Players returns the players' names.
func (t *Tree) Players() []string { return slices.Clone(t.players) }

// NumPlayers returns the number of players, without chance.
func (t *Tree) NumPlayers() int { return len(t.players) }

// PlayerName returns the name of p, which is "chance" for [Chance].
func (t *Tree) PlayerName(p Player) string {
	if p == Chance {
		return "chance"
	}
	return t.players[p]
}

// Ranked reports whether the payoffs are only ranks. Then each leaf has a named
// outcome, a higher payoff means a preferred one, and there is no chance.
func (t *Tree) Ranked() bool { return t.ranked }

// NumNodes returns the number of nodes, leaves included.
func (t *Tree) NumNodes() int { return t.nodes.Len() }

// IsLeaf reports whether play ends at v.
func (t *Tree) IsLeaf(v Node) bool { return t.node(v).set == NoSet }

// End returns the node after the subtree of v, which is the nodes from v up to
// End(v). The first child of v is v+1, and the End of a child is the next one.
func (t *Tree) End(v Node) Node { return t.node(v).end }

// Depth returns the number of moves from the root to v.
func (t *Tree) Depth(v Node) int { return int(t.node(v).depth) }

// Parent returns the parent of v, which is not the root, and the index of the
// move from there to v.
func (t *Tree) Parent(v Node) (parent Node, move int) {
	n := t.node(v)
	return n.parent, int(n.move)
}

// Children yields the index of each move at v, and the node that it leads to.
func (t *Tree) Children(v Node) iter.Seq2[int, Node] {
	return func(yield func(int, Node) bool) {
		for move, child, end := 0, v+1, t.End(v); child < end; move, child = move+1, t.End(child) {
			if !yield(move, child) {
				return
			}
		}
	}
}

// Child returns the node that a move at v leads to, in time linear in move.
func (t *Tree) Child(v Node, move int) Node {
	child := v + 1
	for range move {
		child = t.End(child)
	}
	return child
}

// LastMove returns the name of the move that leads to v, which is not the root.
func (t *Tree) LastMove(v Node) string {
	parent, move := t.Parent(v)
	return t.MoveName(t.SetOf(parent), move)
}

// Path returns the names of the moves from the root to v.
func (t *Tree) Path(v Node) []string {
	path := make([]string, t.Depth(v))
	for ; v != Root; v = t.node(v).parent {
		path[t.Depth(v)-1] = t.LastMove(v)
	}
	return path
}

// NodeName returns the label of v, which may be empty.
func (t *Tree) NodeName(v Node) string { return t.nodeNames.At(int(v)) }

// NumSets returns the number of information sets, those of chance included.
func (t *Tree) NumSets() int { return t.sets.Len() }

// Decisions yields the players' information sets in order, without chance's.
func (t *Tree) Decisions() iter.Seq[Set] {
	return func(yield func(Set) bool) {
		for s := range Set(t.NumSets()) {
			if t.Mover(s) != Chance && !yield(s) {
				return
			}
		}
	}
}

// SetOf returns the information set of v, or [NoSet] for a leaf.
func (t *Tree) SetOf(v Node) Set { return t.node(v).set }

// Mover returns who moves at s.
func (t *Tree) Mover(s Set) Player { return t.set(s).player }

// FirstNode returns the first node of s.
func (t *Tree) FirstNode(s Set) Node { return t.set(s).first }

// SetSize returns the number of nodes in s.
func (t *Tree) SetSize(s Set) int { return int(t.set(s).size) }

// SetName returns the label of s, which may be empty.
func (t *Tree) SetName(s Set) string { return t.setNames.At(int(s)) }

// NumMoves returns the number of moves at s, which is at least 1.
func (t *Tree) NumMoves(s Set) int { return int(t.set(s).moves) }

// MoveName returns the name of a move at s. The names at a set are distinct and
// not empty.
func (t *Tree) MoveName(s Set, move int) string {
	at := t.set(s)
	mustExist(uint(move) < uint(at.moves))
	return t.moveNames.At(int(at.names) + move)
}

// Moves returns the names of the moves at s.
func (t *Tree) Moves(s Set) []string {
	names := make([]string, t.NumMoves(s))
	for move := range names {
		names[move] = t.MoveName(s, move)
	}
	return names
}

// Probability returns the probability of a move at a set of chance.
func (t *Tree) Probability(s Set, move int) rat.Rat {
	at := t.set(s)
	mustExist(at.player == Chance && uint(move) < uint(at.moves))
	return t.probabilities.At(int(at.probabilities) + move)
}

// OutcomeAt returns the outcome that v itself pays, which may be [NoOutcome].
func (t *Tree) OutcomeAt(v Node) Outcome { return t.node(v).outcome }

// OutcomeName returns the name of o, which may be empty.
func (t *Tree) OutcomeName(o Outcome) string { return t.outcomeNames.At(int(o)) }

// OutcomePayoff returns what o pays to p.
func (t *Tree) OutcomePayoff(o Outcome, p Player) rat.Rat { return t.inRow(int32(o), p) }

// Payoff returns what p has collected on reaching v: the sum of the outcomes
// from the root down to v. At a leaf, that is the payoff of the play.
func (t *Tree) Payoff(v Node, p Player) rat.Rat { return t.inRow(t.row(v), p) }

// Payoffs returns [Tree.Payoff] for each player.
func (t *Tree) Payoffs(v Node) []rat.Rat {
	payoffs := make([]rat.Rat, len(t.players))
	for p := range payoffs {
		payoffs[p] = t.Payoff(v, Player(p))
	}
	return payoffs
}

func (t *Tree) row(v Node) int32 {
	if t.totals != nil {
		return t.totals[v]
	}
	return int32(t.OutcomeAt(v))
}

func (t *Tree) inRow(row int32, p Player) rat.Rat {
	mustExist(uint(p) < uint(len(t.players)))
	return t.payoffs.At(int(row)*len(t.players) + int(p))
}

// mustExist keeps a wrong index from reading its neighbour's data.
func mustExist(exists bool) {
	if !exists {
		panic("tree: no such move, probability or player")
	}
}
