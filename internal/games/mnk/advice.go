package mnk

import (
	"sync"

	"github.com/zermelo-solver/zermelo/game"
)

// Advise implements [game.Adviser].
//
// Any goal makes one player the attacker, who must complete a line in the moves that are left, and
// before the defender does. So only live lines matter: those that one player can still fill in time.
func (r *Rules) Advise(dst []Position, p Position, goal game.Goal) (moves []Position, sure bool) {
	a := r.analysts.Get().(adviser)
	moves, sure = a.advise(dst, p, goal)
	r.analysts.Put(a)
	return moves, sure
}

type adviser interface {
	advise(dst []Position, p Position, goal game.Goal) (moves []Position, sure bool)
}

// analyst advises one goroutine at a time.
type analyst[Z zone] struct {
	rules *Rules
	lines []Z

	mover, waiter side[Z]
	attacking     bool // the mover is the attacker
	empty         Z

	// For each empty cell: the cells that lie on all of its live lines, and the weight of those lines.
	shared          []Z
	attack, defence []uint64
	ranked          []rankedCell

	threats threatSearch[Z]
	pairs   pairing[Z]
}

// side is what one player has to play for.
type side[Z zone] struct {
	marks Z
	// lines has the empty cells of each live line, and twos has those that lack two.
	lines, twos []Z
	// wins has the cells that complete a line.
	wins Z
	// moves is how many are left that matter.
	moves int
}

func newAnalysts[Z zone](r *Rules) *sync.Pool {
	var lines []Z
	through := make([][]Z, r.cells)
	for _, d := range r.directions {
		for start := range d.starts.All {
			var line Z
			for i := range r.k {
				line = or(line, only[Z](start+i*d.step))
			}
			lines = append(lines, line)
			for cell := range each(line) {
				through[cell] = append(through[cell], line)
			}
		}
	}
	return &sync.Pool{New: func() any {
		return &analyst[Z]{
			rules: r, lines: lines,
			shared: make([]Z, r.cells), attack: make([]uint64, r.cells), defence: make([]uint64, r.cells),
			threats: threatSearch[Z]{through: through}, pairs: pairing[Z]{through: make([]uint64, r.cells)},
		}
	}}
}

func (a *analyst[Z]) advise(dst []Position, p Position, goal game.Goal) (moves []Position, sure bool) {
	mover := a.rules.Mover(p)
	a.findLines(narrow[Z](&p.marks[mover]), narrow[Z](&p.marks[1-mover]), goal)
	cells, sure := a.shortlist()
	if count(cells) == 1 {
		return appendMove(dst, &p, mover, first(cells)), sure
	}
	for _, ranked := range a.rank(cells) {
		dst = appendMove(dst, &p, mover, ranked.cell())
	}
	return dst, sure
}

func (a *analyst[Z]) findLines(mine, theirs Z, goal game.Goal) {
	a.empty, a.attacking = minus(narrow[Z](&a.rules.board), or(mine, theirs)), goal.AtLeast == game.Win
	plies := count(a.empty)
	if goal.Plies > 0 {
		plies = min(plies, goal.Plies)
	}
	if a.attacking == (plies%2 == 0) {
		plies-- // nothing matters after the attacker's last move
	}
	a.mover.findLines(a.lines, mine, theirs, (plies+1)/2)
	a.waiter.findLines(a.lines, theirs, mine, plies/2)
}

func (s *side[Z]) findLines(lines []Z, own, other Z, moves int) {
	var wins Z
	live, twos := s.lines[:0], s.twos[:0]
	for _, line := range lines {
		if !none(and(line, other)) {
			continue
		}
		rest := minus(line, own)
		switch lacks := count(rest); {
		case lacks > moves:
			continue
		case lacks == 1:
			wins = or(wins, rest)
		case lacks == 2:
			twos = append(twos, rest)
		}
		live = append(live, rest)
	}
	*s = side[Z]{own, live, twos, wins, moves}
}

// sides returns the attacker and the defender.
func (a *analyst[Z]) sides() (_, _ *side[Z]) {
	if a.attacking {
		return &a.mover, &a.waiter
	}
	return &a.waiter, &a.mover
}

// shortlist returns cells among which one forces the goal if any does. If it is sure, there is just one.
// If there are more, they have been weighed.
func (a *analyst[Z]) shortlist() (cells Z, sure bool) {
	var nothing Z
	switch {
	case !none(a.mover.wins):
		return only[Z](first(a.mover.wins)), true
	case count(a.waiter.wins) > 1:
		return nothing, false
	case !none(a.waiter.wins):
		return a.waiter.wins, false
	}
	if cell, ok := a.threats.findWin(&a.mover, &a.waiter, a.empty); ok {
		return only[Z](cell), true
	}
	potential := a.weigh()
	if !a.attacking && potential < whole {
		return only[Z](a.heaviest()), true
	}
	cells = a.empty
	if a.attacking {
		cells = a.unblockable(potential)
	}
	if none(cells) {
		return nothing, false
	}
	cells = and(a.undominated(cells), a.threats.findDefences(&a.waiter, &a.mover, a.empty))
	return cells, false
}
