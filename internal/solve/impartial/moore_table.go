package impartial

import (
	"context"
	"math"
	"math/big"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/heaps"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// The limits of the table of Grundy values in Moore's Nim.
const (
	maxMoorePositions = 10_000_000
	maxMooreMoves     = 2_000_000_000
	// fewMoves is a table that takes a moment.
	fewMoves = 20_000_000
)

// mooreTable has the value of each position below one. A position's index has its
// heaps as digits.
type mooreTable struct {
	width   int
	sizes   []int // of the position in hand, without the heaps that were empty from the start
	strides []int
	values  []int32
	seenAt  []int // for each value, the last position with a move to it
}

// mooreWork returns how many positions are below one, and how many moves they have.
func mooreWork(width int, sizes []*big.Int) (positions, moves float64) {
	byHeapsTouched := []float64{1}
	for _, size := range sizes {
		if size.Sign() == 0 {
			continue
		}
		n := float64(heaps.Clamp(size))
		if len(byHeapsTouched) <= width {
			byHeapsTouched = append(byHeapsTouched, 0)
		}
		for touched := len(byHeapsTouched) - 1; touched > 0; touched-- {
			byHeapsTouched[touched] = byHeapsTouched[touched]*(n+1) + byHeapsTouched[touched-1]*n*(n+1)/2
		}
		byHeapsTouched[0] *= n + 1
		if byHeapsTouched[0] > maxMoorePositions {
			return byHeapsTouched[0], math.Inf(1)
		}
	}
	for _, count := range byHeapsTouched[1:] {
		moves += count
	}
	return byHeapsTouched[0], moves
}

func (m *moore) tableIsSmall() bool {
	_, moves := mooreWork(m.width, m.sizes)
	return moves <= fewMoves
}

func mooreValues(ctx context.Context, width int, part heaps.Part) (Values, error) {
	positions, moves := mooreWork(width, part.Heaps)
	if moves > maxMooreMoves {
		return Values{}, fault.Limit("no formula gives a Grundy value in Moore's Nim, and its table may have at most %s and %s",
			words.Count(maxMoorePositions, "position"), words.Count(maxMooreMoves, "move")).WithHint("on its own, the game is solved at any size")
	}
	t := &mooreTable{width: width, values: make([]int32, int(positions)), seenAt: make([]int, int(positions)+1)}
	strides, stride := make([]int, len(part.Heaps)), 1
	var tops []int
	for heap, size := range part.Heaps {
		if size.Sign() > 0 {
			strides[heap], t.strides, tops = stride, append(t.strides, stride), append(tops, heaps.Clamp(size))
			stride *= heaps.Clamp(size) + 1
		}
	}
	if err := t.fill(ctx, tops); err != nil {
		return Values{}, err
	}
	return tabled(part, func(changes []heaps.Change) int {
		index := len(t.values) - 1
		for _, change := range changes {
			index -= (heaps.Clamp(part.Heaps[change.Heap]) - heaps.Clamp(change.Left)) * strides[change.Heap]
		}
		return int(t.values[index])
	})
}

func (t *mooreTable) fill(ctx context.Context, tops []int) error {
	t.sizes = make([]int, len(tops))
	for index := 1; index < len(t.values) && ctx.Err() == nil; index++ {
		heap := 0
		for ; t.sizes[heap] == tops[heap]; heap++ {
			t.sizes[heap] = 0
		}
		t.sizes[heap]++
		t.mark(index, index, len(tops), t.width)
		t.values[index] = int32(slices.IndexFunc(t.seenAt, func(seen int) bool { return seen != index }))
	}
	return ctx.Err()
}

// mark notes, for the position from, the values got by taking from up to width of
// the first heaps of another.
func (t *mooreTable) mark(from, other, heaps, width int) {
	for heap := range heaps {
		index := other
		for range t.sizes[heap] {
			index -= t.strides[heap]
			t.seenAt[t.values[index]] = from
			if width > 1 && heap > 0 {
				t.mark(from, index, heap, width-1)
			}
		}
	}
}
