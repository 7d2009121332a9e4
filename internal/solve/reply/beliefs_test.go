package reply_test

import (
	"math/big"
	"slices"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/solve/pure"
	"github.com/zermelo-solver/zermelo/internal/solve/reply"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/internal/treetest"
	"github.com/zermelo-solver/zermelo/rat"
)

// losses returns what each pure way for the mover to go on loses at each node of a set.
func losses(g *treetest.Game, profile treetest.Profile, s *treetest.Set) (all [][]rat.Rat) {
	for other := range g.Deviations(profile, s.Player) {
		all = append(all, nil)
		for _, n := range s.Nodes {
			all[len(all)-1] = append(all[len(all)-1], rat.FromBig(new(big.Rat).Sub(n.Payoff(profile, s.Player), n.Payoff(other, s.Player))))
		}
	}
	return all
}

func supports(belief []rat.Rat, losses [][]rat.Rat) bool {
	return !slices.ContainsFunc(losses, func(loss []rat.Rat) bool { return rat.Dot(belief, loss).Sign() < 0 })
}

// firstNodeRange returns the supporting probabilities of the first of one or two
// nodes that are 0, 1, or where some loss changes sign. The extremes are among them.
func firstNodeRange(losses [][]rat.Rat) (found []rat.Rat) {
	tries := []rat.Rat{rat.Int(1)}
	for _, loss := range losses {
		if len(loss) == 2 && loss[0].Sign()*loss[1].Sign() < 0 {
			tries = append(tries, loss[1].Quo(loss[1].Sub(loss[0])))
		}
	}
	if len(losses[0]) == 2 {
		tries = append(tries, rat.Rat{})
	}
	return slices.DeleteFunc(tries, func(p rat.Rat) bool { return !supports([]rat.Rat{p, rat.Int(1).Sub(p)}[:len(losses[0])], losses) })
}

func TestAssessMatchesTheDefinition(t *testing.T) {
	var held, failed, ranged int
	for seed := range uint64(1200) {
		g := treetest.Random(seed, treetest.Shape{Inner: 7, Spread: 6, Chance: true, Recall: true})
		census, _ := pure.Nash(t.Context(), g.Tree(), pure.Bounds{Limit: 4, Budget: 1000})
		for _, moves := range census.Listed {
			values, _ := strategy.Evaluate(t.Context(), moves.Profile(g.Tree()))
			profile := treetest.Plain(values.Profile)
			a, err := reply.Assess(t.Context(), values, 100)
			if err != nil {
				t.Fatal(err)
			}
			if !a.Holds() {
				failed++
				if s := g.Sets[a.Unsupported]; len(s.Nodes) <= 2 && len(firstNodeRange(losses(g, profile, s))) > 0 {
					t.Fatalf("seed %d: set %d has a supporting belief", seed, s.ID)
				}
				continue
			}
			held++
			for _, s := range g.Sets {
				if s.Player >= 0 && len(s.Nodes) == 1 && len(firstNodeRange(losses(g, profile, s))) == 0 {
					t.Fatalf("seed %d: the mover gains at set %d", seed, s.ID)
				}
			}
			for _, b := range a.Beliefs {
				ranged += checkBelief(t, seed, g, profile, b)
			}
		}
	}
	if held < 100 || failed < 100 || ranged < 10 {
		t.Errorf("%d held, %d failed, and %d had a range", held, failed, ranged)
	}
}

func checkBelief(t *testing.T, seed uint64, g *treetest.Game, profile treetest.Profile, b reply.Belief) (ranged int) {
	t.Helper()
	all, reach := losses(g, profile, g.Sets[b.Set]), []rat.Rat{}
	var total rat.Rat
	for _, n := range g.Sets[b.Set].Nodes {
		reach = append(reach, rat.FromBig(n.Reach(profile)))
		total = total.Add(reach[len(reach)-1])
	}
	byBayes := slices.EqualFunc(reach, b.Probabilities, func(r, p rat.Rat) bool { return r.Equal(p.Mul(total)) })
	if !reply.IsDistribution(b.Probabilities) || !supports(b.Probabilities, all) || !byBayes || b.OnPath == total.IsZero() {
		t.Fatalf("seed %d: %+v does not support the profile, or goes against Bayes' rule", seed, b)
	}
	if b.OnPath || len(b.Nodes) > 2 {
		return 0
	}
	want := firstNodeRange(all)
	if !b.Least[0].Equal(slices.MinFunc(want, rat.Rat.Cmp)) || !b.Most[0].Equal(slices.MaxFunc(want, rat.Rat.Cmp)) {
		t.Fatalf("seed %d: got %v to %v, want the range of %v", seed, b.Least[0], b.Most[0], want)
	}
	return b.Least[0].Sign()
}
