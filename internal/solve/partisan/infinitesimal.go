package partisan

import (
	"github.com/zermelo-solver/zermelo/internal/fault"
)

// Tiny returns {0||0|-v}.
func (s *Store) Tiny(v Value) Value {
	zero := []Value{{}}
	return s.Of(zero, []Value{s.Of(zero, []Value{s.Neg(v)})})
}

// Miny returns {v|0||0}, the negative of [Store.Tiny].
func (s *Store) Miny(v Value) Value { return s.Neg(s.Tiny(v)) }

// UpNth returns ^<n>, for n from 1. Each is infinitesimal beside the one before.
func (s *Store) UpNth(n int) Value {
	if n < 1 {
		s.fail(fault.New("there is no ^<%d>", n).WithHint("the powers of up start with ^<1>, which is ^"))
		return Value{}
	}
	return s.Of([]Value{{}}, []Value{s.Neg(s.upSum(n-1, one))})
}

// UpSum returns ^[n], the sum of ^<1> to ^<n>, for n from 0.
func (s *Store) UpSum(n int) Value {
	if n < 0 {
		s.fail(fault.New("there is no ^[%d]", n).WithHint("the sums of powers of up start with ^[0], which is 0"))
		return Value{}
	}
	return s.upSum(n, 0)
}

// upSum returns ^[n] = {^[n-1]|*}, or with a star, ^[n]* = {0,^[n-1]*|0}.
func (s *Store) upSum(n int, star number) Value {
	if n > MaxDepth {
		s.failTooDeep()
	}
	sum, reply := s.upStar(0, star), s.upStar(0, star^one)
	for i := 0; i < n && s.Working(); i++ {
		left := []Value{sum}
		if star != 0 {
			left = append(left, Value{})
		}
		if i == 0 {
			sum = s.upStar(one, star)
		} else {
			sum = Value{form: s.intern(left, []Value{reply}, 0)}
		}
	}
	return sum
}

// upPower names ^<n> or ^[n] plus a nimber, or with Right ahead, v<n> or v[n].
type upPower struct {
	n     int // 0 if the form is none of these
	isSum bool
	ahead Side
	star  number
}

// upPowerOf recognizes a form by its options.
func (s *Store) upPowerOf(id formID) upPower {
	p, known := s.upPowers[id]
	if known {
		return p
	}
	switch f := s.forms[id]; {
	case f.isClosed() && (f.ups == one || f.ups == -one):
		p = upPower{n: 1, isSum: true, star: f.star}
		if f.ups < 0 {
			p.ahead = Right
		}
	case !f.isClosed() && f.rightStop == 0:
		p = s.matchUpPower(id, Left)
		if p.n == 0 {
			p = s.matchUpPower(id, Right)
		}
	}
	if s.err == nil {
		s.upPowers[id] = p
	}
	return p
}

// matchUpPower tests for ^[n]*m = {^[n-1]*m|*m+*}, where Left can also move to 0 if m
// is 1, and for ^<n>*m = {0,*,...,*m|v[n-1]*m+*}.
func (s *Store) matchUpPower(id formID, ahead Side) upPower {
	own, other := s.options(id, ahead), s.options(id, ahead.Other())
	if len(other) != 1 || other[0].stop != 0 {
		return upPower{}
	}
	reply := other[0].form
	if s.isNimber(reply) {
		star := s.xor(s.forms[reply].star, one)
		if star == one {
			if own[0] != (Value{}) {
				return upPower{}
			}
			own = own[1:]
		}
		if len(own) != 1 || own[0].stop != 0 {
			return upPower{}
		}
		if p := s.upPowerOf(own[0].form); p.isSum && p.ahead == ahead && p.star == star {
			return upPower{p.n + 1, true, ahead, star}
		}
		return upPower{}
	}
	p := s.upPowerOf(reply)
	star := s.xor(p.star, one)
	if !p.isSum || p.ahead == ahead || len(own) > MaxNimber+1 || star != number(len(own)-1)*one {
		return upPower{}
	}
	for _, option := range own {
		if option.stop != 0 || !s.isNimber(option.form) || s.less(star, s.forms[option.form].star) {
			return upPower{}
		}
	}
	return upPower{p.n + 1, false, ahead, star}
}
