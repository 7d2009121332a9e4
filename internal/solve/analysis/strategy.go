package analysis

import (
	"context"
	"errors"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/progress"
)

// Choice is a strategy's move at a position.
type Choice[P comparable] struct{ At, To P }

// Strategy returns a move for each position that a player can meet from start, whatever the
// opponent does, by which the player makes sure of a goal: a win, or at least a draw. The
// oracle must agree that this can be done. There may be at most budget choices.
func (a Analyst[P]) Strategy(ctx context.Context, start P, movesFirst bool, goal game.Outcome, budget int) ([]Choice[P], error) {
	b := &builder[P]{Analyst: a, goal: goal, budget: budget, chosen: map[P]bool{}, settled: map[P]bool{}, counter: progress.Count(ctx)}
	var err error
	if movesFirst {
		err = b.choose(ctx, start)
	} else {
		b.await(start)
	}
	for err == nil && len(b.path) > 0 {
		last := &b.path[len(b.path)-1]
		if len(last.replies) == 0 {
			b.settled[last.p], b.path = true, b.path[:len(b.path)-1]
			continue
		}
		reply := last.replies[0]
		last.replies = last.replies[1:]
		err = b.choose(ctx, reply)
	}
	return b.choices, err
}

// builder goes through the opponent's replies depth first.
type builder[P comparable] struct {
	Analyst[P]
	goal    game.Outcome
	budget  int
	choices []Choice[P]
	chosen  map[P]bool
	// settled holds each position left to the opponent, and whether all its replies are answered.
	settled map[P]bool
	path    []pending[P]
	counter *progress.Counter
}

type pending[P comparable] struct {
	p       P
	replies []P
}

func (b *builder[P]) await(p P) {
	if _, met := b.settled[p]; !met {
		replies, _, _ := oracle.Ended(b.Rules, nil, p)
		b.settled[p], b.path = false, append(b.path, pending[P]{p, replies})
	}
}

func (b *builder[P]) choose(ctx context.Context, p P) error {
	moves, _, ended := oracle.Ended(b.Rules, nil, p)
	switch {
	case ended || b.chosen[p]:
		return nil
	case len(b.choices) >= b.budget:
		return fault.OverBudget("the proof needs more moves", b.budget)
	}
	to, err := b.pick(ctx, p, moves)
	if err != nil {
		return err
	}
	b.chosen[p], b.choices = true, append(b.choices, Choice[P]{p, to})
	b.counter.Add("proof", 1)
	b.await(to)
	return ctx.Err()
}

// pick prefers a move that adds nothing to the proof. Such a move ends the path, and every
// other is the oracle's, so a winning strategy never circles.
func (b *builder[P]) pick(ctx context.Context, p P, moves []P) (P, error) {
	for _, next := range moves {
		if result, ended := b.Rules.Result(next); b.settled[next] || ended && -result >= b.goal {
			return next, nil
		}
	}
	verdict, err := b.Solve(ctx, p, true)
	if err == nil && !verdict.HasBest {
		err = errNoMove
	}
	return verdict.Best, err
}

var errNoMove = errors.New("a strategy has come to a lost position; this is a fault in Zermelo, or the rules break a promise")
