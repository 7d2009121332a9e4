package heaps

import (
	"iter"
	"math/big"
	"slices"
)

// Options yields what each move changes, heap by heap and the smallest take first. Unlike
// [Part.Moves] it takes heaps of any size, and of a huge one yields only the smaller takes.
func (p Part) Options() iter.Seq[[]Change] {
	l := layout{heaps: make([]int, len(p.Heaps))}
	for i, size := range p.Heaps {
		l.heaps[i] = min(Clamp(size), maxLayoutSize)
	}
	switch rules := p.Rules.(type) {
	case Octal, Token:
		return p.shifted(l)
	case Moore:
		return p.takes(l, rules.Width)
	case Wythoff:
		return func(yield func([]Change) bool) {
			goOn := yieldAll(p.takes(l, 1), yield)
			for take := 1; goOn && take <= slices.Min(l.heaps); take++ {
				goOn = yield([]Change{p.less(0, take), p.less(1, take)})
			}
		}
	case Poker:
		return func(yield func([]Change) bool) {
			goOn := p.HasMove() && yieldAll(p.takes(l, 1), yield)
			for heap := range p.Heaps {
				for added := 1; goOn && added <= Clamp(rules.Mover); added++ {
					goOn = yield([]Change{p.less(heap, -added)})
				}
			}
		}
	}
	return p.takes(l, 1)
}

func yieldAll(moves iter.Seq[[]Change], yield func([]Change) bool) (goOn bool) {
	for move := range moves {
		if !yield(move) {
			return false
		}
	}
	return true
}

func (p Part) less(heap, take int) Change {
	return Change{Heap: heap, Left: new(big.Int).Sub(p.Heaps[heap], big.NewInt(int64(take)))}
}

// takes reads a move that leaves k coins as the one that takes k+1, which turns their order round.
func (p Part) takes(l layout, width int) iter.Seq[[]Change] {
	return func(yield func([]Change) bool) {
		for move := range (Moore{width}).moves(l) {
			all := make([]Change, len(move))
			for i, s := range move {
				all[i] = p.less(s.heap, s.left+1)
			}
			if !yield(all) {
				return
			}
		}
	}
}

// shifted gives the coins that did not fit the layout back to the larger heap that a move leaves.
func (p Part) shifted(l layout) iter.Seq[[]Change] {
	return func(yield func([]Change) bool) {
		for move := range p.Rules.moves(l) {
			all := changes(move)
			larger := all[0].Left
			if all[0].Split != nil {
				larger = all[0].Split
			}
			larger.Add(larger, p.less(all[0].Heap, l.heaps[all[0].Heap]).Left)
			if !yield(all) {
				return
			}
		}
	}
}
