package backward_test

import (
	"fmt"
	"maps"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/solve/backward"
	"github.com/zermelo-solver/zermelo/internal/treetest"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

// plainTally counts the solutions below n by leaf, without any shortcut.
func plainTally(n *treetest.Node) map[*treetest.Node]*big.Int {
	if n.Set == nil {
		return map[*treetest.Node]*big.Int{n: big.NewInt(1)}
	}
	var below []map[*treetest.Node]*big.Int
	for _, child := range n.Children {
		below = append(below, plainTally(child))
	}
	tally := map[*treetest.Node]*big.Int{}
	for move := range below {
		for leaf, ways := range below[move] {
			ways = new(big.Int).Set(ways)
			for _, other := range slices.Concat(below[:move], below[move+1:]) {
				noBetter := new(big.Int)
				for rival, count := range other {
					if rival.Outcome.Payoffs[n.Set.Player].Cmp(leaf.Outcome.Payoffs[n.Set.Player]) <= 0 {
						noBetter.Add(noBetter, count)
					}
				}
				ways.Mul(ways, noBetter)
			}
			if ways.Sign() > 0 {
				tally[leaf] = ways
			}
		}
	}
	return tally
}

// One player makes most moves and hardly cares, so tallies grow long, and the
// others' rare moves then depend on each share's count.
func TestLongTalliesMatchAPlainCount(t *testing.T) {
	for seed := range uint64(600) {
		g, r := treetest.Random(seed, treetest.Shape{Inner: 60, Spread: 12}), rand.New(rand.NewPCG(seed, 1))
		for _, s := range g.Sets {
			if r.IntN(4) > 0 {
				s.Player = 0
			}
		}
		for _, o := range g.Outcomes {
			if r.IntN(10) > 0 {
				o.Payoffs[0].SetInt64(4)
			}
		}
		total, results := new(big.Int), map[string]bool{}
		for leaf, ways := range plainTally(g.Root) {
			total.Add(total, ways)
			results[fmt.Sprint(treetest.Rats(leaf.Outcome.Payoffs))] = true
		}
		c := must(must(backward.Solve(t.Context(), g.Tree())).TakeStarvedCensus(t.Context(), ample))
		got, _ := c.Count.Exact()
		if !got.Equal(rat.FromBig(new(big.Rat).SetInt(total))) ||
			!slices.Equal(slices.Sorted(slices.Values(written(c.Results))), slices.Sorted(maps.Keys(results))) {
			t.Fatalf("seed %d: %v profiles with %v, want %v with %v", seed, got, written(c.Results), total, results)
		}
	}
}

// B passes over 0 at the inner node. The 1 that A may add after that is one
// that B, at the root, would not accept.
func TestAnExtendedTallyKeepsItsRange(t *testing.T) {
	b := tree.NewBuilder("A", "B")
	for i, payoff := range []int64{3, 1, 0} {
		b.Decision(tree.Player(1-i%2), "stop", "pass")
		b.Leaf(rat.Int(0), rat.Int(payoff))
	}
	b.Decision(0, "a", "b", "c", "d")
	for payoff := range int64(4) {
		b.Leaf(rat.Int(0), rat.Int(5+payoff))
	}
	c := must(must(backward.Solve(t.Context(), must(b.Build()))).TakeCensus(t.Context(), ample, ample))
	if got := fmt.Sprint(written(c.Results)); got != "[[0 3] [0 5] [0 6] [0 7] [0 8]]" {
		t.Errorf("outcomes = %s", got)
	}
}
