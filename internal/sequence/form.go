// Package sequence is the sequence form of a game with perfect recall (von
// Stengel 1996): the model on which equilibria are found without a table.
//
// With perfect recall, the own moves that lead a player to an information set
// are the same at all its nodes. So each of a player's moves names a whole
// sequence of them, a play ends in one sequence for each player, and expected
// payoffs are linear in each player's probabilities of playing their sequences.
// The form is as large as the tree, where the table is exponential in it.
package sequence

import (
	"context"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
	"github.com/zermelo-solver/zermelo/tree"
)

// Empty is the sequence of no moves.
const Empty = 0

// Form is a game in sequence form.
type Form struct {
	// Sides has the players who move, in the game's order.
	Sides []Side
	// Chance has, for each end, the probability of chance's moves to it. An end
	// is where play stops: a leaf, a cell, or a subgame whose value is known.
	Chance []rat.Rat
	// Payoffs has, by the game's player and then by end, the payoff times Chance.
	Payoffs [][]rat.Rat
}

// Side is one player's part of a form.
type Side struct {
	Player int
	// Sets has the player's information sets, each after those that lead to it.
	Sets []Set
	// Sequences is how many there are: Empty, and one for each move.
	Sequences int
	// Ends has the sequence that leads to each end.
	Ends []int32
}

// Set is an information set. Its moves are the sequences from First up to End.
type Set struct {
	ID         tree.Set // in a form made from a table, tree.NoSet
	Parent     int      // the sequence that leads here
	First, End int
}

func (s *Side) addSet(id tree.Set, parent, moves int) (first int) {
	first = s.Sequences
	s.Sets, s.Sequences = append(s.Sets, Set{id, parent, first, first + moves}), first+moves
	return first
}

// Own returns a side's payoffs by end, times chance's probability.
func (f *Form) Own(side int) []rat.Rat { return f.Payoffs[f.Sides[side].Player] }

// OfTable returns the form in which each player has one set, and each cell is an end.
func OfTable(t *table.Table) *Form {
	f := &Form{Sides: make([]Side, t.NumPlayers()), Chance: make([]rat.Rat, t.NumCells()), Payoffs: make([][]rat.Rat, t.NumPlayers())}
	for end := range f.Chance {
		f.Chance[end] = rat.Int(1)
	}
	for player := range f.Sides {
		side := Side{Player: player, Sequences: 1, Ends: make([]int32, t.NumCells())}
		first := side.addSet(tree.NoSet, Empty, t.NumStrategies(player))
		f.Sides[player], f.Payoffs[player] = side, make([]rat.Rat, t.NumCells())
		for c := range table.Cell(t.NumCells()) {
			side.Ends[c], f.Payoffs[player][c] = int32(first+t.Strategy(c, player)), t.Payoff(c, player)
		}
	}
	return f
}

// OfTree returns the form of a whole tree, which must have perfect recall.
func OfTree(ctx context.Context, t *tree.Tree) (*Form, error) {
	f, _, err := OfStage(ctx, t, tree.Root, func(tree.Node) bool { return false })
	return f, err
}

// OfStage returns the form of the subgame at root, cut off at the smaller
// subgames that isCut picks, and the node of each end. The caller gives those
// subgames their values with [Form.Pay].
func OfStage(ctx context.Context, t *tree.Tree, root tree.Node, isCut func(tree.Node) bool) (f *Form, ends []tree.Node, err error) {
	w := &walker{t: t, sides: make([]Side, t.NumPlayers()), latest: make([]int, t.NumPlayers()), firsts: map[tree.Set]int{}}
	for player := range w.sides {
		w.sides[player] = Side{Player: player, Sequences: 1}
	}
	f = &Form{Payoffs: make([][]rat.Rat, t.NumPlayers())}
	for v := root; v < t.End(root); {
		chance := w.arrive(v)
		switch {
		case ctx.Err() != nil:
			return nil, nil, ctx.Err()
		case chance.TooLong():
			return nil, nil, fault.TooLong("the probability of a play")
		case !t.IsLeaf(v) && (v == root || !isCut(v)):
			w.open(v, chance)
			v++
			continue
		}
		ends, f.Chance = append(ends, v), append(f.Chance, chance)
		for player := range w.sides {
			w.sides[player].Ends = append(w.sides[player].Ends, int32(w.latest[player]))
			f.Payoffs[player] = append(f.Payoffs[player], chance.Mul(t.Payoff(v, tree.Player(player))))
		}
		v = t.End(v)
	}
	for _, side := range w.sides {
		if len(side.Sets) > 0 {
			f.Sides = append(f.Sides, side)
		}
	}
	return f, ends, nil
}

// Pay sets what each player gets at an end.
func (f *Form) Pay(end int, payoffs []rat.Rat) {
	for player, payoff := range payoffs {
		f.Payoffs[player][end] = f.Chance[end].Mul(payoff)
	}
}

// walker goes through a tree in order, and keeps each player's latest sequence.
type walker struct {
	t      *tree.Tree
	sides  []Side
	latest []int
	firsts map[tree.Set]int
	above  []ancestor
}

type ancestor struct {
	node          tree.Node
	chance        rat.Rat
	before, first int // the mover's sequence on arrival, and that of the first move
}

func (w *walker) open(v tree.Node, chance rat.Rat) {
	a, s := ancestor{node: v, chance: chance}, w.t.SetOf(v)
	if mover := w.t.Mover(s); mover != tree.Chance {
		if w.firsts[s] == 0 {
			w.firsts[s] = w.sides[mover].addSet(s, w.latest[mover], w.t.NumMoves(s))
		}
		a.before, a.first = w.latest[mover], w.firsts[s]
	}
	w.above = append(w.above, a)
}

// arrive takes back the moves that do not lead to v, makes the one that does,
// and returns the probability of chance's moves on the way.
func (w *walker) arrive(v tree.Node) rat.Rat {
	if len(w.above) == 0 {
		return rat.Int(1)
	}
	parent, move := w.t.Parent(v)
	for ; ; w.above = w.above[:len(w.above)-1] {
		top := &w.above[len(w.above)-1]
		s := w.t.SetOf(top.node)
		switch mover := w.t.Mover(s); {
		case top.node == parent && mover == tree.Chance:
			return top.chance.Mul(w.t.Probability(s, move))
		case top.node == parent:
			w.latest[mover] = top.first + move
			return top.chance
		case mover != tree.Chance:
			w.latest[mover] = top.before
		}
	}
}

// Opposed reports whether there are two sides, and whatever one gains the other loses.
func (f *Form) Opposed() bool {
	if len(f.Sides) != 2 {
		return false
	}
	var sum *rat.Rat
	for end, chance := range f.Chance {
		both := f.Own(0)[end].Add(f.Own(1)[end])
		if sum == nil && !chance.IsZero() {
			sum = new(both.Quo(chance))
		} else if sum != nil && !both.Equal(sum.Mul(chance)) {
			return false
		}
	}
	return true
}
