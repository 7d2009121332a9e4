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
