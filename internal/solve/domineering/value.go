package domineering

import (
	"math/bits"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
)

// solver values the boards of one grid. It recurses as deep as play is long, and a word holds 32 dominoes.
type solver struct {
	grid
	store   *partisan.Store
	small   int // the most squares in a region that is valued on sight
	values  table
	results results
}

func newSolver(store *partisan.Store, stride uint, small int) *solver {
	return &solver{grid: newGrid(stride), store: store, small: small, values: newTable(), results: newResults()}
}

// sum returns the value of a board of any number of regions.
func (s *solver) sum(board uint64) partisan.Value {
	_, sum := s.settle(board, partisan.Value{}, 64)
	return sum
}

// settle adds to sum the regions of board that have at most small squares or a known value, and returns the rest.
func (s *solver) settle(board uint64, sum partisan.Value, small int) (rest uint64, _ partisan.Value) {
	for board = s.live(board); board != 0; {
		region := s.region(board, board&-board)
		board &^= region
		standard, turned := s.standard(region)
		value, known := s.values.get(standard)
		if !known {
			if bits.OnesCount64(region) > small || !s.store.Working() {
				rest |= region
				continue
			}
			value = s.value(standard)
			if s.store.Err() == nil {
				s.values.add(standard, value)
			}
		}
		if turned {
			value = s.store.Neg(value)
		}
		sum = s.store.Add(sum, value)
	}
	return rest, sum
}

// value returns the value of a region, from as few of its options as will do.
func (s *solver) value(region uint64) partisan.Value {
	var valued [2][]partisan.Value
	var others [2][]uint64
	for side := range partisan.Side(2) {
		for _, m := range s.moves(make([]move, 0, usualMoves), region, side) {
			if rest, option := s.settle(m.board, partisan.Value{}, s.small); rest == 0 {
				valued[side] = append(valued[side], option)
			} else {
				others[side] = append(others[side], m.board)
			}
		}
	}
	guess := s.store.Of(valued[partisan.Left], valued[partisan.Right])

	var gifts [2]int // how many of each side's others are known to be gift horses for the guess
	for s.store.Err() == nil {
		// The sides take turns, so that neither spends long on a guess that the other is about to upset.
		side := partisan.Left
		if gifts[partisan.Right]+len(valued[partisan.Right]) < gifts[partisan.Left]+len(valued[partisan.Left]) {
			side = partisan.Right
		}
		if gifts[side] == len(others[side]) {
			side = side.Other()
		}
		if gifts[side] == len(others[side]) {
			break
		}
		option := others[side][gifts[side]]
		if s.wins(position{side.Other(), option, [2]partisan.Value{target: s.store.Neg(guess)}}) {
			gifts[side]++
			continue
		}
		// The guess now improves for this side, so its gift horses stay so, and the other's must be tested again.
		valued[side] = append(valued[side], s.sum(option))
		others[side] = slices.Delete(others[side], gifts[side], gifts[side]+1)
		guess, gifts[side.Other()] = s.store.Of(valued[partisan.Left], valued[partisan.Right]), 0
	}
	return guess
}
