package explain

import (
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/solve/stochastic"
	"github.com/zermelo-solver/zermelo/rat"
)

// chanceText explains a game in which vertex 0 tosses for the marked vertex 1 or for 2.
// The vertices after those are dead ends.
func chanceText(t *testing.T, aim graph.Aim, probability string, deadEnds, limit int) string {
	t.Helper()
	p, _ := rat.Parse(probability)
	b := graph.NewBuilder(aim, "Ann", "Bob")
	b.Chance([]graph.Vertex{1, 2}, []rat.Rat{p, rat.Int(1).Sub(p)})
	if aim == graph.Safe {
		b.Mark()
	}
	b.Add(graph.First, 0, 1)
	b.Mark()
	b.Add(graph.First, 0, 2)
	for range deadEnds {
		b.Add(graph.First, 0)
	}
	b.SetStart(0)
	g, err := b.Build()
	if err != nil {
		t.Fatal(err)
	}
	s, err := stochastic.Solve(t.Context(), g)
	if err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	view := NewGraph(g, limit)
	view.Steps = true
	if err := view.Chance(s).WriteText(&text, false); err != nil {
		t.Fatal(err)
	}
	return strings.Join(strings.Fields(text.String()), " ")
}

func TestChanceGraph(t *testing.T) {
	for _, c := range []struct {
		aim             graph.Aim
		probability     string
		deadEnds, limit int
		want            string
	}{
		{graph.Reach, "1/4", 0, 9, "Value: 1/4 (0.25) for Ann, from vertex 0"},
		{graph.Reach, "1/3", 0, 9, "Value: 1/3 (≈0.333333) for Ann"},
		{graph.Reach, "0.99999999999999999999", 0, 9, "Value: ≈(1 - 1e-20) for Ann"},
		{graph.Reach, "1e-40", 0, 9, "--json gives every fraction in full"},
		{graph.Reach, "1/3", 0, 2, "That is 2 of 3 vertices"},
		{graph.Reach, "1/3", 1, 9, "A player who cannot move loses."},
		{graph.Reach, "1/3", stochastic.MostTraced, 9, "Its rounds are shown for a game of up to"},
		{graph.Reach, "0", 0, 9, "That settles every vertex."},
		{graph.Safe, "1/3", 0, 9, "Bob's chance 0 chance 1/3·v1 + 2/3·v2 2/3"},
	} {
		if got := chanceText(t, c.aim, c.probability, c.deadEnds, c.limit); !strings.Contains(got, c.want) {
			t.Errorf("%+v gives\n%s", c, got)
		}
	}
}
