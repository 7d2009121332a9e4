package partisan

import (
	"slices"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
)

// Segment is a straight piece of a wall. It runs up to the next one, and the last is endless.
type Segment struct {
	Temperature rat.Rat // where it starts
	Value       rat.Rat // at that temperature
	Slope       int     // the change in value per degree: -1, 0 or 1
}

// Wall is a stop of a game as the tax on each move rises from 0. Its last segment
// is vertical, and includes the mast.
type Wall []Segment

// Thermograph is the two walls of a game, which meet at its temperature and mean.
type Thermograph struct{ Left, Right Wall }

// thermograph is that of a form. Each wall is as its side sees it, so Right's is negated.
type thermograph struct {
	walls             [2]Wall
	temperature, mean rat.Rat
}

// Thermograph returns the walls of v.
func (s *Store) Thermograph(v Value) Thermograph {
	walls, stop := s.thermograph(v.form).walls, s.rat(v.stop)
	return Thermograph{walls[Left].mapped(1, stop, 0), walls[Right].mapped(-1, stop, 0)}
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
var mast = &thermograph{walls: [2]Wall{{{}}, {{}}}}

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
	graph := &thermograph{[2]Wall{left.frozenAt(t), right.frozenAt(t)}, t, left.at(t).Value}
	s.thermographs[id] = graph
	return graph
}

// scaffold returns the side's best stop at each tax, if it had to move first.
func (s *Store) scaffold(id formID, side Side) Wall {
	var best Wall
	for _, option := range s.options(id, side) {
		wall := s.thermograph(option.form).walls[side.Other()].mapped(-1, s.rat(side.gain(option.stop)), -1)
		if best != nil {
			wall = greater(best, wall)
		}
		best = wall
	}
	return best
}

// mapped returns sign × w + shift + tilt × temperature.
func (w Wall) mapped(sign int, shift rat.Rat, tilt int) Wall {
	result := make(Wall, len(w))
	for i, g := range w {
		value := times(sign, g.Value).Add(shift).Add(times(tilt, g.Temperature))
		result[i] = Segment{g.Temperature, value, sign*g.Slope + tilt}
	}
	return result
}

func times(n int, x rat.Rat) rat.Rat { return x.Mul(rat.Int(int64(n))) }

// at returns the rest of the segment that runs up from temperature t.
func (w Wall) at(t rat.Rat) Segment {
	i, starts := slices.BinarySearchFunc(w, t, func(g Segment, t rat.Rat) int { return g.Temperature.Cmp(t) })
	if starts {
		return w[i]
	}
	g := w[i-1]
	return Segment{t, g.Value.Add(times(g.Slope, t.Sub(g.Temperature))), g.Slope}
}

// then adds a segment, unless it only goes on from the last.
func (w Wall) then(g Segment) Wall {
	if len(w) > 0 && w[len(w)-1].Slope == g.Slope {
		return w
	}
	return append(w, g)
}

func (w Wall) frozenAt(t rat.Rat) Wall {
	var frozen Wall
	for _, g := range w {
		if g.Temperature.Cmp(t) < 0 {
			frozen = append(frozen, g)
		}
	}
	return frozen.then(Segment{t, w.at(t).Value, 0})
}

// bends returns the temperatures at which a segment of either wall starts, rising.
func bends(a, b Wall) []rat.Rat {
	var all []rat.Rat
	for _, g := range slices.Concat(a, b) {
		all = append(all, g.Temperature)
	}
	slices.SortFunc(all, rat.Rat.Cmp)
	return slices.CompactFunc(all, rat.Rat.Equal)
}

// greater returns the greater of two walls at each temperature.
func greater(a, b Wall) Wall {
	var result Wall
	temperatures := bends(a, b)
	for i, t := range temperatures {
		high, low := a.at(t), b.at(t)
		if order := high.Value.Cmp(low.Value); order < 0 || order == 0 && high.Slope < low.Slope {
			high, low = low, high
		}
		result = result.then(high)
		if high.Slope < low.Slope {
			// Slopes differ by 1 at most, so the lead is gone in as many degrees.
			crossing := t.Add(high.Value.Sub(low.Value))
			if i+1 == len(temperatures) || crossing.Cmp(temperatures[i+1]) < 0 {
				result = result.then(Wall{low}.at(crossing))
			}
		}
	}
	return result
}

// meeting returns the least temperature at which two scaffolds sum to 0. They
// start above it, and both end by falling.
func meeting(left, right Wall) rat.Rat {
	var meet rat.Rat
	temperatures := bends(left, right)
	for i, t := range temperatures {
		a, b := left.at(t), right.at(t)
		if fall := -a.Slope - b.Slope; fall > 0 {
			meet = t.Add(a.Value.Add(b.Value).Quo(rat.Int(int64(fall))))
			if i+1 < len(temperatures) && meet.Cmp(temperatures[i+1]) <= 0 {
				break
			}
		}
	}
	return meet
}
