package zermelo_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo"
	"github.com/zermelo-solver/zermelo/internal/tabletest"
	"github.com/zermelo-solver/zermelo/internal/treetest"
	"github.com/zermelo-solver/zermelo/rat"
)

// anyGame is by turns a table, a tree with hidden moves, and any tree at all.
func anyGame(seed uint64) *zermelo.Game {
	if seed%3 == 0 {
		return zermelo.FromTable(tabletest.Random(seed, 1+int64(seed%11), tabletest.Shape(seed, 1+int(seed/3%3), 3)...))
	}
	shape := treetest.AnyShape(seed/3, int(seed%10))
	shape.Recall, shape.Hidden = seed%3 == 1, seed%7 == 0
	return zermelo.FromTree(treetest.Random(seed, shape).Named(treetest.Awkward(seed)))
}

func reply[A zermelo.Answer](answer A, err error) (zermelo.Answer, error) { return answer, err }

// Each question gets an answer that can be written, or a refusal with its cause.
func TestEveryQuestionOfEveryGame(t *testing.T) {
	ctx := t.Context()
	for seed := range uint64(300) {
		g := anyGame(seed)
		if seed%5 == 0 {
			g = must(g.StrategicForm(ctx, zermelo.Reduced()))
		}
		limit := zermelo.Limit([]int{0, 1, 100, 100}[seed%4])
		for i, question := range []func() (zermelo.Answer, error){
			func() (zermelo.Answer, error) { return g.Info(ctx, limit) },
			func() (zermelo.Answer, error) { return g.Solve(ctx, zermelo.All(), zermelo.Steps(), limit) },
			func() (zermelo.Answer, error) { return g.Nash(ctx, limit) },
			func() (zermelo.Answer, error) { return g.Nash(ctx, zermelo.One(), limit) },
			func() (zermelo.Answer, error) { return g.Nash(ctx, zermelo.Pure(), limit) },
			func() (zermelo.Answer, error) { return g.Nash(ctx, zermelo.Pure(), zermelo.Reduced(), limit) },
			func() (zermelo.Answer, error) { return g.Nash(ctx, zermelo.Approx(rat.New(1, 100)), limit) },
			func() (zermelo.Answer, error) { return reply(g.Tabulate(ctx, limit)) },
			func() (zermelo.Answer, error) {
				return reply(g.Dominance(ctx, zermelo.WeakDominance(), zermelo.Steps(), zermelo.Reduced(), limit))
			},
			func() (zermelo.Answer, error) { return reply(g.Maximin(ctx, zermelo.Reduced())) },
			func() (zermelo.Answer, error) { return reply(g.Correlated(ctx, zermelo.Reduced())) },
		} {
			answer, err := question()
			if e, ok := errors.AsType[*zermelo.Error](err); ok && (strings.Contains(e.Message, "perfect recall") || strings.Contains(e.Message, "only rankings")) {
				continue
			}
			if err != nil || strings.Contains(text(answer), "%!") || strings.Contains(string(must(json.Marshal(answer))), "null") {
				t.Fatalf("seed %d, question %d: %v\n%s\n%s", seed, i, err, must(json.Marshal(answer)), text(answer))
			}
		}
	}
}

func TestEveryListedEquilibriumPassesItsCheck(t *testing.T) {
	ctx, checked := t.Context(), 0
	for seed := range uint64(300) {
		g := anyGame(seed)
		for _, options := range [][]zermelo.Option{{zermelo.Limit(5)}, {zermelo.Pure(), zermelo.Limit(5)}, {zermelo.Pure(), zermelo.Reduced(), zermelo.Limit(5)}} {
			answer, err := g.Nash(ctx, options...)
			if err != nil || !answer.(*zermelo.Equilibria).Exact {
				continue
			}
			list := answer.(*zermelo.Equilibria)
			lines := strings.Split(written(list.WriteGambit).String(), "\n")
			for i, e := range list.Equilibria {
				for _, profile := range []string{lines[i], string(must(json.Marshal(e)))} {
					verdict, err := g.CheckProfile(ctx, "p", strings.NewReader(profile))
					if err != nil || !verdict.Holds() {
						t.Fatalf("seed %d: %s: %v", seed, profile, err)
					}
					if c, ok := verdict.(*zermelo.TreeProfileCheck); ok && e.SubgamePerfect != nil && (c.SubgamePerfect != *e.SubgamePerfect || c.PerfectBayesian != *e.PerfectBayesian) {
						t.Fatalf("seed %d: %s is marked otherwise than check has it", seed, profile)
					}
					text(verdict)
					checked++
				}
			}
		}
	}
	if checked < 1000 {
		t.Errorf("only %d were checked", checked)
	}
}
