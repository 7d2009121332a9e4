package impartial

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/heaps"
	"github.com/zermelo-solver/zermelo/internal/solve/plain"
)

func (s *Solver) bySearch(ctx context.Context, p heaps.Position) (*Solution, bestMoves, error) {
	play, err := heaps.NewPlay(p, true)
	if err != nil {
		return nil, nil, inMisereSearch(err)
	}
	for i, part := range p.Parts {
		if octal, ok := part.Rules.(heaps.Octal); ok {
			play.Simplify[i] = newSimplifier(octal.Code).simplify
		}
	}
	if s.search == nil {
		s.search = plain.NewSearch(play, s.budget)
	}
	outcome, err := s.search.Outcome(ctx, play.Start())
	if err != nil {
		return nil, nil, inMisereSearch(err)
	}
	return &Solution{Method: Search, Outcome: outcome, Searched: s.search.Positions()}, func(yield func(heaps.Move, error) bool) {
		for move, next := range play.FirstMoves() {
			reply, err := s.search.Outcome(ctx, next)
			if (err != nil || reply == game.Loss) && !yield(move, err) {
				return
			}
		}
	}, nil
}

func inMisereSearch(err error) error {
	if e, ok := errors.AsType[*fault.Error](err); ok {
		e.Message = "misère play here needs a search, and " + e.Message
	}
	return err
}

// Survey is every position that play can reach, labelled.
type Survey struct {
	*plain.Survey[heaps.State]
	start heaps.Position
	play  *heaps.Play
}

// NewSurvey labels the positions from p. Merge is as for [heaps.NewPlay].
func NewSurvey(ctx context.Context, p heaps.Position, merge bool, budget int) (*Survey, error) {
	play, err := heaps.NewPlay(p, merge)
	if err != nil {
		return nil, err
	}
	survey, err := plain.Explore(ctx, play, play.Start(), budget)
	if err != nil {
		return nil, err
	}
	return &Survey{survey, p, play}, nil
}

// Hurry lists the moves of a solution again, a fastest win first.
func (s *Survey) Hurry(solution *Solution, most int) {
	_ = solution.list(s.start, s.bestMoves(), most) // a survey has no work left that could fail
}

func (s *Survey) bestMoves() bestMoves {
	type timed struct {
		move  heaps.Move
		plies int32
	}
	var best []timed
	for move, next := range s.play.FirstMoves() {
		if w := s.Index[next]; s.Keeps(0, w) {
			best = append(best, timed{move, s.Plies[w]})
		}
	}
	slices.SortStableFunc(best, func(a, b timed) int { return cmp.Compare(a.plies, b.plies) })
	return func(yield func(heaps.Move, error) bool) {
		for _, b := range best {
			if !yield(b.move, nil) {
				return
			}
		}
	}
}
