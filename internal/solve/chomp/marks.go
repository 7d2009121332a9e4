package chomp

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/games/chomp"
	"github.com/zermelo-solver/zermelo/internal/huge"
	"github.com/zermelo-solver/zermelo/internal/oracle"
)

// marks is what a sieve knows about each rank.
type marks interface {
	// nextLoss returns the first unmarked rank from low on, or else high.
	nextLoss(low, high int) int
	// lose records a loss, whose children are all known. The wins marked next are its parents.
	lose(r ranking, rows []int, rank int)
	// win marks the ranks at these offsets from a base, and winAll a range of them.
	win(base int, offsets []int)
	winAll(low, high int)
	// longest returns the most plies among ranks that have had their turn, or 0 if it keeps none.
	longest(low, high int) int
	// values sets dst to the values from a rank on, once the sieve is done.
	values(first int, dst []oracle.Value)
}

// bitsEach returns the size of the mark on each position inside a shape. No game
// has more plies than its start has moves.
func bitsEach(shape chomp.Position, distances bool) int {
	switch {
	case !distances:
		return 1
	case shape.NumMoves() <= math.MaxUint8:
		return 8
	case shape.NumMoves() <= math.MaxUint16:
		return 16
	}
	return 32
}

func newMarks(ctx context.Context, size, bitsEach int) (marks, error) {
	switch bitsEach {
	case 1:
		wins, err := zeros[uint64](ctx, size/64+1)
		return outcomes(wins), err
	case 8:
		return newDistances[uint8](ctx, size)
	case 16:
		return newDistances[uint16](ctx, size)
	}
	return newDistances[uint32](ctx, size)
}

// zeros touches its pages at once. The first few marks would touch them all, with no look at the context between.
func zeros[T any](ctx context.Context, n int) ([]T, error) {
	all := huge.Zeros[T](n)
	for part := range slices.Chunk(all, stride) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		clear(part)
	}
	return all, nil
}

// outcomes has a bit for each rank, which is set for a win.
type outcomes []uint64

func (o outcomes) nextLoss(low, high int) int {
	for ; low < high; low = (low | 63) + 1 {
		if losses := ^o[low>>6] >> (low & 63); losses != 0 {
			return min(low+bits.TrailingZeros64(losses), high)
		}
	}
	return high
}

func (outcomes) lose(ranking, []int, int) {}

func (o outcomes) win(base int, offsets []int) {
	for _, offset := range offsets {
		rank := base + offset
		o[rank>>6] |= 1 << (rank & 63)
	}
}

func (o outcomes) winAll(low, high int) {
	for ; low < high; low = (low | 63) + 1 {
		o[low>>6] |= (1<<min(high-low, 64) - 1) << (low & 63)
	}
}

func (outcomes) longest(int, int) int { return 0 }

func (o outcomes) values(first int, dst []oracle.Value) {
	for i := range dst {
		rank := first + i
		dst[i] = valueAfter(int(o[rank>>6] >> (rank & 63) & 1))
	}
}

// valueAfter returns the value of a game of so many plies. Who makes the last move wins.
func valueAfter(plies int) oracle.Value { return oracle.ValueOf(game.Outcome(plies&1*2-1), plies) }

type width interface{ uint8 | uint16 | uint32 }

// distances has the plies of best play from each rank, or 0 until it is marked.
type distances[T width] struct {
	plies []T
	// loss is the plies of the last loss.
	loss T
}

func newDistances[T width](ctx context.Context, size int) (marks, error) {
	plies, err := zeros[T](ctx, size)
	return &distances[T]{plies: plies}, err
}

func (d *distances[T]) nextLoss(low, high int) int {
	if i := slices.Index(d.plies[low:high], 0); i >= 0 {
		return low + i
	}
	return high
}

func (d *distances[T]) lose(r ranking, rows []int, rank int) {
	var longest T
	for _, child := range r.children(rows, rank) {
		longest = max(longest, d.plies[child]+1)
	}
	d.plies[rank], d.loss = longest, longest
}

// sooner returns the plies of a win that has a move to a loss. An unmarked 0 wraps round to the longest.
func sooner[T width](win, loss T) T { return T(min(uint32(win)-1, uint32(loss)) + 1) }

func (d *distances[T]) win(base int, offsets []int) {
	plies, loss := d.plies[base:], d.loss
	for _, offset := range offsets {
		plies[offset] = sooner(plies[offset], loss)
	}
}

func (d *distances[T]) winAll(low, high int) {
	plies, loss := d.plies[low:high], d.loss
	for i, win := range plies {
		plies[i] = sooner(win, loss)
	}
}

func (d *distances[T]) longest(low, high int) (plies int) {
	for _, n := range d.plies[low:high] {
		plies = max(plies, int(n))
	}
	return plies
}

func (d *distances[T]) values(first int, dst []oracle.Value) {
	for i, plies := range d.plies[first : first+len(dst)] {
		dst[i] = valueAfter(int(plies))
	}
}
