package heaps

import (
	"iter"
	"math/big"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// maxLayoutSize leaves room to add spare coins to a heap.
const maxLayoutSize = 1_000_000_000

// layout is the position of a part in machine words.
type layout struct {
	heaps []int
	spare [2]int // in Poker Nim, the mover's coins and the opponent's
}

// step is a [Change] in a layout. A split of 0 is none.
type step struct{ heap, left, split int }

func (p Part) layout() (l layout, err error) {
	for _, size := range p.Heaps {
		l.heaps = append(l.heaps, Clamp(size))
	}
	if poker, ok := p.Rules.(Poker); ok {
		l.spare = [2]int{Clamp(poker.Mover), Clamp(poker.Opponent)}
	}
	if slices.Max(slices.Concat(l.heaps, l.spare[:])) > maxLayoutSize {
		return l, fault.Limit("to go through its moves, a heap may have at most %s", words.Count(maxLayoutSize, "coin"))
	}
	return l, nil
}

// Moves yields what each move changes, unless a heap is too large.
func (p Part) Moves() (iter.Seq[[]Change], error) {
	l, err := p.layout()
	return func(yield func([]Change) bool) {
		for move := range p.Rules.moves(l) {
			if !yield(changes(move)) {
				return
			}
		}
	}, err
}

func changes(move []step) []Change {
	all := make([]Change, len(move))
	for i, s := range move {
		all[i] = Change{Heap: s.heap, Left: big.NewInt(int64(s.left))}
		if s.split > 0 {
			all[i].Split = big.NewInt(int64(s.split))
		}
	}
	return all
}
