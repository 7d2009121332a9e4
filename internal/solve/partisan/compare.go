package partisan

import "github.com/zermelo-solver/zermelo/rat"

// Order is how one game stands to another.
type Order int

// The four ways to compare. Two games are confused if whoever starts wins their difference.
const (
	Equal Order = iota
	Less
	Greater
	Confused
)

// Outcome is who wins a game.
type Outcome string

// The four outcome classes.
const (
	LeftWins     Outcome = "L"
	RightWins    Outcome = "R"
	NextWins     Outcome = "N"
	PreviousWins Outcome = "P"
)

// Compare returns how g stands to h.
func (s *Store) Compare(g, h Value) Order {
	switch {
	case g == h:
		return Equal
	case s.atMost(g, h):
		return Less
	case s.atMost(h, g):
		return Greater
	}
	return Confused
}

// Outcome returns who wins v.
func (s *Store) Outcome(v Value) Outcome {
	return [...]Outcome{Equal: PreviousWins, Less: RightWins, Greater: LeftWins, Confused: NextWins}[s.Compare(v, Value{})]
}

// Stop returns the number that play reaches if the side starts, and both stop at the first number.
func (s *Store) Stop(v Value, side Side) rat.Rat { return s.rat(s.stop(v, side)) }

// Wins reports whether the mover wins g + h, without working out that sum.
func (s *Store) Wins(mover Side, g, h Value) bool { return !s.AsGood(mover.Other(), g, s.Neg(h)) }

// AsGood reports whether g is at least as good as h for the side.
func (s *Store) AsGood(side Side, g, h Value) bool {
	if side == Left {
		g, h = h, g
	}
	return s.atMost(g, h)
}

// atMost reports whether g ≤ h. The stops settle most cases.
func (s *Store) atMost(g, h Value) bool {
	if s.less(h.stop, g.stop) {
		return false
	}
	if g.form == h.form {
		return true
	}
	low, high := &s.forms[g.form], &s.forms[h.form]
	gap := s.plus(h.stop, -g.stop)
	switch highStop := s.plus(gap, high.rightStop); {
	case highStop > 0:
		return true
	case s.less(highStop, low.rightStop):
		return false
	case low.isClosed() && high.isClosed():
		return s.closedAtMost(low.upStar, high.upStar)
	}
	q := question{g.form, h.form, gap}
	if known := s.comparisons.entry(q); known.question == q {
		return known.answer
	}
	answer := s.Working() && s.answer(q)
	if s.err == nil {
		s.comparisons.put(q, answer)
	}
	return answer
}

// answer applies the definition: G ≤ H unless some G^L ≥ H, or some H^R ≤ G.
func (s *Store) answer(q question) bool {
	g, h := Value{form: q.low}, Value{q.high, q.gap}
	for _, option := range s.rivals(g.form, Left, h) {
		if s.atMost(h, option) {
			return false
		}
	}
	g, h = Value{q.low, -q.gap}, Value{form: q.high}
	for _, option := range s.rivals(h.form, Right, g) {
		if s.atMost(option, g) {
			return false
		}
	}
	return true
}
