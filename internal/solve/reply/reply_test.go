package reply_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/solve/reply"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/internal/treetest"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

func randomProfile(r *rand.Rand, t *tree.Tree) *strategy.Profile {
	p := strategy.NewProfile(t)
	for s := range t.Decisions() {
		p.Choose(s, r.IntN(t.NumMoves(s)))
		if !t.Ranked() && r.IntN(4) == 0 {
			p.Mix(s, treetest.Rats(treetest.Distribution(r, t.NumMoves(s))))
		}
	}
	return p
}

func TestJudgeMatchesBruteForce(t *testing.T) {
	type class struct{ hidden, nash, perfect bool }
	seen := map[class]int{}
	for seed := range uint64(12_000) {
		shape := treetest.AnyShape(seed, 6)
		shape.Hidden = seed%7 > 1
		g := treetest.Random(seed, shape)
		if !g.PerfectRecall() {
			continue
		}
		profile := randomProfile(rand.New(rand.NewPCG(seed, 1)), g.Tree())
		plain := treetest.Plain(profile)
		values, err := strategy.Evaluate(t.Context(), profile)
		if err != nil || treetest.Written(values.Result(tree.Root)) != g.Result(plain) {
			t.Fatalf("seed %d: result = %v, %v, want %s", seed, values.Result(tree.Root), err, g.Result(plain))
		}
		verdict, err := reply.Judge(t.Context(), values, 100)
		got := class{!profile.Tree.PerfectInformation(), verdict.Deviation == nil, verdict.Lapses == 0}
		if want := (class{got.hidden, g.IsNash(g.Root, plain), g.IsSubgamePerfect(plain)}); err != nil || got != want {
			t.Fatalf("seed %d: verdict = %+v, %v, want %+v, for %v in %s", seed, got, err, want, plain, treetest.Describe(profile.Tree))
		}
		seen[got]++

		deviations := verdict.FirstLapses
		if d := verdict.Deviation; d != nil {
			if best := g.BestPayoff(g.Root, plain, int(d.Player)); d.After.Big().Cmp(best) != 0 {
				t.Fatalf("seed %d: the best reply gets %v, want %v", seed, d.After, best)
			}
			deviations = append(deviations, *d)
		}
		for _, d := range deviations {
			if gain := gainOf(g, plain, d); gain.Sign() <= 0 || !gain.Equal(d.After.Sub(d.Before)) {
				t.Fatalf("seed %d: %+v in fact gains %v", seed, d, gain)
			}
		}
	}
	for _, c := range []class{{false, false, false}, {false, true, false}, {false, true, true}, {true, false, false}, {true, true, false}, {true, true, true}} {
		if seen[c] < 10 {
			t.Errorf("only %d profiles were %+v", seen[c], c)
		}
	}
}

func gainOf(g *treetest.Game, profile treetest.Profile, d reply.Deviation) rat.Rat {
	changed := slices.Clone(profile)
	for _, change := range d.Changes {
		if s := g.Sets[change.Set]; s.Player == int(d.Player) {
			changed[s.ID] = treetest.Pure(change.Move, s.Moves)
		}
	}
	root := g.Nodes[d.Subgame]
	return rat.FromBig(root.Payoff(changed, int(d.Player))).Sub(rat.FromBig(root.Payoff(profile, int(d.Player))))
}
