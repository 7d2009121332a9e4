package zermelo

import (
	"context"
	"fmt"
	"math/big"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/explain"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/movegraph"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/plain"
)

// FromRules returns the game that some rules describe. [Game.Solve] goes through
// every position that play can reach, so they must be no more than the [Budget].
func FromRules[P comparable](rules game.Rules[P]) *Game { return &Game{kind: rulesGame[P]{rules}} }

type rulesGame[P comparable] struct{ rules game.Rules[P] }

var _ interface {
	describer
	grundyFinder
} = rulesGame[int]{}

func (rulesGame[P]) name() string  { return positionKind }
func (rulesGame[P]) title() string { return "" }

func (g rulesGame[P]) positionName(p P) string {
	if namer, ok := g.rules.(game.Namer[P]); ok {
		return namer.Name(p)
	}
	return fmt.Sprint(p)
}

func (g rulesGame[P]) info(context.Context, options) (Answer, error) {
	a := newPositionInfo(g, firstAndSecond, func() *report.Document { return explain.RulesInfo(g.positionName(g.rules.Start())) })
	a.Impartial = g.impartial()
	return a, nil
}

func (g rulesGame[P]) impartial() bool {
	rules, ok := g.rules.(game.Impartial)
	return ok && rules.Impartial()
}

func (g rulesGame[P]) grundy(ctx context.Context, o options) (Answer, error) {
	switch {
	case !g.impartial():
		return nil, fault.New("a Grundy value needs rules that say that they are impartial").WithHint("see game.Impartial")
	case o.upTo != nil || o.period:
		return nil, notOneHeapGame("a game given by its rules")
	}
	answer, err := g.solve(ctx, o)
	if a, ok := answer.(*PositionSolution); ok && a.Grundy == nil {
		return nil, fault.New("a Grundy value needs play that always ends, with a loss for the player to move")
	}
	return answer, err
}

func (g rulesGame[P]) solve(ctx context.Context, o options) (Answer, error) {
	survey, err := plain.Explore(ctx, g.rules, o.budget)
	if err != nil {
		return nil, err
	}
	l := labelled{Labels: survey.Labels, name: func(v movegraph.Vertex) string { return g.positionName(survey.Positions[v]) }}
	l.moveName = l.name
	if namer, ok := g.rules.(game.MoveNamer[P]); ok {
		l.moveName = func(to movegraph.Vertex) string { return namer.MoveName(survey.Positions[0], survey.Positions[to]) }
	}
	f := l.finding(o)
	if g.impartial() && survey.LastMoveWins {
		f.Grundy = grundyOf(plain.Grundy(survey.Moves)[0])
	}
	return newPositionSolution(labelling, f, func() *report.Document {
		return explain.Labelled{Labels: l.Labels, Name: l.name, Limit: o.limit}.Solution(f, o.steps)
	}), nil
}

// labelling is the method of the three rules.
const labelling = "retrograde analysis"

func grundyOf(value int32) *big.Int {
	if value == plain.NoValue {
		return nil
	}
	return big.NewInt(int64(value))
}
