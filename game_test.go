package zermelo

import (
	"io"
	"strings"
	"testing"
)

// riddle is a kind of game that answers no verb.
type riddle struct{}

func (riddle) name() string  { return "riddle" }
func (riddle) title() string { return "" }

func TestAKindWithoutAVerbGetsTheSharedRefusal(t *testing.T) {
	g, ctx := &Game{kind: riddle{}}, t.Context()
	_, info := g.Info(ctx)
	_, solve := g.Solve(ctx)
	_, profile := g.CheckProfile(ctx, "", strings.NewReader(""))
	_, proof := g.CheckProof(ctx, "", strings.NewReader(""))
	_, from := g.From("x")
	_, convert := g.Convert(t.Context(), io.Discard, "efg")
	for _, err := range []error{info, solve, profile, proof, from, convert} {
		if err == nil || !strings.Contains(err.Error(), "does not apply to this game, which is a riddle") {
			t.Errorf("error = %v, want the refusal", err)
		}
	}
}
