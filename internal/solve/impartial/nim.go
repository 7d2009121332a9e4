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
	movesIf := func(allowed func(size, value *big.Int) bool) movesTo {
		return func(heap int, value *big.Int) iter.Seq[[]heaps.Change] {
			return func(yield func([]heaps.Change) bool) {
				if allowed(part.Heaps[heap], value) {
					yield([]heaps.Change{{Heap: heap, Left: new(big.Int).Set(value)}})
				}
			}
		}
	}
	values := Values{
		Terms:   part.Heaps,
		after:   func(changes []heaps.Change) *big.Int { return changes[0].Left },
		movesTo: movesIf(func(size, value *big.Int) bool { return value.Cmp(size) < 0 }),
	}
	if poker, ok := part.Rules.(heaps.Poker); ok && part.HasMove() {
		values.additionsTo = movesIf(func(size, value *big.Int) bool {
			added := new(big.Int).Sub(value, size)
			return added.Sign() > 0 && added.Cmp(poker.Mover) <= 0
		})
	}
	return values
}
