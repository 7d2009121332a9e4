package attractor

import (
	"runtime"
	"sync"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/huge"
)

// predecessors is the graph's edges turned round, as compressed sparse rows.
type predecessors struct {
	first   []int32
	sources []graph.Vertex
}

type edge struct{ from, to graph.Vertex }

// reverse is a counting sort of the edges by where they end. Each worker takes those
// that end in one range of vertices, so no two write to the same place.
func reverse(g *graph.Graph) predecessors {
	n, m := g.NumVertices(), g.NumEdges()
	p := predecessors{huge.Make[int32](n + 1)[:n+1], huge.Make[graph.Vertex](m)[:m]}
	// Every worker reads all the edges, so more of them would add little.
	const mostWorkers, edgesPerWorker = 8, 1 << 16
	workers := min(runtime.GOMAXPROCS(0), mostWorkers, 1+m/edgesPerWorker)
	inParts(n, workers, func(_, low, high int) {
		edgesInto(g, low, high, func(batch []edge) {
			for _, e := range batch {
				p.first[e.to]++
			}
		})
	})
	for v := range n {
		p.first[v+1] += p.first[v]
	}
	inParts(n, workers, func(_, low, high int) {
		edgesInto(g, low, high, func(batch []edge) {
			for i, e := range batch {
				p.first[e.to]--
				batch[i].to = graph.Vertex(p.first[e.to])
			}
			for _, e := range batch {
				p.sources[e.to] = e.from
			}
		})
	})
	return p
}

// edgesInto gives use the edges that end from low up to high. It gives them in batches,
// so that the cache misses of many can overlap.
func edgesInto(g *graph.Graph, low, high int, use func([]edge)) {
	var batch [1024]edge
	size := uint(0)
	for v := range graph.Vertex(g.NumVertices()) {
		for _, w := range g.Successors(v) {
			batch[size%uint(len(batch))] = edge{v, w}
			if uint(int(w)-low) < uint(high-low) { // compiles to no branch, which would be a coin toss
				size++
			}
			if size == uint(len(batch)) {
				use(batch[:])
				size = 0
			}
		}
	}
	use(batch[:size])
}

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
