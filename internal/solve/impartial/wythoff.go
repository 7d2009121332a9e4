package impartial

import (
	"context"
	"iter"
	"math"
	"math/big"
	"math/bits"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/heaps"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// wythoff is Wythoff's theorem (1907): the lost positions are the pairs ⌊nφ⌋ and
// ⌊nφ⌋+n. In misère play (0, 1) and (2, 2) take the place of (0, 0) and (1, 2).
type wythoff struct {
	first, second *big.Int
	misere        bool
}

// WythoffPair returns the lost position whose heaps differ by n.
func WythoffPair(n *big.Int, misere bool) (smaller, larger *big.Int) {
	smaller = timesPhi(n)
	if misere && !isLarge(n) {
		smaller.SetInt64(2 - 2*n.Int64())
	}
	return smaller, new(big.Int).Add(smaller, n)
}

// timesPhi returns ⌊nφ⌋, which is ⌊(n + ⌊√(5n²)⌋) / 2⌋.
func timesPhi(n *big.Int) *big.Int {
	x := new(big.Int).Mul(n, n)
	x.Sqrt(x.Mul(x, big.NewInt(5)))
	return x.Rsh(x.Add(x, n), 1)
}

// WythoffPartner returns the one heap that makes a lost position with size.
func WythoffPartner(size *big.Int, misere bool) *big.Int {
	if misere && heaps.Clamp(size) <= 2 {
		return big.NewInt([]int64{1, 0, 2}[size.Int64()])
	}
	// ⌊(size+1)/φ⌋ counts the smaller heaps of pairs from 1 to size. If size is a larger
	// heap, the rest of those numbers give its pair's n, so the count is its partner.
	next := new(big.Int).Add(size, one)
	count := timesPhi(next)
	count.Sub(count, next)
	if timesPhi(count).Cmp(size) == 0 {
		count.Add(count, size)
	}
	return count
}

func (wythoff) method() Method { return Wythoff }

func (w wythoff) isLoss() bool { return WythoffPartner(w.first, w.misere).Cmp(w.second) == 0 }

func (w wythoff) winningMoves() iter.Seq[[]heaps.Change] {
	var moves [][]heaps.Change
	sizes := [...]*big.Int{w.first, w.second}
	for heap, size := range sizes {
		if left := WythoffPartner(sizes[1-heap], w.misere); left.Cmp(size) < 0 {
			moves = append(moves, []heaps.Change{{Heap: heap, Left: left}})
		}
	}
	difference := new(big.Int).Sub(w.second, w.first)
	first, second := WythoffPair(new(big.Int).Abs(difference), w.misere)
	if difference.Sign() < 0 {
		first, second = second, first
	}
	if first.Cmp(w.first) < 0 {
		moves = append(moves, []heaps.Change{{Heap: 0, Left: first}, {Heap: 1, Left: second}})
	}
	return slices.Values(moves)
}

// MaxWythoffHeap is the largest heap in a table of Grundy values.
const MaxWythoffHeap = 5_000

func (w wythoff) tableIsSmall() bool {
	const small = 500
	return max(heaps.Clamp(w.first), heaps.Clamp(w.second)) <= small
}

func wythoffValues(ctx context.Context, part heaps.Part) (Values, error) {
	sizes := [...]int{heaps.Clamp(part.Heaps[0]), heaps.Clamp(part.Heaps[1])}
	table, err := WythoffTable(ctx, sizes[0], sizes[1])
	if err != nil {
		return Values{}, err
	}
	return tabled(part, func(changes []heaps.Change) int {
		left := sizes
		for _, change := range changes {
			left[change.Heap] = heaps.Clamp(change.Left)
		}
		return int(table[left[0]][left[1]])
	})
}

// WythoffTable returns the Grundy value of each position up to two heaps.
func WythoffTable(ctx context.Context, first, second int) ([][]uint16, error) {
	if max(first, second) > MaxWythoffHeap {
		return nil, fault.Limit("no formula gives a Grundy value in Wythoff's game, and its table ends at heaps of %s",
			words.Number(MaxWythoffHeap)).WithHint("on its own, the game is solved at any size")
	}
	// Each line of the table keeps its values so far as a set of bits. No value is
	// above the number of coins.
	size := (first+second)/64 + 1
	columns, diagonals := make([]uint64, (second+1)*size), make([]uint64, (first+second+1)*size)
	table := make([][]uint16, first+1)
	for i := range table {
		table[i] = make([]uint16, second+1)
		row, open := make([]uint64, size), 0 // the words of row before open are full
		for j := range table[i] {
			column, diagonal := columns[j*size:][:size], diagonals[(first-i+j)*size:][:size]
			for row[open] == math.MaxUint64 {
				open++
			}
			word := open
			for row[word]|column[word]|diagonal[word] == math.MaxUint64 {
				word++
			}
			bit := bits.TrailingZeros64(^(row[word] | column[word] | diagonal[word]))
			row[word] |= 1 << bit
			column[word] |= 1 << bit
			diagonal[word] |= 1 << bit
			table[i][j] = uint16(64*word + bit)
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return table, nil
}
