package transform_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/tabletest"
	"github.com/zermelo-solver/zermelo/internal/transform"
	"github.com/zermelo-solver/zermelo/internal/treetest"
	"github.com/zermelo-solver/zermelo/rat"
)

// reachable reports whether a player's own moves leave a way to some node of a set.
func reachable(s *treetest.Set, profile treetest.Profile) bool {
	return slices.ContainsFunc(s.Nodes, func(n *treetest.Node) bool {
		for ; n.Parent != nil; n = n.Parent {
			if above := n.Parent.Set; above.Player == s.Player && profile[above.ID][slices.Index(n.Parent.Children, n)].Sign() == 0 {
				return false
			}
		}
		return true
	})
}

func TestEachProfileHasItsCell(t *testing.T) {
	for seed := range uint64(600) {
		shape := treetest.AnyShape(seed/6, 7)
		shape.Hidden, shape.Recall = seed%3 == 0, seed%3 == 1
		g, reduced := treetest.Random(seed, shape), seed%2 == 0
		form, err := transform.StrategicForm(t.Context(), g.Tree(), reduced)
		if err != nil {
			t.Fatal(err)
		}
		met := map[string]bool{}
		for profile := range g.PureProfiles() {
			picks := make([]int, g.Players)
			for p, sets := range form.Sets {
				moves := slices.Repeat([]int32{transform.RuledOut}, len(sets))
				for i, s := range sets {
					if !reduced || reachable(g.Sets[s], profile) {
						moves[i] = int32(slices.IndexFunc(treetest.Rats(profile[s]), rat.Int(1).Equal))
					}
				}
				picks[p] = slices.IndexFunc(form.Strategies[p], func(other []int32) bool { return slices.Equal(moves, other) })
			}
			c := form.Table.Cell(picks...)
			got := fmt.Sprint(form.Table.Payoffs(c))
			if g.Ranked {
				got = form.Tree.OutcomeName(form.Outcomes[c])
			}
			if got != g.Result(profile) {
				t.Fatalf("seed %d: cell %v has %s, want %s", seed, picks, got, g.Result(profile))
			}
			met[fmt.Sprint(picks)] = true
		}
		if len(met) != form.Table.NumCells() {
			t.Fatalf("seed %d: %d cells, want %d", seed, form.Table.NumCells(), len(met))
		}
	}
}

func TestRepeatHidesOnlyTheRoundInPlay(t *testing.T) {
	twice, err := transform.Repeat(t.Context(), tabletest.Of("4,0 0,8", 1, 2), 2, rat.New(1, 4))
	const want = "P0{s0:P1{s0:P0{s0:P1{s0:[5 0] s1:[4 2]}} s1:P0{s0:P1{s0:[1 8] s1:[0 10]}}}}"
	if err != nil || treetest.Describe(twice) != want {
		t.Errorf("got %s, %v", treetest.Describe(twice), err)
	}
	for seed := range uint64(30) {
		game := tabletest.Random(seed, 100, tabletest.Shape(seed, 1+int(seed%3), 3)...)
		once, _ := transform.Repeat(t.Context(), game, 1, rat.Int(1))
		form, _ := transform.StrategicForm(t.Context(), once, false)
		for c := range game.CellsOf(0, game.NumStrategies(0)-1) {
			if form.Table.NumCells() != game.NumCells() || fmt.Sprint(form.Table.Payoffs(c)) != fmt.Sprint(game.Payoffs(c)) {
				t.Fatalf("seed %d: %s came back as %s", seed, tabletest.Describe(game), tabletest.Describe(form.Table))
			}
		}
	}
}
