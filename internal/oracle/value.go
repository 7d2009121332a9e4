package oracle

import (
	"fmt"

	"github.com/zermelo-solver/zermelo/game"
)

// Value is how a position ends for the player to move, and how soon. More is better for
// that player: a long loss beats a short one, and a short win a long one.
type Value int32

// Drawn is the value of a draw, which has no length.
const Drawn Value = 0

// MaxPlies is the longest that a win or a loss can last.
const MaxPlies = 1<<30 - 1

// ValueOf returns the value of an outcome that comes after so many plies.
func ValueOf(outcome game.Outcome, plies int) Value {
	return Value(outcome) * Value(MaxPlies+1-plies)
}

// Outcome returns who wins.
func (v Value) Outcome() game.Outcome { return game.Outcome(min(max(v, -1), 1)) }

// Plies returns the moves to the end of a win or a loss, and 0 for a draw.
func (v Value) Plies() int {
	if v == Drawn {
		return 0
	}
	return MaxPlies + 1 - int(max(v, -v))
}

// Before returns what a move to a position of value v is worth to the player who makes it.
func (v Value) Before() Value { return Value(v.Outcome()) - v }

func (v Value) String() string {
	if v == Drawn {
		return "draw"
	}
	return fmt.Sprintf("%s in %d", v.Outcome(), v.Plies())
}

// Tally counts positions by their outcome for the player to move.
type Tally struct {
	Wins, Losses, Draws int
	// Longest is the most plies from a win or a loss.
	Longest int
}

// Add counts n positions of one value.
func (t *Tally) Add(v Value, n int) {
	switch {
	case n == 0:
		return
	case v > Drawn:
		t.Wins += n
	case v < Drawn:
		t.Losses += n
	default:
		t.Draws += n
	}
	t.Longest = max(t.Longest, v.Plies())
}

// Merge counts the positions of another tally too.
func (t *Tally) Merge(other Tally) {
	*t = Tally{t.Wins + other.Wins, t.Losses + other.Losses, t.Draws + other.Draws, max(t.Longest, other.Longest)}
}

// Positions returns how many were counted.
func (t Tally) Positions() int { return t.Wins + t.Losses + t.Draws }
