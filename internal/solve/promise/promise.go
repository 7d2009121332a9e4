// Package promise checks what a user's rules return, where a broken promise would
// otherwise give a wrong answer in silence.
package promise

import (
	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/database"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/naming"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// Name returns a position as a message quotes it.
func Name[P comparable](rules game.Rules[P], p P) string {
	return words.Quote(naming.Position(rules, p))
}

// IsOutcome reports whether a result is a win, a loss or a draw.
func IsOutcome(result game.Outcome) bool { return game.Loss <= result && result <= game.Win }

// WrongResult returns the error for a result that is no outcome.
func WrongResult[P comparable](rules game.Rules[P], p P, result game.Outcome) error {
	return fault.New("the result at %s is %v", Name(rules, p), result).WithHint("Result must return game.Win, game.Loss or game.Draw")
}

// Moves appends the moves from p to dst. If there are none, end is the value of p, and otherwise the worst value.
func Moves[P comparable](rules game.Rules[P], dst []P, p P) (moves []P, end oracle.Value, err error) {
	result, ended := rules.Result(p)
	switch {
	case !ended:
		return rules.AppendMoves(dst, p), oracle.ValueOf(game.Loss, 0), nil
	case !IsOutcome(result):
		return dst, 0, WrongResult(rules, p, result)
	}
	return dst, oracle.ValueOf(result, 0), nil
}

// CheckKeySize refuses a size that no key can have.
func CheckKeySize(size int) error {
	if size < 1 || size > database.MaxKeySize {
		return fault.New("KeySize returns %d", size).WithHint("a key has from 1 to %s bytes", words.Number(database.MaxKeySize))
	}
	return nil
}

// WrongKeySize returns the error for a key whose size is not the one promised.
func WrongKeySize[P comparable](rules game.Rules[P], p P, size, promised int) error {
	return fault.New("the key of %s has %s, but KeySize returns %d", Name(rules, p), words.Count(size, "byte"), promised).
		WithHint("AppendKey must append the same number of bytes for every position")
}
