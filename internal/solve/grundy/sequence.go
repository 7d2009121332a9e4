// Package grundy computes the Grundy values of take-and-break games, and proves
// their periods.
package grundy

import (
	"context"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/heaps"
	"github.com/zermelo-solver/zermelo/internal/huge"
	"github.com/zermelo-solver/zermelo/internal/progress"
	"github.com/zermelo-solver/zermelo/internal/words"
)

const (
	// MaxValue is the greatest Grundy value that a [Sequence] stores, in two bytes.
	MaxValue = 1<<16 - 1
	// MaxHeap is the greatest heap that a [Sequence] computes.
	MaxHeap = 2_000_000_000
)

// value is a stored Grundy value.
type value = uint16

// Sequence is the Grundy values of single heaps, as far as they are known.
// Extend and Prove change it; the other methods may be called concurrently.
type Sequence struct {
	code     heaps.Code
	values   []value
	period   Period // zero until it is proved
	nextLook int    // how many values to have before looking for the period again
}

// New returns the sequence of a game, with only the empty heap computed.
func New(code heaps.Code) *Sequence {
	return &Sequence{code: code, values: []value{0}, nextLook: firstLook}
}

// Extend computes until heap n is known: computed, or covered by a proved period.
// After an error, which is ctx's or a limit, what was computed stays usable.
func (s *Sequence) Extend(ctx context.Context, n int) error {
	for !s.proved() && len(s.values) <= n {
		if len(s.values) > MaxHeap {
			return fault.Limit("no period is proved by heap %s, the last that can be computed", words.Number(MaxHeap))
		}
		if err := s.compute(ctx, min(min(n, MaxHeap)+1, s.nextLook)); err != nil {
			return err
		}
		if len(s.values) == s.nextLook {
			if err := s.lookForPeriod(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

// Prove computes until the period is proved or heap most has been computed.
// If the values so far prove a period, it is found. Finding none is no error.
func (s *Sequence) Prove(ctx context.Context, most int) error {
	if err := s.Extend(ctx, most); err != nil || s.proved() {
		return err
	}
	return s.lookForPeriod(ctx)
}

// Computed returns how many values are stored: those of heaps 0 to Computed()-1.
func (s *Sequence) Computed() int { return len(s.values) }

// At returns the value of heap n, which must be stored unless the period is proved.
func (s *Sequence) At(n int) int {
	if n >= len(s.values) {
		n = s.period.Start + (n-s.period.Start)%s.period.Length
	}
	return int(s.values[n])
}

// Greatest returns the greatest stored value, and the first heap that has it.
func (s *Sequence) Greatest() (value, heap int) {
	greatest := slices.Max(s.values)
	return int(greatest), slices.Index(s.values, greatest)
}

// Sparse describes a sparse space. A heap is rare if its value has an even
// number of bits in common with Mask.
type Sparse struct {
	Mask int
	// Parity says that the parity of the heap counts as one more bit.
	Parity bool
	// Rare is how many heaps are rare, and Last is the greatest of them.
	Rare, Last int
}

// Sparse returns the sparse space in use, if there is one.
func (s *Sequence) Sparse() (Sparse, bool) { return Sparse{}, false }

// compute stores values until there are count of them.
func (s *Sequence) compute(ctx context.Context, count int) error {
	if count > cap(s.values) {
		s.values = append(huge.Make[value](max(count, s.nextLook)), s.values...)
	}
	seen := make([]int, MaxValue+2)
	for g := s.values; len(g) < count; s.values = g {
		n := len(g)
		if err := ctx.Err(); err != nil {
			return err
		}
		progress.From(ctx).Tell(func() string { return words.Count(n, "heap") })
		if slices.Contains(s.code.Whole, n) {
			seen[0] = n
		}
		for _, take := range s.code.Shrink {
			if take < n {
				seen[g[n-take]] = n
			}
		}
		for _, take := range s.code.Split {
			for a, b := 1, n-take-1; a <= b; a, b = a+1, b-1 {
				seen[g[a]^g[b]] = n
			}
		}
		mex := slices.IndexFunc(seen, func(heap int) bool { return heap != n })
		if mex > MaxValue {
			return fault.Limit("the Grundy value of heap %s is over %s", words.Number(n), words.Number(MaxValue))
		}
		g = append(g, value(mex))
	}
	return nil
}
