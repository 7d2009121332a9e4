package parallel

import (
	"errors"
	"testing"
)

func TestOrderedKeepsOrderAndStopsAtAnError(t *testing.T) {
	stop, next := errors.New("stop"), 0
	err := Ordered(t.Context(), 1000, func(i int, square *int) { *square = i * i }, func(i int, square *int) error {
		if i != next || *square != i*i {
			t.Errorf("batch %d holds %d, and came in place %d", i, *square, next)
		}
		next++
		if i == 600 {
			return stop
		}
		return nil
	})
	if !errors.Is(err, stop) || next != 601 {
		t.Errorf("got %v after %d batches, want stop after 601", err, next)
	}
}

func TestStreamKeepsOrderToTheEndOrAnError(t *testing.T) {
	type batch struct{ i, square int }
	stop := errors.New("stop")
	for _, c := range []struct {
		workers, batches, failsAt, used int
		err                             error
	}{{1, 100, -1, 100, nil}, {4, 1, -1, 1, nil}, {3, 1000, -1, 1000, nil}, {5, 1000, 600, 601, stop}} {
		taken, used := 0, 0
		err := Stream(t.Context(), c.workers,
			func(b *batch) bool { b.i, taken = taken, taken+1; return taken < c.batches },
			func(b *batch) { b.square = b.i * b.i },
			func(b *batch) error {
				if b.i != used || b.square != used*used {
					t.Errorf("%v came in place %d", *b, used)
				}
				used++
				if b.i == c.failsAt {
					return stop
				}
				return nil
			})
		if !errors.Is(err, c.err) || used != c.used || taken > used+2*c.workers {
			t.Errorf("%+v: took %d and used %d, %v", c, taken, used, err)
		}
	}
}
