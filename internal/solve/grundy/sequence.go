package grundy

import (
	"context"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/heaps"
	"github.com/zermelo-solver/zermelo/internal/huge"
	"github.com/zermelo-solver/zermelo/internal/progress"
	"github.com/zermelo-solver/zermelo/internal/words"
)

const (
	// MaxValue is the greatest Grundy value that a [Sequence] stores, in two bytes.
	MaxValue = 1<<16 - 1
	// MaxHeap is the greatest heap that a [Sequence] computes: 2 GB of values.
	MaxHeap = 1_000_000_000
)

// value is a stored Grundy value.
type value = uint16

// Sequence is the Grundy values of single heaps, as far as they are known.
// Extend and Prove change it; the other methods may be called concurrently.
type Sequence struct {
	code   heaps.Code
	most   int // code.Most()
	values []value
	census census

	period   Period // zero until it is proved
	nextLook int    // how many values to have at the next look for a period

	space      space
	nextReview int // how many values to have when the mask is next chosen

	// Working memory, which is kept from batch to batch.
	rows      *rows
	splitSets splitSets
	planes    planes
	witnesses [][]witness // by the value that they lead to
}

// New returns the sequence of a game, with only the empty heap computed.
func New(code heaps.Code) *Sequence {
	return &Sequence{code: code, most: code.Most(), values: []value{0}, census: newCensus(), nextLook: firstLook, nextReview: firstReview}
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
func (s *Sequence) Greatest() (value, heap int) { return s.census.greatest, s.census.greatestAt }

func (s *Sequence) splits() bool { return len(s.code.Split) > 0 }

// compute stores values until there are count of them.
func (s *Sequence) compute(ctx context.Context, count int) error {
	if count > cap(s.values) {
		s.values = append(huge.Make[value](min(s.nextLook, MaxHeap+1)), s.values...)
	}
	if s.rows == nil {
		s.rows = new(rows)
	}
	meter := progress.From(ctx)
	for len(s.values) < count {
		if err := ctx.Err(); err != nil {
			return err
		}
		meter.Tell(func() string { return words.Count(len(s.values), "heap") + " computed, and no period yet" })
		if err := s.advance(ctx, min(count, s.nextReview)-len(s.values)); err != nil {
			return err
		}
		if len(s.values) == s.nextReview {
			s.reviewSpace()
		}
	}
	return nil
}

// advance stores from one to room more values: as a batch if it can, and
// otherwise one by one.
func (s *Sequence) advance(ctx context.Context, room int) error {
	n := len(s.values)
	if size := s.batchSize(room); size > 0 {
		s.values = s.values[:s.confirm(ctx, s.guess(size))]
		s.census.add(s.values, n)
		if len(s.values) == n+size {
			return nil
		}
		return s.storeMex() // of the heap that spoilt the batch
	}
	run := 1 // with splits, one heap is worth a poll
	if !s.splits() {
		run = min(room, maxBatch, 1+maxBatchMoves/(1+len(s.code.Shrink)))
	}
	for range run {
		if err := s.storeMex(); err != nil {
			return err
		}
	}
	return nil
}

func (s *Sequence) storeMex() error {
	n, mex := len(s.values), s.mex()
	if mex > MaxValue {
		return fault.Limit("the Grundy value of heap %s is over %s", words.Number(n), words.Number(MaxValue))
	}
	s.values = append(s.values, value(mex))
	s.census.add(s.values, n)
	s.space.add(n, value(mex))
	return nil
}
