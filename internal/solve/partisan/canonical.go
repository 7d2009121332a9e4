package partisan

import (
	"math"
	"math/big"
	"slices"
)

// draft is the game that [Store.Of] is simplifying. It is not a number.
type draft struct {
	id      formID     // negative, and new for each draft, to name it in the cache
	options [2][]Value // as given, less the dominated; Left's, then Right's
	stops   [2]number
	kept    [2][]Value // what is left of the options so far
	settled []Value    // the kept options that are known not to reverse
	parts   []Value    // the options of both sides
}

// Of returns the game with these options.
func (s *Store) Of(left, right []Value) Value {
	if !s.Working() {
		return Value{}
	}
	if mex, ok := s.mex(left); ok {
		if other, ok := s.mex(right); ok && other == mex {
			return s.Nimber(big.NewInt(int64(mex)))
		}
	}
	d := &s.draft
	d.options[Left] = s.undominated(d.options[Left][:0], Left, left)
	d.options[Right] = s.undominated(d.options[Right][:0], Right, right)
	low, high := s.bound(Left, d.options[Left]), s.bound(Right, d.options[Right])
	if s.err != nil {
		return Value{}
	}
	// The simplicity theorem: if any number fits between the options, the game is the simplest that does.
	if !low.exists || !high.exists || s.less(low.at, -high.at) || low.at == -high.at && !low.strict && !high.strict {
		return Value{stop: s.simplest(low, high)}
	}

	s.beginDraft(low.at, -high.at)
	for _, side := range [...]Side{Left, Right} {
		s.bypassReversible(side)
		for i, option := range d.kept[side] {
			d.kept[side][i] = s.shifted(option, -low.at)
		}
	}
	rightStop := s.plus(-high.at, -low.at)
	if s.err != nil {
		return Value{}
	}
	return Value{s.intern(d.kept[Left], d.kept[Right], rightStop), low.at}
}

// mex returns the least nimber that is not among the options, if they are all
// nimbers. When the two sides have the same mex, the game is that nimber.
func (s *Store) mex(options []Value) (mex int, ok bool) {
	if slices.ContainsFunc(options, func(v Value) bool { return v.stop != 0 || !s.isNimber(v.form) }) {
		return 0, false
	}
	present := make([]bool, len(options)+1)
	for _, option := range options {
		if star := s.forms[option.form].star; star&1 == 0 && int(star/one) < len(present) {
			present[star/one] = true
		}
	}
	return slices.Index(present, false), len(options) < int(narrowBound/one)
}

// undominated adds options to kept, in which none is as good for the side as another.
func (s *Store) undominated(kept []Value, side Side, options []Value) []Value {
	for i := 0; i < len(options) && s.Working(); i++ {
		kept = s.admit(kept, side, options[i])
	}
	return kept
}

func (s *Store) admit(kept []Value, side Side, option Value) []Value {
	for _, other := range kept {
		if s.AsGood(side, other, option) {
			return kept
		}
	}
	n := 0
	for _, other := range kept {
		if !s.AsGood(side, option, other) {
			kept[n] = other
			n++
		}
	}
	return append(kept[:n], option)
}

// bound returns the best stop that the side can reach through its options.
func (s *Store) bound(side Side, options []Value) bound {
	var b bound
	for _, option := range options {
		stop := s.stop(option, side.Other())
		gain := side.gain(stop)
		if !b.exists || s.less(b.at, gain) {
			b = bound{at: gain, exists: true}
		}
		if gain == b.at && !b.strict {
			b.strict = s.AsGood(side, option, Value{stop: stop})
		}
	}
	return b
}

func (s *Store) beginDraft(leftStop, rightStop number) {
	d := &s.draft
	if d.id == math.MinInt32 {
		d.id, s.comparisons = 0, newComparisonCache()
	}
	d.id--
	d.stops = [2]number{leftStop, rightStop}
	d.parts = append(append(d.parts[:0], d.options[Left]...), d.options[Right]...)
}

// bypassReversible leaves the side's canonical options in the draft's kept. No
// step changes the draft's value, so each compares with the options as given.
func (s *Store) bypassReversible(side Side) {
	d := &s.draft
	kept := d.kept[side][:0]
	kept = append(kept, d.options[side]...)
	d.settled = d.settled[:0]
	for i := 0; i < len(kept) && s.Working(); {
		if slices.Contains(d.settled, kept[i]) {
			i++
			continue
		}
		reply, reverses := s.reversal(side, kept[i])
		if !reverses {
			d.settled = append(d.settled, kept[i])
			i++
			continue
		}
		kept = slices.Delete(kept, i, i+1)
		for _, option := range s.replacements(side, reply) {
			kept = s.admit(kept, side, s.shifted(option, reply.stop))
		}
		i = 0
	}
	d.kept[side] = kept
}

// reversal finds a reply to the side's option that leaves it no better off than in the draft.
func (s *Store) reversal(side Side, option Value) (reply Value, found bool) {
	for _, reply := range s.rivals(option.form, side.Other(), s.draft.parts...) {
		reply = s.shifted(reply, option.stop)
		if s.draftAsGood(side, reply) {
			return reply, true
		}
	}
	return Value{}, false
}

// replacements returns the side's options of the form of a reversing reply. Of a
// huge nimber's, it leaves out those that a smaller nimber would reverse in turn.
func (s *Store) replacements(side Side, reply Value) []Value {
	if s.isHugeNimber(reply.form) {
		if smaller, found := s.reversal(side, reply); found {
			return append(slices.Clip(s.options(smaller.form, side)), Value{form: smaller.form})
		}
	}
	return s.options(reply.form, side)
}

// draftAsGood reports whether the draft is at least as good as h for the side.
func (s *Store) draftAsGood(side Side, h Value) bool {
	d, other := &s.draft, side.Other()
	best, worst := side.gain(s.stop(h, side)), side.gain(s.stop(h, other))
	switch {
	case s.less(side.gain(d.stops[side]), best) || s.less(side.gain(d.stops[other]), worst):
		return false
	case s.less(best, side.gain(d.stops[other])):
		return true
	}
	q := question{d.id, h.form, h.stop}
	if side == Left {
		q = question{h.form, d.id, -h.stop}
	}
	if known := s.comparisons.entry(q); known.question == q {
		return known.answer
	}
	answer := s.Working() && s.answerForDraft(side, h)
	if s.err == nil {
		s.comparisons.put(q, answer)
	}
	return answer
}

func (s *Store) answerForDraft(side Side, h Value) bool {
	for _, option := range s.draft.options[side.Other()] {
		if s.AsGood(side, h, option) {
			return false
		}
	}
	for _, option := range s.rivals(h.form, side, s.draft.parts...) {
		if s.draftAsGood(side.Other(), s.shifted(option, h.stop)) {
			return false
		}
	}
	return true
}
