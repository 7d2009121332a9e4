// Package analysis draws from an oracle what people ask of a position: its best moves,
// the answer to each move, a line of best play, and a whole strategy.
package analysis

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/oracle"
)

// Analyst asks an oracle about the positions of one game.
type Analyst[P comparable] struct {
	Rules  game.Rules[P]
	Oracle oracle.Oracle[P]
	// Timed has every question ask for the distance.
	Timed bool
}

// Solve asks for the value of p, and perhaps a best move. What an error knows of p is
// dropped, since a caller would take it to be about the position that it began with.
func (a Analyst[P]) Solve(ctx context.Context, p P, move bool) (oracle.Verdict[P], error) {
	verdict, err := a.Oracle.Solve(ctx, p, oracle.Question{Distance: a.Timed, Move: move})
	if partial, ok := errors.AsType[*oracle.PartialError](err); ok {
		err = partial.Err
	}
	return verdict, err
}

// Option is a move, and what comes of it.
type Option[P comparable] struct {
	To P
	// Value is for the player who makes the move.
	Value oracle.Value
	// Reply is the opponent's best move, if it was asked for and keeps a win or a draw.
	Reply    P
	HasReply bool
}

// Options values the moves from p in their order. If it is stopped, it returns those so far.
func (a Analyst[P]) Options(ctx context.Context, p P, replies bool) (options []Option[P], err error) {
	moves, _, _ := oracle.Ended(a.Rules, nil, p)
	symmetry, symmetric := a.Rules.(game.Symmetric[P])
	known := map[P]oracle.Value{}
	for _, next := range moves {
		twin := next
		if symmetric && !replies {
			twin = symmetry.Canonical(next)
		}
		value, ok := known[twin]
		verdict := oracle.Verdict[P]{Value: value}
		if !ok || replies {
			verdict, err = a.Solve(ctx, next, replies)
		}
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return options, err
		}
		known[twin] = verdict.Value
		options = append(options, Option[P]{next, verdict.Value.Before(), verdict.Best, verdict.HasBest})
	}
	return options, nil
}

// Keeping returns the moves from p that keep an outcome: in their order, or if timed the fastest
// first. If it is stopped, it returns those so far.
func (a Analyst[P]) Keeping(ctx context.Context, p P, outcome game.Outcome) (moves []P, err error) {
	options, err := a.Options(ctx, p, false)
	if a.Timed {
		slices.SortStableFunc(options, func(x, y Option[P]) int { return cmp.Compare(y.Value, x.Value) })
	}
	listed := map[P]bool{}
	for _, option := range options {
		if option.Value.Outcome() == outcome && !listed[option.To] {
			listed[option.To], moves = true, append(moves, option.To)
		}
	}
	return moves, err
}

// Line returns the positions of best play after p, for at most so many plies: the winner
// hurries, and the loser stalls.
func (a Analyst[P]) Line(ctx context.Context, p P, plies int) (line []P, err error) {
	a.Timed = true
	for range plies {
		verdict, err := a.Solve(ctx, p, true)
		if err != nil {
			return line, err
		}
		moves := []P{verdict.Best}
		if !verdict.HasBest {
			moves, err = a.Keeping(ctx, p, game.Loss)
		}
		if err != nil || len(moves) == 0 {
			return line, err
		}
		p = moves[0]
		line = append(line, p)
	}
	return line, nil
}
