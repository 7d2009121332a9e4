package impartial

import (
	"context"
	"iter"
	"math"
	"math/big"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/heaps"
	"github.com/zermelo-solver/zermelo/internal/solve/grundy"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// octal has the Grundy values of heaps of any size that its sequence covers.
type octal struct {
	code     heaps.Code
	sequence *grundy.Sequence
}

func (s *Solver) octalValues(ctx context.Context, rules heaps.Octal, sizes []*big.Int) (Values, error) {
	if s.sequences[rules.Typed] == nil {
		s.sequences[rules.Typed] = grundy.New(rules.Code)
	}
	g := octal{rules.Code, s.sequences[rules.Typed]}
	if err := g.reach(ctx, heaps.Clamp(slices.MaxFunc(sizes, (*big.Int).Cmp)), s.budget); err != nil {
		return Values{}, err
	}
	values := Values{Sequence: g.sequence, Terms: make([]*big.Int, len(sizes))}
	for i, size := range sizes {
		values.Terms[i] = g.value(size)
	}
	values.after = func(changes []heaps.Change) *big.Int {
		value := g.value(changes[0].Left)
		if changes[0].Split != nil {
			value.Xor(value, g.value(changes[0].Split))
		}
		return value
	}
	values.movesTo = func(heap int, value *big.Int) iter.Seq[[]heaps.Change] {
		return func(yield func([]heaps.Change) bool) {
			for take := range g.code.Takes() {
				rest := new(big.Int).Sub(sizes[heap], big.NewInt(int64(take.Amount)))
				if rest.Sign() < 0 {
					return
				}
				for left, split := range g.remains(rest, take.Leaves, heaps.Clamp(value)) {
					if !yield([]heaps.Change{{Heap: heap, Left: left, Split: split}}) {
						return
					}
				}
			}
		}
	}
	return values, nil
}

// What a budget allows for each of its steps: heaps to work out, and moves to try.
const (
	heapsEach = 100
	movesEach = 10_000
)

// reach extends the sequence until it covers a heap, or the budget is spent.
func (g octal) reach(ctx context.Context, heap, budget int) error {
	for tried := 0.0; ; {
		computed := g.sequence.Computed()
		if _, proved := g.sequence.Period(); proved || heap < computed {
			return nil
		}
		splits := computed / 2
		if sparse, ok := g.sequence.Sparse(); ok {
			splits = min(splits, sparse.Rare)
		}
		next := min(heap, computed+computed/4)
		tried += float64(next+1-computed) * float64(len(g.code.Shrink)+len(g.code.Split)*splits)
		if tried > float64(budget)*movesEach || next/heapsEach > budget {
			return fault.OverBudget("no period is proved by heap "+words.Number(computed-1)+", and the heaps after it take more", budget)
		}
		if err := g.sequence.Prove(ctx, next); err != nil {
			return err
		}
	}
}

func (g octal) value(size *big.Int) *big.Int { return big.NewInt(int64(g.sequence.At(g.alike(size)))) }

// alike returns an int that stands for a heap: the heap itself, or a great one in
// the same place of the period, from which any split that matters can be taken.
func (g octal) alike(size *big.Int) int {
	const great = math.MaxInt / 2
	if heaps.Clamp(size) <= great {
		return heaps.Clamp(size)
	}
	period, _ := g.sequence.Period()
	excess := new(big.Int).Sub(size, big.NewInt(great))
	return great + int(excess.Mod(excess, big.NewInt(int64(period.Length))).Int64())
}

// remains yields the ways to leave rest coins as some heaps that are worth value.
func (g octal) remains(rest *big.Int, leaves, value int) iter.Seq2[*big.Int, *big.Int] {
	return func(yield func(left, split *big.Int) bool) {
		n := g.alike(rest)
		if leaves < 2 {
			if leaves == min(n, 1) && g.sequence.At(n) == value {
				yield(rest, nil)
			}
			return
		}
		// Past the preperiod the splits repeat, so a period without one is the end.
		period, periodic := g.sequence.Period()
		last := period.Start
		for left := 1; left <= n/2 && (!periodic || left <= last+period.Length); left++ {
			if g.sequence.At(left)^g.sequence.At(n-left) != value {
				continue
			}
			last = max(last, left)
			smaller := big.NewInt(int64(left))
			if !yield(smaller, new(big.Int).Sub(rest, smaller)) {
				return
			}
		}
	}
}
