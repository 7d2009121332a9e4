package partisan

import (
	"slices"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
)

// segment is a straight piece of a wall. It runs up to the next one, and the last is endless.
type segment struct {
	temperature rat.Rat // where it starts
	value       rat.Rat // at that temperature
	slope       int     // the change in value per degree: -1, 0 or 1
}

// wall is a stop of a game as the tax on each move rises from 0. Its last segment
// is vertical, and includes the mast.
type wall []segment

// Corner is the two walls of a thermograph, at a temperature where one of them bends.
type Corner struct{ Temperature, Left, Right rat.Rat }

// thermograph is that of a form. Each wall is as its side sees it, so Right's is negated.
type thermograph struct {
	walls             [2]wall
	temperature, mean rat.Rat
}

// Thermograph returns the corners of v's walls, from temperature 0 up to where they meet.
func (s *Store) Thermograph(v Value) (corners []Corner) {
	walls, stop := s.thermograph(v.form).walls, s.rat(v.stop)
	for _, t := range bends(walls[Left], walls[Right]) {
		corners = append(corners, Corner{t, stop.Add(walls[Left].at(t).value), stop.Sub(walls[Right].at(t).value)})
	}
	return corners
}

// Mean returns what v is worth on average, in a sum of many copies.
func (s *Store) Mean(v Value) rat.Rat { return s.thermograph(v.form).mean.Add(s.rat(v.stop)) }

// Temperature returns the tax at which nobody wants to move in v. For a number with denominator d it is -1/d.
func (s *Store) Temperature(v Value) rat.Rat {
	if v.form == zeroForm {
		return grain(s.rat(v.stop)).Neg()
	}
	return s.thermograph(v.form).temperature
}

// Cool returns v with a tax of t on every move, for a dyadic t ≥ 0.
func (s *Store) Cool(v Value, t rat.Rat) Value {
	if t.Sign() < 0 {
		s.fail(fault.New("cannot cool by %s", words.Clip(t.String())).WithHint("the temperature must be 0 or more"))
	}
	return s.cool(v, s.Number(t).stop, map[formID]Value{})
}

func (s *Store) cool(v Value, tax number, known map[formID]Value) Value {
	if v.form == zeroForm || tax == 0 || !s.Working() {
		return v
	}
	cooled, ok := known[v.form]
	if ok {
		return s.shifted(cooled, v.stop)
	}
	if graph := s.thermograph(v.form); graph.temperature.Cmp(s.rat(tax)) < 0 {
		cooled = Value{stop: s.number(graph.mean)}
	} else {
		var options [2][]Value
		for _, side := range [...]Side{Left, Right} {
			for _, option := range s.options(v.form, side) {
				options[side] = append(options[side], s.shifted(s.cool(option, tax, known), -side.gain(tax)))
			}
		}
		cooled = s.Of(options[Left], options[Right])
	}
	known[v.form] = cooled
	return s.shifted(cooled, v.stop)
}

// mast is the thermograph of every infinitesimal.
var mast = &thermograph{walls: [2]wall{{{}}, {{}}}}

func (s *Store) thermograph(id formID) *thermograph {
	if s.forms[id].rightStop == 0 || !s.Working() {
		return mast
	}
	if graph, known := s.thermographs[id]; known {
		return graph
	}
	left, right := s.scaffold(id, Left), s.scaffold(id, Right)
	if s.err != nil {
		return mast
	}
	t := meeting(left, right)
	graph := &thermograph{[2]wall{left.frozenAt(t), right.frozenAt(t)}, t, left.at(t).value}
	s.thermographs[id] = graph
	return graph
}

// scaffold returns the side's best stop at each tax, if it had to move first.
func (s *Store) scaffold(id formID, side Side) wall {
	var best wall
	for _, option := range s.options(id, side) {
		reply := s.thermograph(option.form).walls[side.Other()].taxed(s.rat(side.gain(option.stop)))
		if best != nil {
			reply = greater(best, reply)
		}
		best = reply
	}
	return best
}

// taxed returns the opponent's wall as the side that moved sees it: negated, shifted, and less the tax.
func (w wall) taxed(shift rat.Rat) wall {
	result := make(wall, len(w))
	for i, g := range w {
		result[i] = segment{g.temperature, shift.Sub(g.value).Sub(g.temperature), -g.slope - 1}
	}
	return result
}

func times(n int, x rat.Rat) rat.Rat { return x.Mul(rat.Int(int64(n))) }

// at returns the rest of the segment that runs up from temperature t.
func (w wall) at(t rat.Rat) segment {
	i, starts := slices.BinarySearchFunc(w, t, func(g segment, t rat.Rat) int { return g.temperature.Cmp(t) })
	if starts {
		return w[i]
	}
	g := w[i-1]
	return segment{t, g.value.Add(times(g.slope, t.Sub(g.temperature))), g.slope}
}

// then adds a segment, unless it only goes on from the last.
func (w wall) then(g segment) wall {
	if len(w) > 0 && w[len(w)-1].slope == g.slope {
		return w
	}
	return append(w, g)
}

func (w wall) frozenAt(t rat.Rat) wall {
	var frozen wall
	for _, g := range w {
		if g.temperature.Cmp(t) < 0 {
			frozen = append(frozen, g)
		}
	}
	return frozen.then(segment{t, w.at(t).value, 0})
}

// bends returns the temperatures at which a segment of either wall starts, rising.
func bends(a, b wall) []rat.Rat {
	var all []rat.Rat
	for _, g := range slices.Concat(a, b) {
		all = append(all, g.temperature)
	}
	slices.SortFunc(all, rat.Rat.Cmp)
	return slices.CompactFunc(all, rat.Rat.Equal)
}

// greater returns the greater of two walls at each temperature.
func greater(a, b wall) wall {
	var result wall
	temperatures := bends(a, b)
	for i, t := range temperatures {
		high, low := a.at(t), b.at(t)
		if order := high.value.Cmp(low.value); order < 0 || order == 0 && high.slope < low.slope {
			high, low = low, high
		}
		result = result.then(high)
		if high.slope < low.slope {
			// Slopes differ by 1 at most, so the lead is gone in as many degrees.
			crossing := t.Add(high.value.Sub(low.value))
			if i+1 == len(temperatures) || crossing.Cmp(temperatures[i+1]) < 0 {
				result = result.then(wall{low}.at(crossing))
			}
		}
	}
	return result
}

// meeting returns the least temperature at which two scaffolds sum to 0. They
// start above it, and both end by falling.
func meeting(left, right wall) rat.Rat {
	var meet rat.Rat
	temperatures := bends(left, right)
	for i, t := range temperatures {
		a, b := left.at(t), right.at(t)
		if fall := -a.slope - b.slope; fall > 0 {
			meet = t.Add(a.value.Add(b.value).Quo(rat.Int(int64(fall))))
			if i+1 < len(temperatures) && meet.Cmp(temperatures[i+1]) <= 0 {
				break
			}
		}
	}
	return meet
}
