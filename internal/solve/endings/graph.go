package endings

import (
	"slices"

	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/solve/indexed"
)

// graph is an [indexed.Space] whose moves are listed. Goroutines may share it.
type graph struct {
	// values has the exits, until the values are known.
	values            []oracle.Value
	children, parents lists
}

// lists has a list of positions for each position, end to end.
type lists struct{ ends, items []int32 }

func (l *lists) of(position int) []int32 {
	if position == 0 {
		return l.items[:l.ends[0]]
	}
	return l.items[l.ends[position-1]:l.ends[position]]
}

// add adds a position with no moves.
func (g *graph) add(exit oracle.Value) {
	g.values, g.children.ends = append(g.values, exit), append(g.children.ends, int32(len(g.children.items)))
}

// link adds a move from the last position added.
func (g *graph) link(to int32) {
	g.children.items = append(g.children.items, to)
	g.children.ends[len(g.values)-1]++
}

// raise adds a move that leaves the graph.
func (g *graph) raise(from int32, after oracle.Value) {
	g.values[from] = max(g.values[from], after.Before())
}

// reverse lists the parents, once all the moves are in.
func (g *graph) reverse() {
	ends, items := make([]int32, len(g.values)+1), make([]int32, len(g.children.items))
	for _, child := range g.children.items {
		ends[child+1]++
	}
	for i := range g.values {
		ends[i+1] += ends[i]
	}
	for parent := range g.values { // each start moves up to its end
		for _, child := range g.children.of(parent) {
			items[ends[child]] = int32(parent)
			ends[child]++
		}
	}
	g.parents = lists{ends, items}
}

func (g *graph) Positions(row int) uint64 {
	return 1<<min(len(g.values)-row*indexed.RowSize, indexed.RowSize) - 1
}

func (g *graph) Exits(s indexed.Set, plies int) (wins, losses uint64, next int) {
	next = indexed.Never
	for position := range s.All() {
		switch exit := g.values[position]; {
		case exit == oracle.Drawn:
		case exit.Plies() > plies:
			next = min(next, exit.Plies())
		case exit > oracle.Drawn:
			wins |= indexed.SetOf(position).Bits
		default:
			losses |= indexed.SetOf(position).Bits
		}
	}
	return wins, losses, next
}

func (g *graph) AppendParents(dst []indexed.Set, s indexed.Set) []indexed.Set {
	for position := range s.All() {
		for _, parent := range g.parents.of(position) {
			dst = append(dst, indexed.SetOf(int(parent)))
		}
	}
	return dst
}

func (g *graph) Escapes(s indexed.Set, havens []uint64) (escapes uint64) {
	for position := range s.All() {
		if slices.ContainsFunc(g.children.of(position), func(child int32) bool { return indexed.SetOf(int(child)).Meets(havens) }) {
			escapes |= indexed.SetOf(position).Bits
		}
	}
	return escapes
}

func (g *graph) Record(s indexed.Set, v oracle.Value) error {
	for position := range s.All() {
		g.values[position] = v
	}
	return nil
}
