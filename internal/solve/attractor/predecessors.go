package attractor

import (
	"runtime"
	"sync"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/huge"
)

// Predecessors is the graph's edges turned round, as compressed sparse rows.
type Predecessors struct {
	first   []int32
	sources []graph.Vertex
}

// Of returns the vertices with an edge to v, each as often as it has one.
func (p Predecessors) Of(v graph.Vertex) []graph.Vertex { return p.sources[p.first[v]:p.first[v+1]] }

// Reverse returns the predecessors of every vertex.
func Reverse(g *graph.Graph) Predecessors { return reverse(g, nil) }

// reverse is a counting sort of the edges by where they end. Each worker takes those
// from one range of vertices, and needs a counter for every vertex. Scratch may have room
// for one worker's, and there are more workers only if the edges take as much memory.
func reverse(g *graph.Graph, scratch []int32) Predecessors {
	n, m := g.NumVertices(), g.NumEdges()
	p := Predecessors{huge.Make[int32](n + 1)[:n+1], huge.Make[graph.Vertex](m)[:m]}
	counters := [][]int32{p.first[:n]}
	for workers := min(cores(m), max(2, m/n)); len(counters) < workers; scratch = nil {
		if scratch == nil {
			scratch = huge.Make[int32](n)[:n]
		}
		counters = append(counters, scratch)
	}
	inParts(n, len(counters), func(worker, low, high int) {
		count := counters[worker]
		for v := low; v < high; v++ {
			for _, w := range g.Successors(graph.Vertex(v)) {
				count[w]++
			}
		}
	})
	end := int32(0)
	for w := range n {
		for _, count := range counters {
			end += count[w]
			count[w] = end
		}
	}
	p.first[n] = end
	inParts(n, len(counters), func(worker, low, high int) {
		next := counters[worker] // the first worker's go down to the start of each row
		for v := graph.Vertex(high - 1); int(v) >= low; v-- {
			for _, w := range g.Successors(v) {
				next[w]--
				p.sources[next[w]] = v
			}
		}
	})
	return p
}

// cores returns how many are worth waking for a pass over so many vertices or edges.
func cores(size int) int { return min(runtime.GOMAXPROCS(0), 1+size>>16) }

// inParts cuts 0 to n into equal ranges, and works on them all at once.
func inParts(n, parts int, work func(part, low, high int)) {
	var others sync.WaitGroup
	bound := func(part int) int { return int(int64(n) * int64(part) / int64(parts)) }
	for part := 1; part < parts; part++ {
		others.Go(func() { work(part, bound(part), bound(part+1)) })
	}
	work(0, 0, bound(1))
	others.Wait()
}
