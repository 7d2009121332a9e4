package search

import (
	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/oracle"
)

// score is an [oracle.Value] cut down to fit a table. A win in n plies is top-n, all wins too
// long for that are 1, a draw is 0, and a loss is the negation of a win.
//
// A search asks whether a position's score reaches a target. The targets won and drawn ask
// for an outcome, and all others have a horizon.
type score int16

const (
	scoreBits = 13

	top   score = 1<<(scoreBits-1) - 1
	won   score = 1
	drawn score = 0
)

func (s score) outcome() game.Outcome { return game.Outcome(min(max(s, -1), 1)) }

func (s score) value() oracle.Value { return oracle.ValueOf(s.outcome(), int(top-max(s, -s))) }

// before returns what a move to a position of score s is worth to the player who makes it.
func (s score) before() score {
	switch {
	case s > won:
		return 1 - s
	case s < -won:
		return -1 - s
	}
	return -s
}

// reply returns the target that the other player must miss, after a move that reaches s.
func (s score) reply() score {
	switch {
	case s > won:
		return -s
	case s < drawn:
		return 2 - s
	}
	return 1 - s
}

// hasHorizon reports whether the target s counts plies.
func (s score) hasHorizon() bool { return s != won && s != drawn }

// horizon returns the plies within which the target s is to win, or not to lose.
func (s score) horizon() int { return int(top - max(s, 1-s)) }

// near reports whether the target s has a horizon of at most so many plies.
func (s score) near(plies int) bool { return s.horizon() <= plies }

func (s score) goal() game.Goal {
	goal := game.Goal{AtLeast: max(s.outcome(), game.Draw)}
	if s.hasHorizon() {
		goal.Plies = s.horizon()
	}
	return goal
}

// bounds is what is proved of a position's score. It holds however play came there.
type bounds struct{ low, high score }

var unknown = bounds{-top, top}

func exactly(s score) bounds { return bounds{s, s} }

// decide reports whether the bounds say if the target is reached.
func (b bounds) decide(target score) bool { return b.low >= target || b.high < target }

func (b bounds) and(other bounds) bounds {
	return bounds{max(b.low, other.low), min(b.high, other.high)}
}
