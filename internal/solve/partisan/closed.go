package partisan

import (
	"math/big"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// upStar is a closed form: so many ups (downs, if negative) plus a nimber.
// Such games add and compare by arithmetic, whatever the counts.
type upStar struct{ ups, star number }

// Ups returns n ups, which for a negative n are downs.
func (s *Store) Ups(n *big.Int) Value { return s.upStar(s.whole(n), 0) }

// Nimber returns *n.
func (s *Store) Nimber(n *big.Int) Value {
	if n.Sign() < 0 {
		s.fail(fault.New("there is no nimber *%s", words.Clip(n.String())).WithHint("nimbers count from *0, which is 0"))
		return Value{}
	}
	return s.upStar(0, s.whole(n))
}

// AsNimber returns n if v is *n. The game 0 is *0.
func (s *Store) AsNimber(v Value) (n *big.Int, ok bool) {
	if v.stop != 0 || !s.isNimber(v.form) {
		return nil, false
	}
	return s.bigInt(s.forms[v.form].star), true
}

func (s *Store) isNimber(id formID) bool { return s.forms[id].isClosed() && s.forms[id].ups == 0 }

func (s *Store) upStar(ups, star number) Value { return Value{form: s.closedForm(upStar{ups, star})} }

func (s *Store) closedForm(u upStar) formID {
	id, known := s.closed[u]
	if !known {
		id = s.addForm(form{upStar: u})
		s.closed[u] = id
	}
	return id
}

// closedAtMost reports whether a ≤ b, for two that differ. Two ups outweigh any
// nimber, and one outweighs all but *.
func (s *Store) closedAtMost(a, b upStar) bool {
	lead := s.plus(b.ups, -a.ups)
	return lead > 0 && (lead != one || s.xor(a.star, b.star) != one)
}

// expand lists the options of a closed form other than 0.
func (s *Store) expand(id formID) {
	u := s.forms[id].upStar
	if u.ups == 0 {
		if s.isHugeNimber(id) {
			s.fail(fault.Limit("this needs every option of *%s, and the limit is *%d", words.Clip(s.rat(u.star).String()), MaxNimber))
			return
		}
		smaller := s.nimbersBelow(u.star)
		slices.SortFunc(smaller, byHandle)
		s.list(id, smaller, smaller)
		return
	}
	ahead := Left
	if u.ups < 0 {
		ahead = Right
	}
	var options [2][]Value
	options[ahead] = []Value{{}}
	options[ahead.Other()] = []Value{s.upStar(s.plus(u.ups, -ahead.gain(one)), s.xor(u.star, one))}
	if u == (upStar{ahead.gain(one), one}) {
		options[ahead] = append(options[ahead], s.upStar(0, one))
	}
	s.list(id, options[Left], options[Right])
}

// recognize is the inverse of expand, for canonical options sorted by handle.
func (s *Store) recognize(left, right []Value) (u upStar, ok bool) {
	isOpen := func(v Value) bool { return v.stop != 0 || !s.forms[v.form].isClosed() }
	if slices.ContainsFunc(left, isOpen) || slices.ContainsFunc(right, isOpen) {
		return upStar{}, false
	}
	if slices.Equal(left, right) && !slices.ContainsFunc(left, func(v Value) bool { return !s.isNimber(v.form) }) {
		return upStar{star: s.whole(big.NewInt(int64(len(left))))}, true
	}
	options := [2][]Value{left, right}
	for _, ahead := range [...]Side{Left, Right} {
		own, other := options[ahead], options[ahead.Other()]
		if own[0].form != zeroForm || len(other) != 1 {
			continue
		}
		reply := s.forms[other[0].form].upStar
		if len(own) == 1 && ahead.gain(reply.ups) >= 0 {
			return upStar{s.plus(reply.ups, ahead.gain(one)), s.xor(reply.star, one)}, true
		}
		if len(own) == 2 && s.forms[own[1].form].upStar == (upStar{star: one}) && reply == (upStar{}) {
			return upStar{ahead.gain(one), one}, true
		}
	}
	return upStar{}, false
}

func (s *Store) isHugeNimber(id formID) bool {
	return s.isNimber(id) && s.less(MaxNimber*one, s.forms[id].star)
}

func (s *Store) nimbersBelow(n number) []Value {
	var nimbers []Value
	for k := number(0); s.less(k, n); k = s.plus(k, one) {
		nimbers = append(nimbers, s.upStar(0, k))
	}
	return nimbers
}

// rivals returns those of the side's options of a form that matter in a
// comparison with the game made of the given parts. That is all of them, unless
// the form is a huge nimber.
func (s *Store) rivals(id formID, side Side, parts ...Value) []Value {
	if s.forms[id].end == 0 && s.isHugeNimber(id) {
		return s.tellingNimbers(s.forms[id].star, parts)
	}
	return s.options(id, side)
}

// tellingNimbers returns enough nimbers below *n to stand for them all. By
// induction, a game compares alike with every nimber, except those in its closed
// forms (give or take *) and those up to the least that is none of these.
func (s *Store) tellingNimbers(n number, parts []Value) []Value {
	stars := map[number]bool{}
	seen := map[formID]bool{}
	for pending := slices.Clone(parts); len(pending) > 0 && s.Working(); {
		id := pending[len(pending)-1].form
		pending = pending[:len(pending)-1]
		switch f := s.forms[id]; {
		case f.isClosed():
			stars[f.star], stars[s.xor(f.star, one)] = true, true
		case !seen[id]:
			seen[id] = true
			pending = append(pending, s.arena[f.first:f.end]...)
		}
	}
	var least number
	for stars[least] {
		least = s.plus(least, one)
	}
	stars[least] = true
	var telling []Value
	for star := range stars {
		if s.less(star, n) {
			telling = append(telling, s.upStar(0, star))
		}
	}
	slices.SortFunc(telling, func(a, b Value) int { return s.rat(s.forms[a.form].star).Cmp(s.rat(s.forms[b.form].star)) })
	return telling
}
