package bimatrix

import (
	"context"
	"math"
	"runtime"
	"sync"

	"github.com/zermelo-solver/zermelo/internal/solve/minimax"
	"github.com/zermelo-solver/zermelo/internal/solve/polytope"
	"github.com/zermelo-solver/zermelo/internal/solve/reply"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
)

// Enumerate returns the extreme equilibria, and whether they are all. It stops
// at limit of them; and if ctx ends, it returns those found with ctx's error. In a
// table of one player, the second's mixtures are nil.
//
// It does not list either polytope's vertices, of which only a few are part of an
// equilibrium. It gives one label after another to P or to Q, and turns back when
// a face is empty (Audet, Hansen, Jaumard and Savard 2001).
func Enumerate(ctx context.Context, t *table.Table, limit int) (all []Equilibrium, complete bool, err error) {
	searching, stop := context.WithCancel(ctx)
	defer stop()
	s := &search{ctx: searching, found: newFindings(limit, stop), sizes: [2]int{t.NumStrategies(0), t.NumStrategies(t.NumPlayers() - 1)}}
	switch _, opposed := t.ConstantSum(); {
	case t.NumPlayers() == 1:
		for _, best := range reply.Mark(t).Equilibria() {
			if searching.Err() == nil {
				s.found.add(Equilibrium{reply.Certain(t, best)[0]})
			}
		}
	case opposed:
		err = s.optimalFaces(t)
	default:
		if limit == math.MaxInt { // which ones a shorter list has must not depend on the cores
			s.idle = make(chan struct{}, runtime.GOMAXPROCS(0)-1)
		}
		s.explore(s.start(t))
		s.helpers.Wait()
	}
	if ctx.Err() != nil {
		err = ctx.Err()
	}
	return s.found.sorted(), searching.Err() == nil && err == nil, err
}

type search struct {
	ctx     context.Context
	sizes   [2]int
	found   *findings
	idle    chan struct{} // has room for each core that has no work
	helpers sync.WaitGroup
}

// branch is the pairs of points from a face of P and a face of Q.
type branch struct {
	faces [2]polytope.Face
	open  []int // the labels that some of the pairs may lack
	// lacking has the labels that a point of P must not have, since another
	// branch has those that do. Only degenerate games could give it them.
	lacking []int
	spare   *branch // memory for the next branch down
}

func (s *search) start(t *table.Table) *branch {
	b := &branch{faces: [2]polytope.Face{*polytope.New(replyMatrix(t, 0)), *polytope.New(replyMatrix(t, 1))}}
	for label := range s.sizes[0] + s.sizes[1] {
		b.open = append(b.open, label)
	}
	return b
}

func (b *branch) set(other *branch) {
	b.faces[0].Set(&other.faces[0])
	b.faces[1].Set(&other.faces[1])
	b.open, b.lacking = append(b.open[:0], other.open...), append(b.lacking[:0], other.lacking...)
}

// variable returns what is 0 where a point of a player's polytope has a label.
func (s *search) variable(player, label int) int {
	if player == 0 {
		return label
	}
	return (label + s.sizes[1]) % (s.sizes[0] + s.sizes[1])
}

func (s *search) give(b *branch, player, label int) bool {
	return b.faces[player].Fix(s.ctx, s.variable(player, label))
}

// explore uses b up. It goes only as deep as there are labels.
func (s *search) explore(b *branch) {
	for s.ctx.Err() == nil {
		label, possible := s.nextLabel(b)
		switch {
		case !possible:
			return
		case label < 0:
			s.found.addPairs(s.ctx, &b.faces)
			return
		case s.everywhere(b, 0, label) || s.everywhere(b, 1, label):
			continue
		}
		if b.spare == nil {
			b.spare = new(branch)
		}
		b.spare.set(b)
		if s.give(b.spare, 0, label) {
			b.lacking = append(b.lacking, label)
			s.exploreSpare(b)
		}
		if !s.give(b, 1, label) {
			return
		}
	}
}

func (s *search) exploreSpare(b *branch) {
	const worthSharing = 12 // open labels; fewer take less time than waking a core
	other := b.spare
	if len(other.open) >= worthSharing {
		select {
		case s.idle <- struct{}{}:
			b.spare = nil
			s.helpers.Go(func() {
				s.explore(other)
				<-s.idle
			})
			return
		default:
		}
	}
	s.explore(other)
}

// everywhere reports whether all of a player's face has a label, and gives it if so.
func (s *search) everywhere(b *branch, player, label int) bool {
	return !b.faces[player].CanRise(s.ctx, s.variable(player, label)) && s.give(b, player, label)
}

// nextLabel gives out the labels that only one side can take, and then removes
// and returns the open one that seems the hardest for both; or -1 if none is left.
func (s *search) nextLabel(b *branch) (label int, possible bool) {
	hardest, most := -1, -1.0
	for i := 0; i < len(b.open); i++ {
		label = b.open[i]
		first, second := b.faces[0].Distance(s.variable(0, label)), b.faces[1].Distance(s.variable(1, label))
		firstOut, secondOut := math.IsInf(first, 1), math.IsInf(second, 1)
		switch {
		case firstOut && secondOut, firstOut && !s.give(b, 1, label), secondOut && !s.give(b, 0, label):
			return 0, false
		case firstOut || secondOut:
			b.take(i)
			i, hardest, most = -1, -1, -1
		case hardness(first, second) > most:
			hardest, most = i, hardness(first, second)
		}
	}
	if b.faces[0].Degenerate() {
		for _, lacking := range b.lacking {
			if !b.faces[0].CanRise(s.ctx, lacking) {
				return 0, false
			}
		}
	}
	if hardest < 0 {
		return -1, true
	}
	return b.take(hardest), true
}

func hardness(first, second float64) float64 { return first*second + 1e-9*(first+second) }

func (b *branch) take(i int) (label int) {
	last := len(b.open) - 1
	label, b.open[i], b.open = b.open[i], b.open[last], b.open[:last]
	return label
}

// optimalFaces needs no search. In a constant-sum game the optimal strategies of
// one player are the points with every label that any one of the other's lacks.
func (s *search) optimalFaces(t *table.Table) error {
	solution, err := minimax.Solve(s.ctx, minimax.Matrix(t, 0))
	if err != nil {
		return err
	}
	one := Equilibrium{solution.Rows, solution.Columns}
	var played, worse [2][]int // as labels
	for player, first := range []int{0, s.sizes[0]} {
		matrix := minimax.Matrix(t, player)
		gets := make([]rat.Rat, len(matrix))
		var best rat.Rat
		for strategy, payoffs := range matrix {
			gets[strategy] = rat.Dot(payoffs, one[1-player])
			if !one[player][strategy].IsZero() {
				played[player], best = append(played[player], first+strategy), gets[strategy]
			}
		}
		for strategy, payoff := range gets {
			if !payoff.Equal(best) {
				worse[player] = append(worse[player], first+strategy)
			}
		}
	}
	s.found.add(one)
	if len(played[0])+len(worse[0]) == s.sizes[0] && len(played[1])+len(worse[1]) == s.sizes[1] {
		return nil // two vertices with no label in common are their faces
	}
	b := s.start(t)
	for player := range b.faces {
		for _, label := range append(worse[player], played[1-player]...) {
			s.give(b, player, label)
		}
	}
	s.found.addPairs(s.ctx, &b.faces)
	return nil
}
