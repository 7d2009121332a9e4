package toads

import (
	"strings"

	"github.com/zermelo-solver/zermelo/rat"
)

// Rules is what a solver needs to know of the game.
type Rules struct{}

// AppendMoves appends to dst the positions that Left, or else Right, can reach from p.
func (Rules) AppendMoves(dst []Position, p Position, left bool) []Position {
	for from, to := range p.steps(left) {
		dst = append(dst, p.moved(from, to))
	}
	return dst
}

// AppendParts appends the stretches of p between creatures that can never move.
func (Rules) AppendParts(dst []Position, p Position) []Position {
	start := 0
	for i, stuck := range append(p.stuck(), true) {
		if !stuck {
			continue
		}
		if start < i {
			dst = append(dst, Position{p.strip[start:i]})
		}
		start = i + 1
	}
	return dst
}

// stuck marks the largest set of creatures that block each other for good.
func (p Position) stuck() []bool {
	stuck := make([]bool, len(p.strip), len(p.strip)+1)
	for i := range stuck {
		stuck[i] = p.strip[i] != empty
	}
	blocks := func(i int) bool { return i < 0 || i >= len(stuck) || stuck[i] }
	for freed := true; freed; {
		freed = false
		for i := range stuck {
			creature := p.strip[i]
			next, beyond := i+forward(creature), i+2*forward(creature)
			if stuck[i] && (!blocks(next) || !p.holds(next, creature) && !blocks(beyond)) {
				stuck[i], freed = false, true
			}
		}
	}
	return stuck
}

// Standard returns p or its mirror image, in which toads and frogs change places and the value is negated.
func (Rules) Standard(p Position) (standard Position, negated bool) {
	mirror := make([]byte, len(p.strip))
	for i, square := range []byte(p.strip) {
		if square != empty {
			square = toad + frog - square
		}
		mirror[len(mirror)-1-i] = square
	}
	if string(mirror) < p.strip {
		return Position{string(mirror)}, true
	}
	return p, false
}

// Formula values a position in which no toad has a frog ahead. Each creature then
// has a move for every empty square ahead of it.
func (Rules) Formula(p Position) (number rat.Rat, nimber int, ok bool) {
	if p.isContested() {
		return rat.Rat{}, 0, false
	}
	var toads, empties, moves int64
	for _, square := range p.strip {
		switch square {
		case toad:
			toads++
		case frog:
			moves -= empties
		default:
			empties++
			moves += toads
		}
	}
	return rat.Int(moves), 0, true
}

func (p Position) isContested() bool {
	first := strings.IndexByte(p.strip, toad)
	return first >= 0 && first < strings.LastIndexByte(p.strip, frog)
}
