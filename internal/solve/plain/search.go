package plain

import (
	"context"
	"slices"

	"github.com/zermelo-solver/zermelo/game"
)

// Search tells wins from losses in a game without draws or cycles. It leaves a
// position at its first winning move, so it meets far fewer than [Explore] does.
type Search[P comparable] struct {
	rules game.Rules[P]
	work  *work
	known map[P]game.Outcome

	path    []visit[P]
	pending []P // the moves still to try, for all of the path
}

// visit is a position on the path. Its moves are those of pending from moves on.
type visit[P comparable] struct {
	position P
	moves    int
}

// NewSearch returns a search that may hold budget positions over all its calls.
func NewSearch[P comparable](rules game.Rules[P], budget int) *Search[P] {
	return &Search[P]{rules: rules, work: newWork(budget), known: map[P]game.Outcome{}}
}

// Positions returns how many positions have been solved.
func (s *Search[P]) Positions() int { return len(s.known) }

// Outcome solves p. What it has solved stays known, also after an error.
func (s *Search[P]) Outcome(ctx context.Context, p P) (game.Outcome, error) {
	if outcome, ok := s.known[p]; ok {
		return outcome, nil
	}
	s.path, s.pending = s.path[:0], s.pending[:0]
	err := s.enter(ctx, p)
	for err == nil && len(s.path) > 0 {
		last := len(s.pending) - 1
		if last < s.path[len(s.path)-1].moves {
			s.leave(game.Loss)
			continue
		}
		switch outcome, ok := s.known[s.pending[last]]; {
		case !ok:
			err = s.enter(ctx, s.pending[last])
		case outcome == game.Loss:
			s.leave(game.Win)
		default:
			s.pending = s.pending[:last]
		}
	}
	return s.known[p], err
}

// enter looks among all the moves for a known loss before it tries any of them.
func (s *Search[P]) enter(ctx context.Context, p P) error {
	first := len(s.pending)
	s.path = append(s.path, visit[P]{p, first})
	var end game.Outcome
	s.pending, end = expand(s.rules, s.pending, p)
	moves := s.pending[first:]
	switch {
	case len(moves) == 0:
		s.leave(end)
	case slices.ContainsFunc(moves, func(next P) bool { return s.known[next] == game.Loss }):
		s.leave(game.Win)
	}
	return s.work.spend(ctx, len(s.known)+len(s.pending), len(moves))
}

func (s *Search[P]) leave(outcome game.Outcome) {
	top := s.path[len(s.path)-1]
	s.known[top.position] = outcome
	s.path, s.pending = s.path[:len(s.path)-1], s.pending[:top.moves]
}
