package pure

import (
	"context"
	"math"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/sequence"
	"github.com/zermelo-solver/zermelo/internal/whole"
	"github.com/zermelo-solver/zermelo/rat"
)

// stepsPerProfile turns a budget in profiles into one in looks at a form's ends.
const stepsPerProfile = 500

// First returns a pure equilibrium of a form, or nil if it finds none within a budget.
func First(ctx context.Context, f *sequence.Form, budget int) (p sequence.Profile) {
	steps := budget * stepsPerProfile
	s := newStage(f, &steps)
	s.search(ctx, func() bool {
		plans := make([][]rat.Rat, len(s.dials))
		for side, d := range s.dials {
			plans[side] = make([]rat.Rat, len(d.plays))
			for sequence, plays := range d.plays {
				if plays {
					plans[side][sequence] = rat.Int(1)
				}
			}
		}
		p = f.FromPlans(plans)
		return false
	})
	return p
}

// dial turns through the reduced pure strategies of a side.
type dial struct {
	*sequence.Side
	plays   []bool // by sequence
	allowed []bool // likewise; nil allows all
}

// chosen returns the sequence played at a set, or -1 if the set is ruled out.
func (d *dial) chosen(set sequence.Set) int {
	if move := slices.Index(d.plays[set.First:set.End], true); move >= 0 {
		return set.First + move
	}
	return -1
}

// firstAllowed returns the first from a sequence on, or end.
func (d *dial) firstAllowed(from, end int) int {
	for from < end && d.allowed != nil && !d.allowed[from] {
		from++
	}
	return from
}

// reset takes the first allowed move at each of these sets that is reached.
func (d *dial) reset(sets []sequence.Set) {
	for _, set := range sets {
		clear(d.plays[set.First:set.End])
		d.plays[d.firstAllowed(set.First, set.End)] = d.plays[set.Parent]
	}
}

// turn goes to the next strategy, or back to the first and reports false.
func (d *dial) turn() bool {
	for i, set := range slices.Backward(d.Sets) {
		if now := d.chosen(set); now >= 0 {
			if next := d.firstAllowed(now+1, set.End); next < set.End {
				d.plays[now], d.plays[next] = false, true
				d.reset(d.Sets[i+1:])
				return true
			}
		}
	}
	d.reset(d.Sets)
	return false
}

// stage searches a form for pure equilibria. It tries every strategy of each
// side but the one with the most, and of that side only the best replies.
type stage struct {
	*sequence.Form
	dials   []dial
	replier int
	steps   *int        // left of the budget
	payoffs [][]rat.Rat // by side, in whole numbers, which add faster
	worth   [][]rat.Rat // by side and sequence
}

func newStage(f *sequence.Form, steps *int) *stage {
	s := &stage{Form: f, steps: steps}
	most := 0.0
	for side := range f.Sides {
		d := dial{Side: &f.Sides[side], plays: make([]bool, f.Sides[side].Sequences)}
		d.plays[sequence.Empty] = true
		d.reset(d.Sets)
		s.dials, s.worth = append(s.dials, d), append(s.worth, make([]rat.Rat, d.Sequences))
		if strategies := reducedStrategies(d.Side); strategies > most {
			s.replier, most = side, strategies
		}
		nums, _ := whole.Cleared(f.Own(side))
		s.payoffs = append(s.payoffs, nums)
	}
	return s
}

func reducedStrategies(side *sequence.Side) float64 {
	below := slices.Repeat([]float64{1}, side.Sequences)
	for _, set := range slices.Backward(side.Sets) {
		sum := 0.0
		for _, n := range below[set.First:set.End] {
			sum += n
		}
		below[set.Parent] = min(below[set.Parent]*sum, math.MaxFloat64)
	}
	return below[sequence.Empty]
}

// search calls found with the dials at each equilibrium, until it returns false.
// It reports whether it came to the end.
func (s *stage) search(ctx context.Context, found func() bool) bool {
	if len(s.dials) == 0 {
		return s.mayGoOn(ctx) && found()
	}
	replier := &s.dials[s.replier]
	replier.allowed = make([]bool, replier.Sequences)
	for more := true; more; more = s.turnOthers() {
		s.gains(s.replier)
		worth := s.worth[s.replier]
		for _, set := range replier.Sets {
			best := slices.MaxFunc(worth[set.First:set.End], rat.Rat.Cmp)
			for move := set.First; move < set.End; move++ {
				replier.allowed[move] = worth[move].Equal(best)
			}
		}
		replier.reset(replier.Sets)
		for more := true; more; more = replier.turn() {
			if !s.mayGoOn(ctx) || s.othersContent() && !found() {
				return false
			}
		}
	}
	return true
}

func (s *stage) mayGoOn(ctx context.Context) bool { return *s.steps >= 0 && ctx.Err() == nil }

func (s *stage) turnOthers() bool {
	for side := range slices.Backward(s.dials) {
		if side != s.replier && s.dials[side].turn() {
			return true
		}
	}
	return false
}

func (s *stage) othersContent() bool {
	for side := range s.dials {
		if side != s.replier && s.gains(side) {
			return false
		}
	}
	return true
}

// leadTo reports whether all sides but one play their sequence to an end.
func (s *stage) leadTo(end, but int) bool {
	for side := range s.dials {
		if d := &s.dials[side]; side != but && !d.plays[d.Ends[end]] {
			return false
		}
	}
	return true
}

// gains works out what each sequence of a side is worth, and reports whether a
// best reply beats its strategy.
func (s *stage) gains(side int) bool {
	d, worth := &s.dials[side], s.worth[side]
	*s.steps -= len(d.Ends) + d.Sequences
	clear(worth)
	var now rat.Rat
	for end, last := range d.Ends {
		if s.leadTo(end, side) {
			worth[last] = worth[last].Add(s.payoffs[side][end])
			if d.plays[last] {
				now = now.Add(s.payoffs[side][end])
			}
		}
	}
	d.Fold(worth)
	return !worth[sequence.Empty].Equal(now)
}
