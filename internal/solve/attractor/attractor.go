// Package attractor solves reachability, safety and Büchi games.
//
// A player's attractor of a set is the least set that holds it, each vertex of that
// player with some successor in it, and each of the opponent's with all its successors
// in it. The player can force a visit to the set exactly from the attractor (Grädel,
// Thomas and Wilke 2002, chapter 2), and what is left is again a game. So any solver can
// decide a few vertices and let [Regions] draw the consequences, in O(V+E) time in all.
package attractor

import (
	"runtime"
	"slices"
	"unsafe"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/huge"
	"github.com/zermelo-solver/zermelo/internal/winning"
)

// Regions has the vertices that each player is known to win. The rest are open.
type Regions struct {
	g      *graph.Graph
	back   predecessors
	status []status
	// fresh has each player's vertices whose predecessors have yet to hear of them.
	fresh   [2][]graph.Vertex
	workers []worker
}

// New returns regions in which every vertex is open. The graph has no chance.
func New(g *graph.Graph) *Regions {
	r := &Regions{g: g, back: reverse(g), status: huge.Make[status](g.NumVertices()), workers: make([]worker, runtime.GOMAXPROCS(0))}
	for v := range graph.Vertex(g.NumVertices()) {
		r.status = append(r.status, open(g.Owner(v), len(g.Successors(v))))
	}
	return r
}

// IsOpen reports whether the winner of v is still unknown.
func (r *Regions) IsOpen(v graph.Vertex) bool { return r.status[v].isOpen() }

// Controls reports whether v is open, and p decides where play goes from it: as its
// owner, or because the owner has just one edge that is not known to lose.
func (r *Regions) Controls(p graph.Player, v graph.Vertex) bool {
	s := r.status[v]
	return s.isOpen() && (s.owner() == p || s.choices() == 1)
}

// Award gives v to p, if it is open. The move counts only if p owns v.
func (r *Regions) Award(p graph.Player, v, move graph.Vertex) {
	s := r.status[v]
	if !s.isOpen() {
		return
	}
	if s.owner() != p {
		move = graph.None
	}
	r.status[v], r.fresh[p] = decided(p, move), append(r.fresh[p], v)
}

// Forbid says that one edge from v is of no use to its owner. It must be a self-loop,
// since any other edge is counted out when its end is decided.
func (r *Regions) Forbid(v graph.Vertex) {
	if !r.IsOpen(v) {
		return
	}
	r.status[v] -= oneChoice
	r.AwardIfStuck(v)
}

// AwardIfStuck gives v to its owner's opponent, if the owner has no move left.
func (r *Regions) AwardIfStuck(v graph.Vertex) {
	if s := r.status[v]; s.isOpen() && s.choices() == 0 {
		r.Award(s.owner().Opponent(), v, graph.None)
	}
}

// Attract extends each player's region to its attractor.
func (r *Regions) Attract() {
	for p := range graph.Player(2) {
		for len(r.fresh[p]) > 0 {
			r.step(p)
		}
	}
}

// step adds the vertices from which p can force the next move to be into p's region.
func (r *Regions) step(p graph.Player) {
	const perWorker = 1024 // fewer take less time than waking a core does
	fresh := r.fresh[p]
	workers := r.workers[:min(len(r.workers), 1+len(fresh)/perWorker)]
	if len(workers) == 1 {
		r.fresh[p], workers[0].won = workers[0].follow(r, p, fresh, false), fresh
		return
	}
	inParts(len(fresh), len(workers), func(i, low, high int) { workers[i].won = workers[i].follow(r, p, fresh[low:high], true) })
	r.fresh[p] = fresh[:0]
	for i := range workers {
		r.fresh[p] = append(r.fresh[p], workers[i].won...)
	}
}

func (r *Regions) clone() *Regions {
	return &Regions{g: r.g, back: r.back, status: slices.Clone(r.status), workers: r.workers}
}

func (r *Regions) wonBy(p graph.Player, v graph.Vertex) bool {
	return !r.IsOpen(v) && r.status[v].winner() == p
}

// Solution ends the use of regions in which no vertex is open.
func (r *Regions) Solution() *winning.Solution {
	n := len(r.status)
	// Each move takes the place of its status, which spares an array as large.
	s := &winning.Solution{Winners: huge.Make[graph.Player](n)[:n], Moves: unsafe.Slice((*graph.Vertex)(&r.status[0]), n)}
	for v, status := range r.status {
		s.Winners[v], s.Moves[v] = status.winner(), status.move()
	}
	*r = Regions{}
	return s
}
