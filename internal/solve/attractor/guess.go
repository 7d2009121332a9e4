package attractor

import (
	"slices"
	"sync/atomic"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/huge"
	"github.com/zermelo-solver/zermelo/internal/parallel"
)

// OpenLevels returns a bit for the level of each open vertex. Levels are below 64.
func (r *Regions) OpenLevels(levels []uint8) uint64 {
	var all atomic.Uint64
	parallel.Parts(len(levels), parallel.Cores(len(levels)), func(_, low, high int) {
		open, statuses := uint64(0), r.status[low:high]
		for i, level := range levels[low:high] {
			if statuses[i].isOpen() {
				open |= 1 << (level % 64)
			}
		}
		all.Or(open)
	})
	return all.Load()
}

// Guess returns other regions, in which p has also won the attractor of the open vertices
// from some level up. At those p moves to a vertex that is open here. The regions are
// valid until the next guess.
func (r *Regions) Guess(p graph.Player, levels []uint8, lowest uint8) *Regions {
	if n := len(r.status); r.guess == nil {
		r.guess = &Regions{g: r.g, back: r.back, status: huge.Make[status](n)[:n], workers: r.workers}
	}
	guess := r.guess
	guess.sweep(p, func(won []graph.Vertex, low, high graph.Vertex) []graph.Vertex {
		copy(guess.status[low:high], r.status[low:high])
		for i, s := range r.status[low:high] {
			if v := low + graph.Vertex(i); s.isOpen() && levels[v] >= lowest {
				guess.status[v], won = r.wonWithin(p, v, r.IsOpen), append(won, v)
			}
		}
		return won
	})
	return guess
}

// Adopt gives p what p won in spite of the last guess, and its attractor. If that is nothing,
// the guess was right: Adopt takes all of it, and reports false.
func (r *Regions) Adopt(p graph.Player) bool {
	guess := r.guess
	adopted := r.sweep(p, func(won []graph.Vertex, low, high graph.Vertex) []graph.Vertex {
		known, guessed := r.status[low:high], guess.status[low:high]
		for i, s := range guessed {
			if known[i].isOpen() && !s.isOpen() && s.winner() == p {
				known[i], won = s, append(won, low+graph.Vertex(i))
			}
		}
		return won
	})
	if !adopted {
		r.status, guess.status = guess.status, r.status
	}
	return adopted
}

// DropGuess frees the memory of the guesses.
func (r *Regions) DropGuess() { r.guess = nil }

// sweep lets every core decide vertices of a range for p, and then attracts to them. It
// reports whether there were any.
func (r *Regions) sweep(p graph.Player, decide func(won []graph.Vertex, low, high graph.Vertex) []graph.Vertex) bool {
	workers := r.workers[:parallel.Cores(len(r.status))]
	parallel.Parts(graph.Vertex(len(r.status)), len(workers), func(i int, low, high graph.Vertex) {
		if workers[i].swept == nil { // room that is not used costs no memory, unlike the copies that growing leaves
			workers[i].swept = make([]graph.Vertex, 0, high-low)
		}
		workers[i].swept = decide(workers[i].swept[:0], low, high)
	})
	parallel.Parts(len(workers), len(workers), func(i, _, _ int) { workers[i].follow(r, p, workers[i].swept, len(workers) > 1) })
	r.gather(p, workers)
	r.Attract()
	return slices.ContainsFunc(workers, func(w worker) bool { return len(w.swept) > 0 })
}

// Concede gives p all that is open, with moves that stay there.
func (r *Regions) Concede(p graph.Player) {
	// What p had won before is no risk: it would have attracted a vertex with a move there.
	isKept := func(w graph.Vertex) bool { return r.IsOpen(w) || r.status[w].winner() == p }
	for v, s := range r.status {
		if s.isOpen() {
			r.status[v] = r.wonWithin(p, graph.Vertex(v), isKept)
		}
	}
}

// wonWithin returns the status of v if p wins it, by a move into some set if it is p's.
func (r *Regions) wonWithin(p graph.Player, v graph.Vertex, isInside func(graph.Vertex) bool) status {
	if r.status[v].owner() != p {
		return decided(p, graph.None)
	}
	return decided(p, moveWhere(r.g, v, isInside))
}
