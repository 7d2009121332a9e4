package graph

import (
	"slices"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// Build returns the graph, and ends the builder's use.
func (b *Builder) Build() (*Graph, error) {
	if len(b.g.owners) == 0 {
		b.fail(fault.New("a graph needs at least one vertex"))
	}
	for _, step := range []func() error{b.indexNames, b.link} {
		if b.err == nil {
			b.err = step()
		}
	}
	g, err := b.g, b.err
	b.g = &Graph{}
	b.fail(fault.New("the builder has been used"))
	if err != nil {
		return nil, err
	}
	return g, nil
}

func (b *Builder) indexNames() error {
	g := b.g
	if g.names == nil {
		return nil
	}
	g.names, g.byName = padded(g.names, g.NumVertices()), make(map[string]Vertex, g.NumVertices())
	for v, name := range g.names {
		g.byName[name] = Vertex(v)
	}
	if _, unnamed := g.byName[""]; unnamed || len(g.byName) < len(g.names) {
		return fault.BadNames(g.names, "vertex")
	}
	return nil
}

// link turns the ids in the edges and the start into places.
func (b *Builder) link() error {
	g := b.g
	var order []Vertex
	if g.ids != nil {
		var err error
		if order, err = g.sortIDs(); err != nil {
			return err
		}
	}
	if g.ids != nil || int(b.highest) >= g.NumVertices() {
		if err := g.resolveEdges(); err != nil {
			return err
		}
	}
	if id := g.start; id != None {
		if g.start = g.ByID(int(id)); g.start == None {
			return fault.New("play starts at vertex %d, which is never defined", id).InItem(fault.NoItem, fault.NoItem)
		}
	}
	if order == nil || slices.IsSorted(order) {
		return nil
	}
	b.g = g.reordered(order)
	return b.indexNames()
}

// sortIDs sorts g.ids alone, and returns where each came from.
func (g *Graph) sortIDs() (order []Vertex, err error) {
	g.ids = counted(g.ids, g.NumVertices())
	pairs := make([]uint64, len(g.ids))
	for v, id := range g.ids {
		pairs[v] = uint64(id)<<32 | uint64(v)
	}
	slices.Sort(pairs)
	order = make([]Vertex, len(pairs))
	for i, pair := range pairs {
		g.ids[i], order[i] = Vertex(pair>>32), Vertex(uint32(pair))
		if i > 0 && g.ids[i] == g.ids[i-1] {
			return nil, fault.New("vertex %d is defined twice", g.ids[i]).InItem(int(order[i]), fault.NoItem)
		}
	}
	if last := len(g.ids) - 1; int(g.ids[last]) == last {
		g.ids = nil
	}
	return order, nil
}

func (g *Graph) resolveEdges() error {
	for v := range g.NumVertices() {
		successors := g.Successors(Vertex(v))
		for i, id := range successors {
			if successors[i] = g.ByID(int(id)); successors[i] == None {
				return fault.New("an edge leads to vertex %d, which is never defined", id).
					WithHint("the game has %s", words.Count(g.NumVertices(), "vertex")).InItem(v, i)
			}
		}
	}
	return nil
}

// reordered returns the graph whose vertex i is order[i]. The edges already lead there.
func (g *Graph) reordered(order []Vertex) *Graph {
	b := NewBuilder(g.aim, g.players[First], g.players[Second])
	b.Describe(g.title, g.comment)
	b.Grow(g.NumVertices(), g.NumEdges())
	for _, v := range order {
		if g.Owner(v) == Chance {
			b.Chance(g.Successors(v), g.Probabilities(v))
		} else {
			b.Add(g.Owner(v), g.Priority(v), g.Successors(v)...)
		}
		if g.Marked(v) {
			b.Mark()
		}
		if g.Named() {
			b.SetName(g.names[v])
		}
		b.SetLabel(g.Label(v))
	}
	b.g.start, b.g.ids = g.start, g.ids
	return b.g
}
