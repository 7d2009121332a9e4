package layered

import (
	"context"

	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/parallel"
	"github.com/zermelo-solver/zermelo/internal/progress"
)

const (
	// A batch of keys and the room to sort it should fit a core's second cache.
	maxBatchSize = 3 << 14
	minBatchSize = 1 << 6
	// Batches take at most one part of the memory in so many.
	batchShare = 8
)

// team is the goroutines of a solver, and the memory that they share.
type team struct {
	workers   []worker
	batchSize int
	perKey    int // the bytes that a worker needs for each key of a batch
	memory    budget
	counter   *progress.Counter
}

// worker is the buffers of one goroutine. They grow as they are needed.
type worker struct {
	batch
	sorter
	spare    []byte
	reserved int      // the most keys that it has held
	_        [64]byte // keeps the next worker off this one's cache line
}

func newTeam(ctx context.Context, res oracle.Resources, keySize int) *team {
	t := &team{workers: make([]worker, max(res.Threads, 1)), counter: progress.Count(ctx)}
	// Two copies of the key, two entries to sort, a layer and a parent, and half again for growth.
	t.perKey = (2*keySize + 2*wordSize + 12) * 3 / 2
	t.batchSize = int(min(max(res.Memory/batchShare/int64(len(t.workers)*t.perKey), minBatchSize), maxBatchSize))
	t.memory.limit = res.Memory
	return t
}

// reserve comes before a worker takes so many keys.
func (t *team) reserve(w *worker, keys int) error {
	more := keys - w.reserved
	if more <= 0 {
		return nil
	}
	w.reserved = keys
	return t.memory.take(more * t.perKey)
}

// share cuts the places below n into tasks, and works on them at once.
func (t *team) share(ctx context.Context, n int, work func(w *worker, low, high int) error) error {
	const tasksEach = 4
	size := min(max(n/(tasksEach*len(t.workers)), minBatchSize), t.batchSize)
	return parallel.Chunks(ctx, len(t.workers), n, size, func(i, low, high int) error { return work(&t.workers[i], low, high) })
}

// each does tasks until one fails.
func (t *team) each(ctx context.Context, tasks int, work func(w *worker, task int) error) error {
	return parallel.Each(ctx, len(t.workers), tasks, func(i, task int) error { return work(&t.workers[i], task) })
}
