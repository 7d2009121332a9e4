// Package chomp solves Chomp.
//
// Theorems solve a few families of positions at any size. Any other position is sieved, with
// all those inside it. They are ranked so that a bite lowers the rank, and taken in that order.
// One that is still unmarked in its turn has no bite to a loss, so it is a loss, and it marks
// its parents as wins. Losses are rare and a win has few winning bites, so the time is close to
// a constant for each position, where trying every bite would cost one for each cell.
//
// A sieve runs on one core.
package chomp

import (
	"cmp"
	"context"
	"runtime/debug"
	"slices"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/games/chomp"
	"github.com/zermelo-solver/zermelo/internal/oracle"
)

// Solver is an [oracle.Oracle] for any position. It keeps its last sieve.
type Solver struct {
	memory int64
	last   *sieve
	// hull contains every position that has needed a sieve, upright.
	hull chomp.Position
	// credit is the positions that may be sieved beyond those that questions need.
	credit int
}

// New returns a solver, which takes no memory until it must sieve.
func New(res oracle.Resources) *Solver { return &Solver{memory: res.Memory} }

// Solve implements [oracle.Oracle]. An error on a rectangle is an [oracle.PartialError] that says it is won.
func (s *Solver) Solve(ctx context.Context, p chomp.Position, q oracle.Question) (verdict oracle.Verdict[chomp.Position], err error) {
	if family, ok := Theorem(p); ok {
		return family.solve(p, q)
	}
	lost, won := shortcut(p)
	if won && !q.Distance {
		return oracle.Verdict[chomp.Position]{Value: oracle.ValueOf(game.Win, 1), Best: lost, HasBest: q.Move}, nil
	}
	value, bites, err := s.lookUp(ctx, p, q.Distance)
	if err != nil && (won || Stolen(p)) {
		err = oracle.Stopped(err, game.Win, game.Win)
	}
	verdict.Value = value
	if i := slices.IndexFunc(bites, func(b bite) bool { return b.value == value }); i >= 0 && q.Move {
		verdict.Best, verdict.HasBest = p.Bite(bites[i].row, bites[i].column), true
	}
	return verdict, err
}

// WinningMoves returns where each winning bite leads, in the order of the moves.
func (s *Solver) WinningMoves(ctx context.Context, p chomp.Position) (lost []chomp.Position, err error) {
	if family, ok := Theorem(p); ok {
		if next := family.balanced(p); next != p {
			lost = append(lost, next)
		}
		return lost, nil
	}
	_, bites, err := s.lookUp(ctx, p, false)
	for _, b := range bites {
		lost = append(lost, p.Bite(b.row, b.column))
	}
	return lost, err
}

// bite is a winning move, and what it is worth.
type bite struct {
	cell
	value oracle.Value
}

// lookUp returns the value of p in a sieve, and its winning bites in reading order.
func (s *Solver) lookUp(ctx context.Context, p chomp.Position, distances bool) (value oracle.Value, bites []bite, err error) {
	p = trimmed(p)
	if !s.knows(p, distances) {
		if err := s.sieve(ctx, upright(p), distances); err != nil {
			return 0, nil, err
		}
	}
	transposed := !s.last.plan.shape.Contains(p)
	if transposed {
		p = p.Transposed()
	}
	rows := p.Lengths()
	rank := s.last.frame.rank(rows)
	for c, child := range s.last.frame.children(rows, rank) {
		if transposed {
			c = cell{c.column, c.row}
		}
		if after := s.last.value(child); after < oracle.Drawn {
			bites = append(bites, bite{c, after.Before()})
		}
	}
	slices.SortFunc(bites, func(a, b bite) int { return cmp.Or(a.row-b.row, a.column-b.column) })
	return s.last.value(rank), bites, nil
}

func (s *Solver) knows(p chomp.Position, distances bool) bool {
	if s.last == nil || distances && !s.last.plan.distances {
		return false
	}
	return s.last.plan.shape.Contains(p) || s.last.plan.shape.Contains(p.Transposed())
}

// sieve replaces the last sieve by one that holds p, which is upright.
//
// Questions tend to come about like positions, none of which contains the rest. So it sieves the
// hull of them all, as soon as that no more than doubles the work of sieving each alone.
func (s *Solver) sieve(ctx context.Context, p chomp.Position, distances bool) error {
	next, err := newPlan(p, distances, s.memory)
	if err != nil {
		return err
	}
	s.hull = s.hull.Union(p)
	s.credit += 2 * next.positions
	if whole, err := newPlan(s.hull, distances, s.memory); err == nil && whole.positions <= s.credit {
		next = whole
	}
	s.credit -= next.positions
	crowded := s.last != nil && s.last.plan.bytes+next.bytes > s.memory
	s.last = nil
	if crowded {
		debug.FreeOSMemory()
	}
	s.last, err = next.run(ctx)
	return err
}
