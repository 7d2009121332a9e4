package parallel

import (
	"context"
	"sync"
)

// Stream is [Ordered] for batches whose number is not known. Each is taken, filled and
// used by one of the workers, so that it stays in that core's cache. Calls of take come
// in order and one at a time, and so do those of use. The last batch is the one for
// which take returns false. A worker keeps its batch, so take must reset it.
func Stream[Batch any](ctx context.Context, workers int, take func(*Batch) (more bool), fill func(*Batch), use func(*Batch) error) error {
	var (
		taking, using = newRing(workers), newRing(workers)
		running       sync.WaitGroup
		err           error
	)
	for w := range workers {
		running.Go(func() {
			var b Batch
			for more := true; more && taking.wait(w); {
				more = take(&b)
				taking.pass(w, more)
				fill(&b)
				if !using.wait(w) {
					break
				}
				err = ctx.Err()
				if err == nil {
					err = use(&b)
				}
				more = more && err == nil
				using.pass(w, more)
			}
			taking.stop()
		})
	}
	running.Wait()
	return err
}

// ring passes a turn round the workers.
type ring struct {
	turns   []chan struct{}
	stopped chan struct{}
	stop    func()
}

func newRing(workers int) *ring {
	r := &ring{turns: make([]chan struct{}, workers), stopped: make(chan struct{})}
	r.stop = sync.OnceFunc(func() { close(r.stopped) })
	for w := range r.turns {
		r.turns[w] = make(chan struct{}, 1)
	}
	r.turns[0] <- struct{}{}
	return r
}

// wait returns true when it is w's turn, or false once the ring has stopped.
func (r *ring) wait(w int) bool {
	select {
	case <-r.turns[w]:
		return true
	case <-r.stopped:
		return false
	}
}

// pass ends w's turn, and stops the ring unless there is more to do.
func (r *ring) pass(w int, more bool) {
	if more {
		r.turns[(w+1)%len(r.turns)] <- struct{}{}
	} else {
		r.stop()
	}
}
