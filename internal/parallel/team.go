package parallel

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// Team runs workers 0 to n-1 at once, the first on the caller's goroutine, and waits for all.
// If one panics or exits its goroutine, stop must make the others return, and the caller
// then does as it did. So a panic in a user's rules can be recovered by the user.
func Team(n int, work func(worker int), stop func()) {
	if n <= 1 {
		work(0)
		return
	}
	var others sync.WaitGroup
	var first atomic.Pointer[mishap]
	for worker := 1; worker < n; worker++ {
		others.Go(func() {
			guard(func() { work(worker) }, func(m *mishap) {
				first.CompareAndSwap(nil, m)
				stop()
			})
		})
	}
	returned := false
	defer func() {
		if !returned { // nothing is recovered here, so the panic keeps its stack
			stop()
			others.Wait()
		}
	}()
	work(0)
	returned = true
	others.Wait()
	if m := first.Load(); m != nil {
		m.repeat()
	}
}

// mishap is a panic, or with no value a call of [runtime.Goexit].
type mishap struct{ value any }

func (m *mishap) repeat() {
	if m.value == nil {
		runtime.Goexit()
	}
	panic(m.value)
}

// guard calls failed if work does not return.
func guard(work func(), failed func(*mishap)) {
	returned := false
	defer func() {
		if !returned {
			failed(&mishap{recover()})
		}
	}()
	work()
	returned = true
}

// Each shares jobs 0 to n-1 among a [Team] of at most so many workers, until one fails or ctx ends.
func Each(ctx context.Context, workers, n int, do func(worker, job int) error) error {
	var (
		taken   atomic.Int64
		failure sync.Once
		first   error
	)
	stop := func() { taken.Store(int64(n)) }
	Team(min(workers, n), func(worker int) {
		for job := int(taken.Add(1)) - 1; job < n; job = int(taken.Add(1)) - 1 {
			err := ctx.Err()
			if err == nil {
				err = do(worker, job)
			}
			if err != nil {
				stop()
				failure.Do(func() { first = err })
			}
		}
	}, stop)
	return first
}

// Chunks is [Each] with a job for each range of so many items, out of 0 to n-1.
func Chunks(ctx context.Context, workers, n, size int, do func(worker, low, high int) error) error {
	return Each(ctx, workers, (n+size-1)/size, func(worker, job int) error {
		return do(worker, job*size, min((job+1)*size, n))
	})
}
