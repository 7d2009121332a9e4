package impartial

import (
	"iter"
	"math/big"

	"github.com/zermelo-solver/zermelo/internal/heaps"
)

// isNim reports whether each heap of a part is worth its size. That holds in Poker
// Nim because the winner can take back whatever is added, until the spare coins run out.
func isNim(part heaps.Part) bool {
	switch rules := part.Rules.(type) {
	case heaps.Nim, heaps.Poker:
		return true
	case heaps.Moore:
		return rules.Width == 1
	}
	return false
}

func nimValues(part heaps.Part) Values {
	spare := new(big.Int)
	if poker, ok := part.Rules.(heaps.Poker); ok && part.HasMove() {
		spare = poker.Mover
	}
	return Values{
		Terms: part.Heaps,
		after: func(changes []heaps.Change) *big.Int { return changes[0].Left },
		movesTo: func(heap int, value *big.Int) iter.Seq[[]heaps.Change] {
			return func(yield func([]heaps.Change) bool) {
				order := value.Cmp(part.Heaps[heap])
				if order < 0 || order > 0 && spare.Sign() > 0 && new(big.Int).Sub(value, part.Heaps[heap]).Cmp(spare) <= 0 {
					yield([]heaps.Change{{Heap: heap, Left: new(big.Int).Set(value)}})
				}
			}
		},
	}
}
