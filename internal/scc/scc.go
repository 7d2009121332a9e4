// Package scc splits a graph into strongly connected components, by Pearce's variant
// of Tarjan's search, which keeps one number a vertex. Time is O(V+E).
package scc

import (
	"iter"
	"math"

	"github.com/zermelo-solver/zermelo/internal/huge"
)

// The values of Finder.low for a vertex that the search is not in the middle of.
const (
	outside = 0 // or in a component already yielded
	unseen  = math.MaxInt32
)

// Finder has the memory for any number of searches among the same vertices.
type Finder[V ~int32] struct {
	low     []int32 // the earliest visit that each vertex is known to lead back to
	path    []visit[V]
	waiting []V // left by the search, but not yet in a component
}

type visit[V ~int32] struct {
	v          V
	time, edge int32
}

// NewFinder returns a finder for vertices 0 to n-1.
func NewFinder[V ~int32](n int) *Finder[V] { return &Finder[V]{low: huge.Make[int32](n)[:n]} }

// Split yields the components of the subgraph on some vertices, each after all those
// that it has an edge to. Successors outside the subgraph are ignored. A component's
// slice is valid until the next, and a search must end before another starts.
func (f *Finder[V]) Split(vertices []V, successors func(V) []V) iter.Seq[[]V] {
	return func(yield func([]V) bool) {
		for _, v := range vertices {
			f.low[v] = unseen
		}
		for _, root := range vertices {
			if f.low[root] == unseen && !f.search(root, successors, yield) {
				clear(f.low)
				f.path, f.waiting = f.path[:0], f.waiting[:0]
				return
			}
		}
	}
}

func (f *Finder[V]) search(root V, successors func(V) []V, yield func([]V) bool) bool {
	time := int32(1)
	f.low[root], f.path = time, append(f.path, visit[V]{v: root, time: time})
	for len(f.path) > 0 {
		top := &f.path[len(f.path)-1]
		if next, found := f.advance(top, successors(top.v)); found {
			time++
			f.low[next], f.path = time, append(f.path, visit[V]{v: next, time: time})
			continue
		}
		f.path, f.waiting = f.path[:len(f.path)-1], append(f.waiting, top.v)
		if f.low[top.v] == top.time && !yield(f.popSince(top.time)) {
			return false
		}
	}
	return true
}

// advance stops at an edge to a vertex not yet seen, to read it again after that one's search.
func (f *Finder[V]) advance(at *visit[V], successors []V) (next V, found bool) {
	for ; int(at.edge) < len(successors); at.edge++ {
		switch low := f.low[successors[at.edge]]; low {
		case unseen:
			return successors[at.edge], true
		case outside:
		default:
			f.low[at.v] = min(f.low[at.v], low)
		}
	}
	return 0, false
}

func (f *Finder[V]) popSince(time int32) (component []V) {
	start := len(f.waiting)
	for start > 0 && f.low[f.waiting[start-1]] >= time {
		start--
		f.low[f.waiting[start]] = outside
	}
	f.waiting, component = f.waiting[:start], f.waiting[start:]
	return component
}
