package dominance_test

import (
	"slices"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/solve/dominance"
	"github.com/zermelo-solver/zermelo/internal/tabletest"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
)

// dominates applies the definition to the cells that are left.
func dominates(t *table.Table, left [][]int, d dominance.Deletion, weak bool) bool {
	var signs []int
	for c := range t.CellsOf(d.Player, d.Strategy) {
		margin, isLeft := t.Payoff(c, d.Player).Neg(), true
		for p := range left {
			isLeft = isLeft && slices.Contains(left[p], t.Strategy(c, p))
		}
		for i, other := range d.By {
			margin = margin.Add(d.Weights[i].Mul(t.Payoff(t.With(c, d.Player, other), d.Player)))
		}
		if isLeft {
			signs = append(signs, margin.Sign())
		}
	}
	return slices.Min(signs) > 0 || weak && slices.Min(signs) == 0 && slices.Max(signs) > 0
}

// dominated tries every strategy, or every mixture of two in twelfths.
func dominated(t *table.Table, left [][]int, player, strategy int, rule dominance.Rule) bool {
	for _, a := range left[player] {
		for _, b := range left[player] {
			for share := int64(12); share == 12 || rule.Mixed && share > 0; share-- {
				d := dominance.Deletion{Player: player, Strategy: strategy, By: []int{a, b}, Weights: []rat.Rat{rat.New(share, 12), rat.New(12-share, 12)}}
				if dominates(t, left, d, rule.Weak) {
					return true
				}
			}
		}
	}
	return false
}

func missesOne(t *table.Table, left [][]int, deleted []dominance.Deletion, rule dominance.Rule) bool {
	for p := range left {
		for _, s := range left[p] {
			if !slices.ContainsFunc(deleted, func(d dominance.Deletion) bool { return d.Player == p && d.Strategy == s }) && dominated(t, left, p, s, rule) {
				return true
			}
		}
	}
	return false
}

func TestEachRoundDeletesTheDominatedStrategies(t *testing.T) {
	byMixtures := 0
	for seed := range uint64(800) {
		game := tabletest.Random(seed, 3+int64(seed%5), tabletest.Shape(seed, 2+int(seed%5/4), 4)...)
		rule := dominance.Rule{Weak: seed&1 > 0, Mixed: seed&2 > 0}
		r, err := dominance.Iterate(t.Context(), game, rule)
		if err != nil {
			t.Fatal(err)
		}
		// Undo the rounds from the last, after which nothing may be dominated.
		left := r.Left
		for deleted := []dominance.Deletion{}; ; {
			if missesOne(game, left, deleted, rule) {
				t.Fatalf("seed %d: a dominated strategy was kept in %v of %s", seed, left, tabletest.Describe(game))
			}
			if len(r.Deletions) == 0 {
				break
			}
			from := slices.IndexFunc(r.Deletions, func(d dominance.Deletion) bool { return d.Round == r.Deletions[len(r.Deletions)-1].Round })
			r.Deletions, deleted = r.Deletions[:from], r.Deletions[from:]
			for _, d := range deleted {
				left[d.Player] = append(left[d.Player], d.Strategy)
			}
			for _, d := range deleted {
				byMixtures += min(len(d.By)-1, 1)
				if !dominates(game, left, d, rule.Weak) || d.Strict != dominates(game, left, d, false) || len(d.By) > 1 && !rule.Mixed {
					t.Fatalf("seed %d: %+v is false in %v of %s", seed, d, left, tabletest.Describe(game))
				}
			}
		}
	}
	if byMixtures < 20 {
		t.Errorf("only %d deletions needed a mixture", byMixtures)
	}
}
