package chomp

import (
	"cmp"
	"context"
	"fmt"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/games/chomp"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/progress"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// plan is a sieve that is yet to be made.
type plan struct {
	shape     chomp.Position
	distances bool
	positions int
	bytes     int64
}

// newPlan refuses a sieve that would not fit in memory.
func newPlan(shape chomp.Position, distances bool, memory int64) (plan, error) {
	positions, ok := Count(shape)
	if !ok {
		return plan{}, fault.Limit("the board has more than %s positions inside it, too many to sieve", words.Number(maxPositions)).
			WithHint("squares, L shapes, and boards of two rows or columns are solved at any size")
	}
	bytes := int64(positions*bitsEach(shape, distances)/8 + rankingBytes(upright(shape)))
	if bytes > memory {
		return plan{}, oracle.NeedsMemory("a sieve of the "+words.Number(positions)+" positions inside the board", float64(bytes))
	}
	if distances && shape.NumMoves() > oracle.MaxPlies {
		return plan{}, tooLong()
	}
	return plan{shape, distances, positions, bytes}, nil
}

// sieve has solved every position inside a shape.
type sieve struct {
	plan  plan
	frame frame
	marks marks
	tally oracle.Tally
}

func (s *sieve) value(rank int) oracle.Value {
	var v [1]oracle.Value
	s.marks.values(rank, v[:])
	return v[0]
}

// stride is the ranks that are scanned or marked between two looks at the context.
const stride = 1 << 20

// run makes the sieve.
func (p plan) run(ctx context.Context) (*sieve, error) {
	marks, err := newMarks(ctx, p.positions, bitsEach(p.shape, p.distances))
	if err != nil {
		return nil, err
	}
	s := &sieve{plan: p, frame: newFrame(p.shape), marks: marks}
	m := newMarker(ctx, s.frame.ranking, s.marks)
	counter := progress.Count(ctx)
	for low := 0; low < p.positions; low += stride {
		high := min(low+stride, p.positions)
		for rank := s.marks.nextLoss(low, high); rank < high && m.err == nil; rank = s.marks.nextLoss(rank+1, high) {
			m.lose(rank)
			s.tally.Losses++
		}
		if err := cmp.Or(m.err, ctx.Err()); err != nil {
			return nil, err
		}
		s.tally.Longest = max(s.tally.Longest, s.marks.longest(low, high))
		counter.Add(fmt.Sprintf("sieve, %d%% done", 100*high/p.positions), high-low)
	}
	s.tally.Wins = p.positions - s.tally.Losses
	return s, nil
}
