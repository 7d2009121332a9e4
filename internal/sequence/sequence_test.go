package sequence_test

import (
	"context"
	"errors"
	"iter"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/sequence"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/internal/tabletest"
	"github.com/zermelo-solver/zermelo/internal/treetest"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

// games yields random trees with perfect recall, and their seeds.
func games(seeds uint64) iter.Seq2[uint64, *treetest.Game] {
	return func(yield func(uint64, *treetest.Game) bool) {
		for seed := range seeds {
			g := treetest.Random(seed, treetest.Shape{Inner: int(seed % 9), Spread: 5, Chance: true, Hidden: true, InnerPayoffs: seed%5 == 0})
			if g.PerfectRecall() && !yield(seed, g) {
				return
			}
		}
	}
}

func formOf(t *testing.T, g *treetest.Game) *sequence.Form {
	t.Helper()
	f, err := sequence.OfTree(t.Context(), g.Tree())
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func randomProfile(seed uint64, f *sequence.Form) sequence.Profile {
	r, p := rand.New(rand.NewPCG(seed, 1)), make(sequence.Profile, len(f.Sides))
	for side, s := range f.Sides {
		p[side] = []rat.Rat{rat.Int(1)}
		for _, set := range s.Sets {
			p[side] = append(p[side], treetest.Rats(treetest.Distribution(r, set.End-set.First))...)
		}
	}
	return p
}

// plain returns p for the brute force, with the first move at any set outside f.
func plain(g *treetest.Game, f *sequence.Form, p sequence.Profile) treetest.Profile {
	profile := strategy.NewProfile(g.Tree())
	f.Copy(profile, p)
	return treetest.Plain(profile)
}

func TestValueAndGainsMatchBruteForce(t *testing.T) {
	var bySides [4]int
	for seed, g := range games(4000) {
		f := formOf(t, g)
		p := randomProfile(seed, f)
		profile := plain(g, f, p)
		for player, got := range f.Value(p) {
			if want := g.Root.Payoff(profile, player); got.Big().Cmp(want) != 0 {
				t.Fatalf("seed %d: player %d expects %v, want %v", seed, player, got, want)
			}
		}
		for side, got := range f.Gains(p) {
			player := f.Sides[side].Player
			if want := new(big.Rat).Sub(g.BestPayoff(g.Root, profile, player), g.Root.Payoff(profile, player)); got.Big().Cmp(want) != 0 {
				t.Fatalf("seed %d: player %d gains %v, want %v", seed, player, got, want)
			}
		}
		bySides[len(f.Sides)]++
	}
	if slices.Min(bySides[:]) < 20 {
		t.Errorf("games by their number of sides = %v, want more of each", bySides)
	}
}

func TestTablesMatchBruteForce(t *testing.T) {
	for seed := range uint64(300) {
		game := tabletest.Random(seed, 9, tabletest.Shape(seed, 1+int(seed%4), 3)...)
		f := sequence.OfTable(game)
		p := randomProfile(seed, f)
		for player, got := range f.Value(p) {
			if want := tabletest.Payoff(game, p.Mixtures(), player); got.Big().Cmp(want) != 0 {
				t.Fatalf("seed %d: player %d expects %v, want %v", seed, player, got, want)
			}
		}
		if got, want := slices.MaxFunc(f.Gains(p), rat.Rat.Cmp), tabletest.Regret(game, p.Mixtures()); got.Big().Cmp(want) != 0 {
			t.Fatalf("seed %d: the largest gain is %v, want %v", seed, got, want)
		}
	}
}

func TestFromPlansKeepsThePlansAndIsBestOffThem(t *testing.T) {
	for seed, g := range games(2000) {
		f := formOf(t, g)
		p := randomProfile(seed, f)
		plans := make([][]rat.Rat, len(p))
		for side, s := range f.Sides {
			plans[side] = s.Plan(p[side])
		}
		back := f.FromPlans(plans)
		profile := plain(g, f, back)
		if got, want := g.Result(profile), g.Result(plain(g, f, p)); got != want {
			t.Fatalf("seed %d: result = %s, want %s", seed, got, want)
		}
		for side, s := range f.Sides {
			if got := s.Plan(back[side]); !slices.EqualFunc(got, plans[side], rat.Rat.Equal) {
				t.Fatalf("seed %d: plan = %v, want %v", seed, got, plans[side])
			}
			for _, set := range s.Sets {
				if plans[side][set.Parent].IsZero() && !isBestAt(g, profile, g.Sets[set.ID]) {
					t.Fatalf("seed %d: %v is not best at set %d", seed, profile[set.ID], set.ID)
				}
			}
		}
	}
}

// isBestAt reports whether no move at s would pay more, if its player led there.
func isBestAt(g *treetest.Game, profile treetest.Profile, s *treetest.Set) bool {
	profile = slices.Clone(profile)
	for n := s.Nodes[0]; n.Parent != nil; n = n.Parent {
		if above := n.Parent.Set; above.Player == s.Player {
			profile[above.ID] = treetest.Pure(slices.Index(n.Parent.Children, n), above.Moves)
		}
	}
	now := g.Root.Payoff(profile, s.Player)
	for move := range s.Moves {
		profile[s.ID] = treetest.Pure(move, s.Moves)
		if g.Root.Payoff(profile, s.Player).Cmp(now) > 0 {
			return false
		}
	}
	return true
}

func TestStagesAreWorthWhatTheirSubgamesAre(t *testing.T) {
	cuts := 0
	for seed, g := range games(2000) {
		game := g.Tree()
		subgames := game.Subgames()
		for _, root := range subgames {
			f, ends, err := sequence.OfStage(t.Context(), game, root, func(v tree.Node) bool { return slices.Contains(subgames, v) })
			if err != nil {
				t.Fatal(err)
			}
			p := randomProfile(seed, f)
			profile := plain(g, f, p)
			for end, v := range ends {
				if !game.IsLeaf(v) {
					f.Pay(end, worth(g, profile, v))
					cuts++
				}
			}
			if got, want := f.Value(p), worth(g, profile, root); !slices.EqualFunc(got, want, rat.Rat.Equal) {
				t.Fatalf("seed %d: the stage at node %d is worth %v, want %v", seed, root, got, want)
			}
		}
	}
	if cuts < 100 {
		t.Errorf("only %d stages ended in a subgame", cuts)
	}
}

// worth returns what each player expects at v, with what was paid above it.
func worth(g *treetest.Game, profile treetest.Profile, v tree.Node) (payoffs []rat.Rat) {
	for player := range g.Players {
		sum := g.Nodes[v].Payoff(profile, player)
		for n := g.Nodes[v].Parent; n != nil; n = n.Parent {
			if n.Outcome != nil {
				sum.Add(sum, n.Outcome.Payoffs[player])
			}
		}
		payoffs = append(payoffs, rat.FromBig(sum))
	}
	return payoffs
}

func TestOpposedMatchesTheLeaves(t *testing.T) {
	seen := map[bool]int{}
	for seed, g := range games(4000) {
		f := formOf(t, g)
		if len(f.Sides) != 2 {
			if f.Opposed() {
				t.Fatalf("seed %d: %d sides are opposed", seed, len(f.Sides))
			}
			continue
		}
		first, second := f.Sides[0].Player, f.Sides[1].Player
		for _, o := range g.Outcomes[seed%2:] {
			o.Payoffs[second].Sub(big.NewRat(7, 3), o.Payoffs[first])
		}
		sums := map[string]bool{}
		for _, n := range g.Nodes {
			if n.Set == nil && isPossible(n) {
				payoffs := worth(g, nil, tree.Node(n.ID))
				sums[payoffs[first].Add(payoffs[second]).String()] = true
			}
		}
		got := formOf(t, g).Opposed()
		if got != (len(sums) == 1) {
			t.Fatalf("seed %d: Opposed = %v, but the sums are %v", seed, got, sums)
		}
		seen[got]++
	}
	if seen[true] < 50 || seen[false] < 50 {
		t.Errorf("verdicts = %v, want more of each", seen)
	}
}

func isPossible(n *treetest.Node) bool {
	for ; n.Parent != nil; n = n.Parent {
		if s := n.Parent.Set; s.Player < 0 && s.Probabilities[slices.Index(n.Parent.Children, n)].Sign() == 0 {
			return false
		}
	}
	return true
}

func TestOfTreeStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := sequence.OfTree(ctx, treetest.Random(1, treetest.AnyShape(1, 5)).Tree()); !errors.Is(err, context.Canceled) {
		t.Errorf("err = %v, want %v", err, context.Canceled)
	}
}
