package zermelo

import (
	"slices"

	"github.com/zermelo-solver/zermelo/tree"
)

// maxMoves is the most moves that one field of an answer may name. Paths make a
// list quadratic in the depth of the tree.
const maxMoves = 1_000_000

// nameSize is 1, or more for a name so long that it takes the room of several.
func nameSize(name string) int { return 1 + len(name)/64 }

// pathSize returns how many moves it takes to say where v is.
func (g treeGame) pathSize(v tree.Node) (moves int) {
	for ; v != tree.Root; v, _ = g.t.Parent(v) {
		moves += nameSize(g.t.LastMove(v))
	}
	return moves
}

// nodeSize adds who moves at v, and what is on offer.
func (g treeGame) nodeSize(v tree.Node) int {
	s := g.t.SetOf(v)
	moves := g.pathSize(v) + nameSize(g.t.PlayerName(g.t.Mover(s))) - 1
	for move := range g.t.NumMoves(s) {
		moves += nameSize(g.t.MoveName(s, move))
	}
	return moves
}

func (g treeGame) setSize(s tree.Set) int { return g.nodeSize(g.t.FirstNode(s)) }

// profileSize returns how many moves a profile names, counting just past maxMoves.
func (g treeGame) profileSize() (moves int) {
	// A count without the names' lengths settles a large game in far less time.
	plain := func(s tree.Set) int { return g.t.Depth(g.t.FirstNode(s)) + g.t.NumMoves(s) }
	for _, size := range []func(tree.Set) int{plain, g.setSize} {
		moves = 0
		for s := range g.t.Decisions() {
			moves += size(s)
			if moves > maxMoves {
				return moves
			}
		}
	}
	return moves
}

// listOf describes each item, unless that would name too many moves. Then it
// returns nil, and notes in m that the field is omitted.
func listOf[Item, Described any](m *Meta, field string, items []Item, size func(Item) int, describe func(Item) Described) []Described {
	total := 0
	for _, item := range items {
		total += size(item)
		if total > maxMoves {
			if !slices.Contains(m.Omitted, field) {
				m.Omitted = append(m.Omitted, field)
			}
			return nil
		}
	}
	return each(items, describe)
}
