package partisan

import "slices"

// Step takes one option out of a game, and leaves its value as it was.
type Step struct {
	Side   Side
	Option Value
	// If Reversible, By is the opponent's reply to Option, and the side's options
	// from there are the Replacements. Otherwise By is an option that dominates
	// Option, or a second copy of it.
	Reversible   bool
	By           Value
	Replacements []Value
	// Left and Right are the options after the step.
	Left, Right []Value
}

// Simplify returns the steps that lead from a game's options to its canonical
// ones, as a textbook would take them: dominated options go before reversible ones.
func (s *Store) Simplify(left, right []Value) []Step {
	game := s.Of(left, right)
	options := [2][]Value{left, right}
	var steps []Step
	for s.Working() {
		step, at, found := s.findDominated(options)
		if !found {
			step, at, found = s.findReversible(options, game)
		}
		if !found {
			break
		}
		before := options[step.Side]
		options[step.Side] = slices.Concat(before[:at], step.Replacements, before[at+1:])
		step.Left, step.Right = options[Left], options[Right]
		steps = append(steps, step)
	}
	return steps
}

func (s *Store) findDominated(options [2][]Value) (step Step, at int, found bool) {
	for _, side := range [...]Side{Left, Right} {
		for i, option := range options[side] {
			if !s.Working() {
				break
			}
			for j, other := range options[side] {
				if (other != option || j < i) && s.AsGood(side, other, option) {
					return Step{Side: side, Option: option, By: other}, i, true
				}
			}
		}
	}
	return Step{}, 0, false
}

func (s *Store) findReversible(options [2][]Value, game Value) (step Step, at int, found bool) {
	for _, side := range [...]Side{Left, Right} {
		for i, option := range options[side] {
			for _, reply := range s.replies(option, side.Other(), game) {
				if s.AsGood(side, game, reply) {
					return Step{Side: side, Option: option, Reversible: true, By: reply, Replacements: s.Options(reply, side)}, i, true
				}
			}
		}
	}
	return Step{}, 0, false
}

// replies returns enough of the side's options of v to hold against game.
func (s *Store) replies(v Value, side Side, game Value) []Value {
	if !s.isHugeNimber(v.form) {
		return s.Options(v, side)
	}
	var replies []Value
	for _, nimber := range s.rivals(v.form, side, game) {
		replies = append(replies, s.shifted(nimber, v.stop))
	}
	return replies
}
