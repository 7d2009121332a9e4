package proof_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/proof"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/tabletest"
	"github.com/zermelo-solver/zermelo/internal/transform"
	"github.com/zermelo-solver/zermelo/internal/treetest"
	"github.com/zermelo-solver/zermelo/rat"
)

func written[Line proof.Behaviour | proof.Mixture](t *testing.T, claim proof.Claim, lines []Line) string {
	t.Helper()
	var text strings.Builder
	if err := proof.Write(&text, claim, slices.Values(lines)); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

// spoiled returns a true proof with another claim, and with each line left out, repeated or not adding up.
func spoiled(text string) (texts []string) {
	lines := slices.Collect(strings.Lines(text))
	texts = append(texts, strings.NewReplacer(`"payoffs":["`, `"payoffs":["7","`, `"outcome":"`, `"outcome":"x`).Replace(text))
	for i := 1; i < len(lines); i++ {
		for _, instead := range []string{"", lines[i] + lines[i], strings.Replace(lines[i], `["`, `["1`, 1), strings.Replace(lines[i], `["`, `["0","`, 1)} {
			texts = append(texts, strings.Join(lines[:i], "")+instead+strings.Join(lines[i+1:], ""))
		}
	}
	return texts
}

func TestHiddenProofsHoldExactlyForSubgamePerfectProfiles(t *testing.T) {
	verdicts := map[bool]int{}
	for seed := range uint64(3000) {
		shape := treetest.AnyShape(seed, 6)
		shape.Recall = true
		g, r := treetest.Random(seed, shape), rand.New(rand.NewPCG(seed, 1))
		game := g.Tree()
		if game.PerfectInformation() {
			continue
		}
		var profile treetest.Profile
		var lines []proof.Behaviour
		for _, s := range g.Sets {
			profile = append(profile, s.Probabilities)
			if s.Player >= 0 {
				profile[s.ID] = treetest.Pure(r.IntN(s.Moves), s.Moves)
				if !g.Ranked && r.IntN(3) == 0 {
					profile[s.ID] = treetest.Distribution(r, s.Moves)
				}
				lines = append(lines, proof.Behaviour{Node: s.Nodes[r.IntN(len(s.Nodes))].ID, Probabilities: treetest.Rats(profile[s.ID])})
			}
		}
		text, want := written(t, worth(g, g.Root, profile), lines), g.IsSubgamePerfect(profile)
		verdicts[want]++
		if accepts(t, game, text) != want || want && slices.ContainsFunc(spoiled(text), func(text string) bool { return accepts(t, game, text) }) {
			t.Fatalf("seed %d: misjudged\n%sor a spoiled copy, for %s", seed, text, treetest.Describe(game))
		}
	}
	if verdicts[true] < 100 || verdicts[false] < 100 {
		t.Errorf("the verdicts were %v", verdicts)
	}
}

func TestTableProofsHoldExactlyForEquilibria(t *testing.T) {
	verdicts := map[bool]int{}
	for seed := range uint64(1000) {
		game, r := tabletest.Random(seed, 2, tabletest.Shape(seed, 1+int(seed%3), 3)...), rand.New(rand.NewPCG(seed, 1))
		holds := func(text string) bool {
			verdict, err := proof.CheckTable(t.Context(), game, source.Text{Body: text})
			return err == nil && verdict.Reason == ""
		}
		var mixtures [][]rat.Rat
		var lines []proof.Mixture
		for p, name := range game.Players() {
			mixtures = append(mixtures, treetest.Rats(treetest.Distribution(r, game.NumStrategies(p))))
			lines = append(lines, proof.Mixture{Player: name, Probabilities: mixtures[p]})
		}
		var claim proof.Claim
		for p := range mixtures {
			claim.Payoffs = append(claim.Payoffs, rat.FromBig(tabletest.Payoff(game, mixtures, p)))
		}
		text, want := written(t, claim, lines), tabletest.IsNash(game, mixtures)
		verdicts[want]++
		if holds(text) != want || want && slices.ContainsFunc(spoiled(text), holds) {
			t.Fatalf("seed %d: misjudged\n%sor a spoiled copy, for %s", seed, text, tabletest.Describe(game))
		}
	}
	if verdicts[true] < 100 || verdicts[false] < 100 {
		t.Errorf("the verdicts were %v", verdicts)
	}
}

// Matching pennies has one equilibrium, so no other payoffs have a proof.
func FuzzMixed(f *testing.F) {
	pennies := tabletest.Of("1,-1 -1,1  -1,1 1,-1", 2, 2)
	hidden, _ := transform.Repeat(f.Context(), pennies, 1, rat.Int(1))
	const claim, even = `{"zermelo_proof":1,"claim":{"payoffs":["0","0"]}}`, `"probabilities":["1/2","1/2"]}`
	f.Add(claim + "\n" + `{"player":"P0",` + even + "\n" + `{"player":"P1",` + even)
	f.Add(claim + "\n" + `{"node":0,` + even + "\n" + `{"node":4,` + even)
	f.Fuzz(func(t *testing.T, text string) {
		inTable, tableErr := proof.CheckTable(t.Context(), pennies, source.Text{Body: text})
		inTree, treeErr := proof.CheckTree(t.Context(), hidden, source.Text{Body: text})
		if tableErr == nil && inTable.Reason == "" && inTable.Claim.String() != "(0, 0)" || treeErr == nil && inTree.Reason == "" && inTree.Claim.String() != "(0, 0)" {
			t.Errorf("proved %v or %v", inTable.Claim, inTree.Claim)
		}
	})
}
