package dfpn

import (
	"context"
	"errors"
	"slices"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/oracle"
)

// ErrDistance is the answer to a question about distance: a proof need not be a shortest one.
var ErrDistance = errors.New("proof-number search finds outcomes, not distances")

// New returns an oracle for rules in which no position comes twice. They must be a [game.Encoder]
// with keys of at most 127 bytes. It uses [game.Symmetric], and [game.Adviser] if they are [game.Layered].
//
// One search asks whether the mover can win, and if not, a second whether the mover can draw.
// The answer to [oracle.Question.Distance] is [ErrDistance].
func New[P comparable](rules game.Rules[P], res oracle.Resources) oracle.Oracle[P] {
	encoder, ok := rules.(game.Encoder[P])
	if !ok || encoder.KeySize() > maxKeySize {
		return refusal[P]{}
	}
	switch encoder.KeySize()/8 + 1 {
	case 1:
		return newSolver[P, [1]uint64](rules, encoder, res)
	case 2:
		return newSolver[P, [2]uint64](rules, encoder, res)
	case 3:
		return newSolver[P, [3]uint64](rules, encoder, res)
	case 4, 5:
		return newSolver[P, [5]uint64](rules, encoder, res)
	}
	return newSolver[P, [16]uint64](rules, encoder, res)
}

type refusal[P comparable] struct{}

func (refusal[P]) Solve(context.Context, P, oracle.Question) (oracle.Verdict[P], error) {
	return oracle.Verdict[P]{}, fault.New("proof-number search needs rules that write positions as keys of at most %d bytes", maxKeySize).
		WithHint("implement game.Encoder")
}

type solver[P comparable, K key] struct {
	*goals[P, K]
	engine *Engine[K, struct{}]
}

func newSolver[P comparable, K key](rules game.Rules[P], encoder game.Encoder[P], res oracle.Resources) solver[P, K] {
	newExpander := func() Expander[K, struct{}] { return newGoals[P, K](rules, encoder) }
	return solver[P, K]{newGoals[P, K](rules, encoder), NewEngine(res, newExpander)}
}

func (s solver[P, K]) Solve(ctx context.Context, p P, q oracle.Question) (oracle.Verdict[P], error) {
	if q.Distance {
		return oracle.Verdict[P]{}, ErrDistance
	}
	moves, value, ended := oracle.Ended(s.rules, nil, p)
	if ended {
		return oracle.Verdict[P]{Value: value}, nil
	}
	for _, goal := range []aim{toWin, toDraw} {
		result, err := s.engine.Solve(ctx, s.encode(p, goal))
		switch {
		case err != nil:
			return oracle.Verdict[P]{}, oracle.Stopped(err, game.Loss, goal.outcome())
		case result.Won && q.Move:
			return s.withMove(ctx, p, moves, goal, result)
		case result.Won:
			return oracle.Verdict[P]{Value: oracle.ValueOf(goal.outcome(), 0)}, nil
		}
	}
	return oracle.Verdict[P]{Value: oracle.ValueOf(game.Loss, 0)}, nil
}

// withMove returns the verdict on a position whose goal is proved, with one of its moves that forces it.
func (s solver[P, K]) withMove(ctx context.Context, p P, moves []P, goal aim, result Result[K, struct{}]) (_ oracle.Verdict[P], err error) {
	if !result.HasBest {
		result, err = s.engine.Solve(ctx, s.encode(p, goal|unadvised))
		if err != nil {
			return oracle.Verdict[P]{}, oracle.Stopped(err, goal.outcome(), goal.outcome())
		}
	}
	// The search may have solved a twin of p, whose moves are twins of these.
	best := slices.IndexFunc(moves, func(next P) bool { return s.encode(next, goal.opposed()) == result.Best })
	if best < 0 {
		return oracle.Verdict[P]{}, fault.New("the rules' advice or symmetry promises a %v that no legal move keeps", goal.outcome())
	}
	return oracle.Verdict[P]{Value: oracle.ValueOf(goal.outcome(), 0), Best: moves[best], HasBest: true}, nil
}
