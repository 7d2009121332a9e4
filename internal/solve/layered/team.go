package layered

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"github.com/zermelo-solver/zermelo/internal/oracle"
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
	memory    budget
	counter   *progress.Counter
}

// worker is the buffers of one goroutine. They grow as they are needed.
type worker struct {
	batch
	sorter
	spare []byte
	_     [64]byte // keeps the next worker off this one's cache line
}

func newTeam(ctx context.Context, res oracle.Resources, keySize int) *team {
	t := &team{workers: make([]worker, max(res.Threads, 1)), counter: progress.Count(ctx)}
	// For each key a worker has two copies, two entries to sort, a layer and a parent, with slack for growth.
	perKey := int64(len(t.workers) * 2 * (2*keySize + 28))
	t.batchSize = int(min(max(res.Memory/batchShare/perKey, minBatchSize), maxBatchSize))
	t.memory.limit = res.Memory
	t.memory.used.Store(int64(t.batchSize) * perKey)
	return t
}

// share cuts the places below n into tasks, and works on them at once.
func (t *team) share(ctx context.Context, n int, work func(w *worker, low, high int) error) error {
	const tasksEach = 4
	size := min(max(n/(tasksEach*len(t.workers)), minBatchSize), t.batchSize)
	return t.each(ctx, (n+size-1)/size, func(w *worker, task int) error {
		return work(w, task*size, min((task+1)*size, n))
	})
}

// each does tasks until one fails. A panic in a task goes on in the caller's goroutine.
func (t *team) each(ctx context.Context, tasks int, work func(w *worker, task int) error) error {
	var (
		next    atomic.Int64
		failure atomic.Pointer[error]
		others  sync.WaitGroup
	)
	labour := func(w *worker) {
		err := errExited
		defer func() {
			if value := recover(); value != nil {
				err = panicError{value}
			}
			if err != nil {
				failure.CompareAndSwap(nil, &err)
			}
		}()
		err = drain(ctx, func() (int, bool) {
			task := int(next.Add(1)) - 1
			return task, task < tasks && failure.Load() == nil
		}, w, work)
	}
	for i := 1; i < min(tasks, len(t.workers)); i++ {
		others.Go(func() { labour(&t.workers[i]) })
	}
	labour(&t.workers[0])
	others.Wait()
	if failure.Load() == nil {
		return nil
	}
	if p, ok := errors.AsType[panicError](*failure.Load()); ok {
		panic(p.value)
	}
	return *failure.Load()
}

func drain(ctx context.Context, claim func() (task int, ok bool), w *worker, work func(*worker, int) error) error {
	for task, ok := claim(); ok; task, ok = claim() {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := work(w, task); err != nil {
			return err
		}
	}
	return nil
}

var errExited = errors.New("the rules called runtime.Goexit")

type panicError struct{ value any }

func (panicError) Error() string { return "the rules panicked" }
