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

// upPowers recognizes forms by their options, and remembers what it found.
type upPowers struct {
	*Store
	known map[formID]upPower
}

func (u upPowers) of(id formID) upPower {
	p, known := u.known[id]
	if known {
		return p
	}
	switch f := u.forms[id]; {
	case f.isClosed() && (f.ups == one || f.ups == -one):
		p = upPower{n: 1, isSum: true, star: f.star}
		if f.ups < 0 {
			p.ahead = Right
		}
	case !f.isClosed() && f.rightStop == 0:
		p = u.match(id, Left)
		if p.n == 0 {
			p = u.match(id, Right)
		}
	}
	u.known[id] = p
	return p
}

// match tests for ^[n]*m = {^[n-1]*m|*m+*}, where Left can also move to 0 if m
// is 1, and for ^<n>*m = {0,*,...,*m|v[n-1]*m+*}.
func (u upPowers) match(id formID, ahead Side) upPower {
	own, other := u.options(id, ahead), u.options(id, ahead.Other())
	if len(other) != 1 || other[0].stop != 0 {
		return upPower{}
	}
	reply := other[0].form
	if u.isNimber(reply) {
		star := u.xor(u.forms[reply].star, one)
		if star == one {
			if own[0] != (Value{}) {
				return upPower{}
			}
			own = own[1:]
		}
		if len(own) != 1 || own[0].stop != 0 {
			return upPower{}
		}
		if p := u.of(own[0].form); p.isSum && p.ahead == ahead && p.star == star {
			return upPower{p.n + 1, true, ahead, star}
		}
		return upPower{}
	}
	p := u.of(reply)
	star := u.xor(p.star, one)
	if !p.isSum || p.ahead == ahead || len(own) > MaxNimber+1 || star != number(len(own)-1)*one {
		return upPower{}
	}
	for _, option := range own {
		if option.stop != 0 || !u.isNimber(option.form) || u.less(star, u.forms[option.form].star) {
			return upPower{}
		}
	}
	return upPower{p.n + 1, false, ahead, star}
}
