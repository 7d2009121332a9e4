package domineering

import (
	"math"
	"math/bits"

	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
)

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
