package zermelo_test

import (
	"context"
	"errors"
	"io"
	"strings"
	"sync"
	"testing"

	"github.com/zermelo-solver/zermelo"
	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/ruletest"
	"github.com/zermelo-solver/zermelo/internal/stoptest"
)

// chain is a position as raw bytes, from which a move drops one.
type chain string

func (c chain) Start() string                             { return string(c) }
func (chain) AppendMoves(dst []string, p string) []string { return append(dst, p[1:]) }
func (chain) Result(p string) (game.Outcome, bool)        { return game.Loss, p == "" }

type namelessChain struct{ chain }

func (namelessChain) Name(string) string { return "a chain" }

func TestAProofSurvivesAnyNames(t *testing.T) {
	g := zermelo.FromRules[string](chain("\xff\xfe\xfd\xfc\xfb"))
	if _, lines := proofOf(t, g); !checkLines(t, g, lines...).Valid {
		t.Errorf("the proof is refused:\n%s", lines)
	}
	if _, err := zermelo.FromRules[string](namelessChain{"abc"}).Solve(t.Context(), zermelo.Prove()); err == nil {
		t.Error("positions of one name have a proof")
	}
}

func TestAStrongSolutionPastTheMemoryHasNoDatabase(t *testing.T) {
	for _, g := range []*zermelo.Game{
		must(zermelo.Load(t.Context(), "connect4:5x4")), must(zermelo.Load(t.Context(), "chomp 12x13 5")), zermelo.FromRules(halving(100_000)),
	} {
		answer, err := g.Solve(t.Context(), zermelo.Strong(), zermelo.Memory(1<<16))
		if e, ok := errors.AsType[*zermelo.Error](err); !ok || !e.Limit || !strings.Contains(e.Hint, "--memory") {
			t.Fatalf("the error is %v", err)
		}
		if answer.(*zermelo.PositionSolution).WriteDatabase(t.Context(), io.Discard) == nil {
			t.Error("an unfinished solution was saved")
		}
	}
}

// stuck waits in its moves until it is told to go on.
type stuck struct {
	ruletest.Slope
	entered func()
	goOn    chan struct{}
}

func (s stuck) AppendMoves(dst []int, p int) []int {
	s.entered()
	<-s.goOn
	return s.Slope.AppendMoves(dst, p)
}

func TestAQuestionThatWaitsItsTurnCanBeStopped(t *testing.T) {
	slope, entered := ruletest.Slope{Maze: ruletest.Maze{Moves: [][]int{0: {4}, 4: nil}}}, make(chan struct{})
	rules, reuse := stuck{slope, sync.OnceFunc(func() { close(entered) }), make(chan struct{})}, zermelo.Reuse()
	var first sync.WaitGroup
	first.Go(func() { _, _ = zermelo.FromRules[int](rules).Solve(t.Context(), reuse) })
	<-entered
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := zermelo.FromRules[int](slope).Solve(ctx, reuse); !errors.Is(err, context.Canceled) {
		t.Errorf("the second question gives %v", err)
	}
	close(rules.goOn)
	first.Wait()
}

func TestHexKnowsItsOutcomeBeforeItsDistance(t *testing.T) {
	g, outcomeAlone := must(zermelo.Load(t.Context(), "hex:4 b3")), false
	for looks := 0; ; looks += 1 + looks/4 {
		answer, err := g.Solve(stoptest.After(t.Context(), looks), zermelo.Distance(), zermelo.Threads(1))
		if err == nil {
			break
		}
		s := answer.(*zermelo.PositionSolution)
		outcomeAlone = outcomeAlone || s.Level == zermelo.LevelWeak && *s.Outcome == game.Loss && s.Plies == nil
	}
	if !outcomeAlone {
		t.Error("no stopped answer had the outcome")
	}
}
