package attractor

import (
	"slices"
	"sync/atomic"

	"github.com/zermelo-solver/zermelo/graph"
)

// batchSize is how many vertices have their edges followed together.
const batchSize = 128

// worker has one core's memory for following edges backwards.
type worker struct {
	won   []graph.Vertex
	rows  [batchSize]struct{ start, end int32 }
	heard int32 // keeps the compiler from dropping the loads that only warm the cache
}

// follow tells the predecessors of some vertices that p has won them, and returns
// those that p wins in turn. If shared, other workers are doing likewise.
func (w *worker) follow(r *Regions, p graph.Player, fresh []graph.Vertex, shared bool) []graph.Vertex {
	won, statuses := w.won[:0], r.status
	for batch := range slices.Chunk(fresh, batchSize) {
		for i, row := range w.fetch(r, batch) {
			for _, u := range r.back.sources[row.start:row.end] {
				if hear(&statuses[u], p, batch[i], shared) {
					won = append(won, u)
				}
			}
		}
	}
	return won
}

// fetch returns the rows of a batch, and brings them and their vertices into the cache.
// In a large graph each of the three loads misses, and needs the one before. Taken a
// stage at a time, the misses of a whole batch overlap.
func (w *worker) fetch(r *Regions, batch []graph.Vertex) []struct{ start, end int32 } {
	rows, first, sources, heard := w.rows[:len(batch)], r.back.first, r.back.sources, int32(0)
	for i, v := range batch {
		rows[i].start, rows[i].end = first[v], first[v+1]
	}
	if len(r.status) < 1<<19 {
		return rows
	}
	for _, row := range rows {
		heard += int32(sources[min(int(row.start), len(sources)-1)])
	}
	for _, row := range rows {
		for _, u := range sources[row.start:row.end] {
			heard += atomic.LoadInt32((*int32)(&r.status[u]))
		}
	}
	w.heard = heard
	return rows
}

// hear tells a vertex that p has won a successor, and reports whether that decides it.
func hear(s *status, p graph.Player, successor graph.Vertex, shared bool) bool {
	for {
		before := status(atomic.LoadInt32((*int32)(s)))
		if !before.isOpen() {
			return false
		}
		after := before.after(p, successor)
		if !shared {
			*s = after
		} else if !atomic.CompareAndSwapInt32((*int32)(s), int32(before), int32(after)) {
			continue
		}
		return !after.isOpen()
	}
}
