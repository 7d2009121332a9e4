package partisan

import (
	"math/big"

	"github.com/zermelo-solver/zermelo/rat"
)

// Add returns g + h.
func (s *Store) Add(g, h Value) Value {
	stop := s.plus(g.stop, h.stop)
	if g.form == zeroForm || h.form == zeroForm {
		return Value{g.form + h.form, stop}
	}
	pair := [2]formID{min(g.form, h.form), max(g.form, h.form)}
	sum, known := s.sums[pair]
	if !known {
		sum = s.addForms(pair[0], pair[1])
		if s.err == nil {
			s.sums[pair] = sum
		}
	}
	return s.shifted(sum, stop)
}

func (s *Store) addForms(g, h formID) Value {
	a, b := s.forms[g], s.forms[h]
	switch {
	case a.isClosed() && b.isClosed():
		return s.upStar(s.plus(a.ups, b.ups), s.xor(a.star, b.star))
	case a.negative == h:
		return Value{stop: a.rightStop}
	case s.nesting == 2*MaxDepth:
		s.failTooDeep()
	}
	if !s.Working() {
		return Value{}
	}
	// Moves in the hotter game go first, since they tend to dominate the rest.
	if s.less(b.rightStop, a.rightStop) {
		g, h = h, g
	}
	s.nesting++
	first := len(s.summands)
	s.pushMoves(Left, g, h)
	s.pushMoves(Left, h, g)
	middle := len(s.summands)
	s.pushMoves(Right, g, h)
	s.pushMoves(Right, h, g)
	sum := s.Of(s.summands[first:middle], s.summands[middle:])
	s.summands = s.summands[:first]
	s.nesting--
	return sum
}

// pushMoves pushes the options of moved + rest that come from the side's moves in moved.
func (s *Store) pushMoves(side Side, moved, rest formID) {
	// A move in a switch is as good as any in an infinitesimal, whose options may be countless.
	if s.forms[moved].isClosed() && s.isSwitch(rest) {
		return
	}
	for _, option := range s.options(moved, side) {
		sum := s.Add(option, Value{form: rest})
		s.summands = append(s.summands, sum)
	}
}

// isSwitch reports whether a form is {x|y}, for numbers x > y, each plus any closed form.
func (s *Store) isSwitch(id formID) bool {
	f := &s.forms[id]
	return f.rightStop != 0 && f.depth == 1 && f.end-f.first == 2
}

// Neg returns -v, the game with the sides exchanged.
func (s *Store) Neg(v Value) Value {
	if v.form != zeroForm && s.forms[v.form].negative == zeroForm {
		s.negate(v.form)
	}
	return Value{s.forms[v.form].negative, -s.stop(v, Right)}
}

// negate links a form with its negative.
func (s *Store) negate(id formID) {
	if !s.Working() {
		return
	}
	var negative formID
	if f := s.forms[id]; f.isClosed() {
		negative = s.closedForm(upStar{-f.ups, f.star})
	} else {
		first := len(s.summands)
		for _, option := range s.arena[f.first:f.end] {
			negated := s.shifted(s.Neg(option), f.rightStop)
			s.summands = append(s.summands, negated)
		}
		if options, lefts := s.summands[first:], f.middle-f.first; s.err == nil {
			negative = s.intern(options[lefts:], options[:lefts], f.rightStop)
		}
		s.summands = s.summands[:first]
	}
	if s.err == nil {
		s.forms[id].negative, s.forms[negative].negative = negative, id
	}
}

// Times returns the sum of n copies of v, or for a negative n, of -n copies of -v.
func (s *Store) Times(n *big.Int, v Value) Value {
	if n.Sign() < 0 {
		return s.Times(new(big.Int).Neg(n), s.Neg(v))
	}
	scaled := func(x number) number { return s.number(s.rat(x).Mul(s.rat(s.whole(n)))) }
	if f := s.forms[v.form]; f.isClosed() {
		return s.shifted(s.upStar(scaled(f.ups), f.star*number(n.Bit(0))), scaled(v.stop))
	}
	// Each partial sum is moved back to a left stop of 0, which keeps the large numbers out of the store.
	var sum Value
	stop := new(big.Rat)
	for i := n.BitLen() - 1; i >= 0 && s.Working(); i-- {
		sum = s.Add(sum, sum)
		if n.Bit(i) == 1 {
			sum = s.Add(sum, v)
		}
		stop.Add(stop, stop).Add(stop, s.rat(sum.stop).Big())
		sum.stop = 0
	}
	return Value{sum.form, s.number(rat.FromBig(stop))}
}
