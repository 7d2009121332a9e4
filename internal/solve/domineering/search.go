package domineering

import (
	"math"
	"math/bits"

	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
)

// position is the sum of a board and two values, and who is to move in it.
// The values stay apart because the canonical form of their sum can be vast.
type position struct {
	mover  partisan.Side
	board  uint64
	values [2]partisan.Value
}

// The values of a position.
const (
	settled = iota // the regions that have left the board
	target         // what the board is being held against, negated
)

// stake bounds the sum of a position's values, as the mover sees it.
type stake struct {
	shapes      [2]uint32
	least, most float64 // between which the stop lies if the mover starts; given the shapes, most fixes the sum
	worst       float64 // the least that it can be if the opponent starts
}

// stake is exact, since play that lasts 32 moves has no stops finer than 2^-32.
func (s *solver) stake(p position) stake {
	a, b := s.store.Outline(p.values[settled]), s.store.Outline(p.values[target])
	x, y := a.Stops, b.Stops
	if p.mover == partisan.Right {
		x, y = [2]float64{-x[1], -x[0]}, [2]float64{-y[1], -y[0]}
	}
	return stake{[2]uint32{a.Shape, b.Shape}, max(x[0]+y[1], x[1]+y[0]), x[0] + y[0], x[1] + y[1]}
}

// wins reports whether the mover wins p.
func (s *solver) wins(p position) bool {
	// The board is worth at least a side's reserve less the other's room.
	stake, other := s.stake(p), p.mover.Other()
	switch {
	case float64(s.reserve(p.board, p.mover)-s.room(p.board, other))+stake.least > 0:
		return true
	case float64(s.room(p.board, p.mover)-s.reserve(p.board, other))+stake.most < 0:
		return false
	}
	p.board, p.values[settled] = s.settle(p.board, p.values[settled], s.small)
	if p.board == 0 {
		return s.winsValues(p, partisan.Value{})
	}
	p = s.standardPosition(p)
	stake = s.stake(p)
	won, known := s.results.get(p, stake)
	if !known && s.store.Working() {
		won = s.search(p)
		if s.store.Err() == nil {
			s.results.add(p, stake, won)
		}
	}
	return won
}

// winsValues reports whether the mover would win p if its board were worth v.
func (s *solver) winsValues(p position, v partisan.Value) bool {
	return !s.store.AsGood(p.mover.Other(), s.store.Add(v, p.values[settled]), s.store.Neg(p.values[target]))
}

// standardPosition turns the board to its standard image, and folds a number into the other value, where nobody need move in it.
func (s *solver) standardPosition(p position) position {
	a, b := p.values[settled], p.values[target]
	switch {
	case s.store.Outline(b).Shape == 0:
		a, b = s.store.Add(a, b), partisan.Value{}
	case s.store.Outline(a).Shape == 0:
		a, b = partisan.Value{}, s.store.Add(a, b)
	}
	board, turned := s.standard(p.board)
	if turned {
		return position{p.mover.Other(), board, [2]partisan.Value{s.store.Neg(a), s.store.Neg(b)}}
	}
	return position{p.mover, board, [2]partisan.Value{a, b}}
}

func (s *solver) search(p position) (won bool) {
	other := p.mover.Other()
	if s.winsValues(p, s.handicapped(p.board, p.mover)) {
		return true
	}
	if !s.winsValues(p, s.handicapped(p.board, other)) {
		return false
	}
	if s.winsInValues(p, true) {
		return true
	}
	for _, m := range s.moves(make([]move, 0, usualMoves), p.board, p.mover) {
		if !s.wins(position{other, m.board, p.values}) {
			return true
		}
	}
	return s.winsInValues(p, false)
}

// winsInValues reports whether the mover wins by a move in a value that is, or is not, more urgent than a domino usually is.
func (s *solver) winsInValues(p position, urgent bool) bool {
	const usualSwing = 2 // between the stops of a 2x2 board
	for i, v := range p.values {
		if stops := s.store.Outline(v).Stops; stops[partisan.Left]-stops[partisan.Right] > usualSwing != urgent {
			continue
		}
		next := position{p.mover.Other(), p.board, p.values}
		for _, next.values[i] = range s.store.AppendOptions(make([]partisan.Value, 0, 8), v, p.mover) {
			if !s.wins(next) {
				return true
			}
		}
	}
	return false
}

// handicapped returns the value of the board cut into small pieces, along lines
// that only the side's dominoes cross. To lose moves never helps, so for that
// side the board itself is at least as good.
func (s *solver) handicapped(board uint64, side partisan.Side) (sum partisan.Value) {
	near := s.cut(board, side)
	if near == 0 {
		return s.sum(board)
	}
	for _, half := range [...]uint64{near, board &^ near} {
		half, sum = s.settle(half, sum, s.small)
		if half != 0 {
			sum = s.store.Add(sum, s.handicapped(half, side))
		}
	}
	return sum
}

// cut returns the squares before the line that costs the side least, or 0 if the board lies in one line.
func (s *solver) cut(board uint64, side partisan.Side) (near uint64) {
	// A cost counts the places lost, a guess at those that further cuts will lose, and last the larger half.
	const placeCost, cutCost = 32, 4 * 32
	places, least := s.places(board, side), math.MaxInt
	line := s.lines[side]
	for before := line; board&^before != 0; before |= line {
		if a, b := bits.OnesCount64(board&before), bits.OnesCount64(board&^before); a > 0 {
			cost := placeCost*bits.OnesCount64(places&line) + cutCost*((a-1)/s.small+(b-1)/s.small) + max(a, b)
			if cost < least {
				least, near = cost, board&before
			}
		}
		line <<= s.steps[side]
	}
	return near
}
