package lp

import (
	"context"
	"hash/maphash"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/progress"
	"github.com/zermelo-solver/zermelo/internal/solve/padic"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// Path is a route along the edges of a problem's polyhedron, as in the methods of
// Lemke and of Lemke and Howson: when a variable falls to 0, its partner rises.
//
// Ties are broken as if each starting variable could go a little below 0. No
// vertex then has two ways on, so the path never comes back to one.
type Path struct {
	// Outer and Inner together are the first basis, which is feasible. In a tie,
	// those in Outer may go below 0 by far more than those in Inner.
	Outer, Inner []Var
	// Firsts has the variable that rises first, or several if any will do. The path
	// ends when that one or its partner falls to 0.
	Firsts []Var
	// Arrived tells the true end from another vertex where rounding may lead.
	Arrived  func(*Solution) bool
	partners map[Var]Var
}

// Pair makes two variables partners.
func (path *Path) Pair(a, b Var) {
	if path.partners == nil {
		path.partners = map[Var]Var{}
	}
	path.partners[a], path.partners[b] = b, a
}

// after returns the variable that rises once another has fallen to 0, if the path goes on.
func (path *Path) after(first, left Var) (entering Var, goesOn bool) {
	entering = path.partners[left]
	return entering, left != first && entering != first
}

// Follow returns the vertex at the end of a path, or [ErrUnbounded] if it has none.
func (p *Problem) Follow(ctx context.Context, path Path) (*Solution, error) {
	e, err := p.inWholeNumbers(ctx)
	if err != nil {
		return nil, err
	}
	if end := e.inFloats().follow(ctx, path); end != nil {
		if s, err := e.vertex(ctx, end); s != nil && path.Arrived(s) || err != nil {
			return s, err
		}
	}
	return e.follow(ctx, path)
}

// follow returns the basis where a path seems to end, or nil if it loses them all.
// A few paths are far longer than most, so it gives each in turn ever more pivots.
func (r *rough) follow(ctx context.Context, path Path) []Var {
	for _, v := range path.Outer {
		r.loosen(v, nudge)
	}
	for _, v := range path.Inner {
		r.loosen(v, innerNudge)
	}
	const fewest, growth = 100, 4
	for firsts, pivots := path.Firsts, fewest; len(firsts) > 0; pivots *= growth {
		if len(firsts) == 1 {
			pivots = math.MaxInt
		}
		var longer []Var
		for _, first := range firsts {
			switch ended, lost := r.walk(ctx, path, first, pivots); {
			case ended:
				return r.basis
			case ctx.Err() != nil:
				return nil
			case !lost:
				longer = append(longer, first)
			}
		}
		firsts = longer
	}
	return nil
}

// walk follows one path for at most some pivots. A sound path may be very long, so
// one that rounding has led astray is told by its coming back to a basis.
func (r *rough) walk(ctx context.Context, path Path, first Var, most int) (ended, lost bool) {
	r.basis = slices.Concat(path.Outer, path.Inner)
	lost = !r.refactor(ctx)
	meter := progress.From(ctx)
	var mark, earlier uint64 // of the basis, against the first
	for entering, pivots := first, 1; pivots <= most && !lost; pivots++ {
		meter.Tell(func() string { return words.Count(pivots, "pivot") + " along a path" })
		r.findRates(entering)
		row, rate := r.leaving(1, negligible)
		if row < 0 || ctx.Err() != nil {
			return false, true
		}
		left := r.basis[row]
		mark ^= maphash.Comparable(marks, left) ^ maphash.Comparable(marks, entering)
		lost = !r.pivot(ctx, row, rate, entering) || mark == earlier || mark == 0
		var goesOn bool
		if entering, goesOn = path.after(first, left); !goesOn {
			return !lost, lost
		}
		if pivots&(pivots-1) == 0 {
			earlier = mark
		}
	}
	return false, lost
}

var marks = maphash.MakeSeed()

// vertex returns the solution of a basis, or nil if it is singular or not feasible.
func (e *program) vertex(ctx context.Context, basis []Var) (s *Solution, err error) {
	b := e.newBasis()
	if !b.factor(ctx, basis) {
		return nil, ctx.Err()
	}
	values, err := b.solve(ctx, e.bounds)
	if err != nil {
		return nil, err
	}
	if _, feasible := b.aim(values); feasible {
		s = e.solution(b.vars, values, padic.Fractions{})
	}
	return s, nil
}

func (e *program) follow(ctx context.Context, path Path) (*Solution, error) {
	b := e.newBasis()
	b.become(ctx, slices.Concat(path.Outer, path.Inner))
	// The mixtures settle nearly every tie, where each single column may take a solve.
	random := rand.New(rand.NewPCG(1, 1))
	shifts := [][]*big.Int{e.bounds, e.mixture(random, path.Outer), e.mixture(random, path.Inner)}
	for entering, goesOn := path.Firsts[0], true; goesOn; {
		row, err := b.leavingByShifts(ctx, entering, shifts, slices.Concat(path.Outer, path.Inner))
		if err != nil {
			return nil, err
		}
		left := b.vars[row]
		b.swap(ctx, row, entering)
		entering, goesOn = path.after(path.Firsts[0], left)
	}
	values, err := b.solve(ctx, e.bounds)
	return e.solution(b.vars, values, padic.Fractions{}), err
}

// mixture returns a sum of the columns with random positive weights.
func (e *program) mixture(random *rand.Rand, vars []Var) []*big.Int {
	sum := padic.Zeros(len(e.bounds))
	var term big.Int
	for _, v := range vars {
		weight := big.NewInt(1 + random.Int64N(1<<20))
		for k, row := range e.columns[v].at {
			sum[row].Add(sum[row], term.Mul(weight, e.columns[v].of[k]))
		}
	}
	return sum
}

// leavingByShifts is the lexicographic ratio test: the bounds are the first of
// the shifts, plus ever smaller multiples of the others and of the first basis.
func (b *exactBasis) leavingByShifts(ctx context.Context, entering Var, shifts [][]*big.Int, start []Var) (int, error) {
	rates, err := b.solveFor(ctx, entering)
	if err != nil {
		return 0, err
	}
	var tied []int
	for row, v := range b.vars {
		if b.signs[v] != free && rates.Nums[row].Sign() > 0 {
			tied = append(tied, row)
		}
	}
	if tied == nil {
		return 0, ErrUnbounded
	}
	for level := 0; len(tied) > 1; level++ {
		var values padic.Fractions
		if level < len(shifts) {
			values, err = b.solve(ctx, shifts[level])
		} else {
			values, err = b.solveFor(ctx, start[level-len(shifts)])
		}
		if err != nil {
			return 0, err
		}
		tied = soonest(tied, values, rates, 1)
	}
	return tied[0], nil
}
