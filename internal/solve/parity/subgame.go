package parity

import (
	"slices"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/huge"
)

// node is a vertex of a subgame. They count from the heaviest, so the lower of two
// nodes decides a cycle, and no solver's work depends on how many priorities there are.
type node = int32

const noNode node = -1

// subgame is a copy of a part of the graph in which every vertex has a move. Its memory
// serves for one part after another.
type subgame struct {
	whole            *weighted
	vertices, spare  []graph.Vertex
	owners, favoured []graph.Player
	forward, back    rows
	nodeOf           []node // for the vertices of the part, among all of the graph's
}

// rows are compressed sparse rows.
type rows struct{ first, to []node }

func (r *rows) of(v node) []node { return r.to[r.first[v]:r.first[v+1]] }

func (g *subgame) len() int { return len(g.vertices) }

// size is what a pass over the subgame costs, in the units of a solver's work.
func (g *subgame) size() int { return g.len() + len(g.forward.to) }

// cut makes g the subgame on some vertices, which are all that isInside admits among
// their successors.
func (g *subgame) cut(vertices []graph.Vertex, isInside func(graph.Vertex) bool) {
	if g.nodeOf == nil {
		g.nodeOf = resized(g.nodeOf, g.whole.NumVertices())
	}
	n, edges := len(vertices), 0
	g.vertices, g.spare = g.whole.sortHeaviestFirst(append(g.vertices[:0], vertices...), resized(g.spare, n))
	g.owners, g.favoured = resized(g.owners, n), resized(g.favoured, n)
	for i, v := range g.vertices {
		g.nodeOf[v], g.owners[i], g.favoured[i] = node(i), g.whole.Owner(v), g.whole.favoured(g.whole.weight(v))
		edges += len(g.whole.Successors(v))
	}
	first, to := resized(g.forward.first, n+1), resized(g.forward.to, edges)[:0]
	for i, v := range g.vertices {
		first[i] = node(len(to))
		for _, w := range g.whole.Successors(v) {
			if isInside(w) {
				to = append(to, g.nodeOf[w])
			}
		}
	}
	first[n] = node(len(to))
	g.forward = rows{first, to}
	g.back.reverse(&g.forward)
}

func (r *rows) reverse(forward *rows) {
	n := len(forward.first) - 1
	first, to := filled(r.first, n+1, 0), resized(r.to, len(forward.to))
	for _, w := range forward.to {
		first[w]++
	}
	for v := range n {
		first[v+1] += first[v]
	}
	for v := range node(n) {
		for _, w := range forward.of(v) {
			first[w]--
			to[first[w]] = v
		}
	}
	*r = rows{first, to}
}

// vertex returns the vertex of a node, or of none.
func (g *subgame) vertex(v node) graph.Vertex {
	if v == noNode {
		return graph.None
	}
	return g.vertices[v]
}

// named returns the vertices of some nodes, in the graph's order.
func (g *subgame) named(nodes []node) []graph.Vertex {
	vertices := make([]graph.Vertex, len(nodes))
	for i, v := range nodes {
		vertices[i] = g.vertices[v]
	}
	slices.Sort(vertices)
	return vertices
}

// resized returns n elements of any value, in the memory of s if that is enough.
func resized[T any](s []T, n int) []T {
	if cap(s) < n {
		s = huge.Make[T](n)
	}
	return s[:n]
}

func filled[T any](s []T, n int, value T) []T {
	s = resized(s, n)
	for i := range s {
		s[i] = value
	}
	return s
}
