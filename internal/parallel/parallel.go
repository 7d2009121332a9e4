// Package parallel spreads work over the cores without changing its result.
package parallel

import (
	"context"
	"runtime"
	"sync"
)

// lead is how many batches a worker may finish before its first is used.
const lead = 3

// Ordered fills batches 0 to n-1 on every core and uses them in order on the
// caller's goroutine, until use fails or ctx ends. Batches are recycled, so
// memory does not grow with n, and fill must reset the one it is given.
func Ordered[Batch any](ctx context.Context, n int, fill func(i int, b *Batch), use func(i int, b *Batch) error) error {
	type lane struct{ full, free chan *Batch }
	lanes := make([]lane, min(n, runtime.GOMAXPROCS(0)))
	var workers sync.WaitGroup
	defer workers.Wait()
	for w := range lanes {
		own := lane{make(chan *Batch, lead), make(chan *Batch, lead)}
		lanes[w] = own
		for range lead {
			own.free <- new(Batch)
		}
		defer close(own.free)
		workers.Go(func() {
			for i := w; i < n; i += len(lanes) {
				b, open := <-own.free
				if !open {
					return
				}
				fill(i, b)
				own.full <- b
			}
		})
	}
	for i := range n {
		if err := ctx.Err(); err != nil {
			return err
		}
		own := lanes[i%len(lanes)]
		b := <-own.full
		if err := use(i, b); err != nil {
			return err
		}
		own.free <- b
	}
	return nil
}
