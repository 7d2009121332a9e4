package parallel

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"testing"
)

// ending returns how f ends: with the value of a panic, or "returned", or nil if it exits its goroutine.
func ending(f func()) any {
	end := make(chan any, 2)
	go func() {
		defer func() { end <- recover() }()
		f()
		end <- "returned"
	}()
	return <-end
}

func TestTeamStopsTheOthersAndEndsAsAWorkerDid(t *testing.T) {
	for want, fail := range map[any]func(){"broken": func() { panic("broken") }, nil: runtime.Goexit} {
		for unlucky := range 3 {
			stopped, left := make(chan struct{}), make([]bool, 3)
			got := ending(func() {
				Team(3, func(worker int) {
					defer func() { left[worker] = true }()
					if worker == unlucky {
						fail()
					}
					<-stopped
				}, sync.OnceFunc(func() { close(stopped) }))
			})
			if got != want || slices.Contains(left, false) {
				t.Errorf("worker %d: got %v, want %v; left: %v", unlucky, got, want, left)
			}
		}
	}
}

func TestChunksCoverEachItemOnce(t *testing.T) {
	for _, n := range []int{0, 1, 7, 1000} {
		visits := make([]int, n)
		err := Chunks(t.Context(), 4, n, 7, func(_, low, high int) error {
			for i := low; i < high; i++ {
				visits[i]++
			}
			return nil
		})
		if err != nil || !slices.Equal(visits, slices.Repeat([]int{1}, n)) {
			t.Errorf("%d items: %v, %v", n, visits, err)
		}
	}
}

func TestEndlessWorkEndsWithAnErrorAStopOrAPanic(t *testing.T) {
	const endless = 1 << 30
	failed := errors.New("failed")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	each := func(ctx context.Context, once func() error) error {
		return Each(ctx, 4, endless, func(_, job int) error {
			if job == 100 {
				return once()
			}
			return nil
		})
	}
	if err := each(ctx, func() error { return failed }); !errors.Is(err, failed) {
		t.Errorf("a failed job gives %v", err)
	}
	if got := ending(func() { _ = each(ctx, func() error { panic("broken") }) }); got != "broken" {
		t.Errorf("a panic in a job gives %v", got)
	}
	taken := 0
	take, fill := func(b *int) bool { taken++; *b = taken; return true }, func(b *int) { _ = 1 / (*b - 100) }
	if _, ok := ending(func() { _ = Stream(ctx, 4, take, fill, func(*int) error { return nil }) }).(runtime.Error); !ok {
		t.Error("a panic in a stream does not reach the caller")
	}
	if err := each(ctx, func() error { cancel(); return nil }); !errors.Is(err, context.Canceled) {
		t.Errorf("a stop gives %v", err)
	}
}
