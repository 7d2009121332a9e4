package parallel

import (
	"context"
	"sync"
)

// Stream is [Ordered] for batches whose number is not known. Calls of take come in order
// and one at a time, and so do those of use, though on any goroutine. The last batch is
// the one for which take returns false. There are two batches for each worker, and take
// must reset the one it is given.
//
// Whoever fills the next batch in line also uses it, and those that wait behind it. So no
// worker sleeps until its turn, which would take long beside the work on a small batch.
func Stream[Batch any](ctx context.Context, workers int, take func(*Batch) (more bool), fill func(*Batch), use func(*Batch) error) error {
	q := &queue[Batch]{slots: make([]slot[Batch], 2*workers), busy: make(chan struct{}, 2*workers), failed: make(chan struct{})}
	q.fail = sync.OnceFunc(func() { close(q.failed) })
	Team(workers, func(int) {
		for s := q.next(take); s != nil; s = q.next(take) {
			fill(&s.batch)
			q.finish(ctx, s, use)
		}
	}, q.fail)
	return q.err
}

// queue is a ring of batches.
type queue[Batch any] struct {
	slots  []slot[Batch]
	busy   chan struct{} // a token for each slot that is taken and not yet used
	failed chan struct{}
	fail   func() // closes failed

	taking sync.Mutex
	taken  int
	ended  bool

	using sync.Mutex // also guards each slot's filled
	used  int
	err   error
}

type slot[Batch any] struct {
	batch  Batch
	filled bool
}

// next takes a batch once a slot is free. It returns nil after the last, or a failure.
func (q *queue[Batch]) next(take func(*Batch) bool) *slot[Batch] {
	q.taking.Lock()
	defer q.taking.Unlock()
	if q.ended {
		return nil
	}
	select {
	case <-q.failed:
		return nil
	case q.busy <- struct{}{}:
	}
	s := &q.slots[q.taken%len(q.slots)]
	q.taken, q.ended = q.taken+1, !take(&s.batch)
	return s
}

// finish uses the filled batches at the head of the queue, unless another worker is at it.
func (q *queue[Batch]) finish(ctx context.Context, s *slot[Batch], use func(*Batch) error) {
	q.using.Lock() // with no deferred Unlock, since use may panic while it is open
	s.filled = true
	for head := &q.slots[q.used%len(q.slots)]; head.filled; head = &q.slots[q.used%len(q.slots)] {
		head.filled = false // which keeps the others out, and for good after a failure
		q.using.Unlock()
		err := ctx.Err()
		if err == nil {
			err = use(&head.batch)
		}
		q.using.Lock()
		if err != nil {
			q.err = err
			q.fail()
			break
		}
		q.used++
		<-q.busy
	}
	q.using.Unlock()
}
