package domineering

import (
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
	return s.store.Wins(p.mover, s.store.Add(v, p.values[settled]), p.values[target])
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

// search tries the bounds that cuts give, and then each move.
func (s *solver) search(p position) (won bool) {
	other := p.mover.Other()
	if s.winsValues(p, s.handicapped(p.board, p.mover)) {
		return true
	}
	if !s.winsValues(p, s.handicapped(p.board, other)) {
		return false
	}
	for _, m := range s.moves(make([]move, 0, usualMoves), p.board, p.mover) {
		if !s.wins(position{other, m.board, p.values}) {
			return true
		}
	}
	return s.winsInValues(p)
}

// winsInValues reports whether the mover wins by a move in one of the values.
func (s *solver) winsInValues(p position) bool {
	for i, v := range p.values {
		next := position{p.mover.Other(), p.board, p.values}
		for _, option := range s.store.AppendOptions(make([]partisan.Value, 0, 8), v, p.mover) {
			next.values[i] = option
			if !s.wins(next) {
				return true
			}
		}
	}
	return false
}
