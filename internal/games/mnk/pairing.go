package mnk

import (
	"math"
	"math/bits"

	"github.com/zermelo-solver/zermelo/internal/games/grid"
)

// pairing looks for pairs of cells, none sharing a cell, such that each of the attacker's lines holds
// a pair. The defender then blocks them all by answering each move with its partner (Hales and Jewett 1963).
// The choice of pairs is greedy, so it may miss a pairing.
type pairing[Z zone] struct {
	lines []Z
	// through has, for each empty cell, a bit for each of the lines that it is on.
	through []uint64
}

// prepare returns false if there are too many lines to try.
func (p *pairing[Z]) prepare(lines []Z, empty Z) bool {
	if len(lines) > grid.WordSize {
		return false
	}
	p.lines = lines
	for cell := range each(empty) {
		p.through[cell] = 0
	}
	for i, line := range lines {
		for cell := range each(line) {
			p.through[cell] |= 1 << i
		}
	}
	return true
}

// find pairs the lines that miss the given cells. It returns those cells and the pairs.
func (p *pairing[Z]) find(given Z) (used Z, ok bool) {
	open := uint64(1)<<len(p.lines) - 1
	for cell := range each(given) {
		open &^= p.through[cell]
	}
	for used = given; open != 0; {
		free, tight := p.tightest(open, used)
		if count(free) < 2 {
			return used, false
		}
		a, b := p.bestPair(free, open, tight)
		used = or(used, or(only[Z](a), only[Z](b)))
		open &^= p.through[a] & p.through[b]
	}
	return used, true
}

// slack has the open lines that can spare no cell, and those that can spare just one.
type slack [2]uint64

// tightest returns the unused cells of the open line that has fewest.
func (p *pairing[Z]) tightest(open uint64, used Z) (free Z, tight slack) {
	least := math.MaxInt
	for ; open != 0; open &= open - 1 {
		rest := minus(p.lines[bits.TrailingZeros64(open)], used)
		n := count(rest)
		if n < least {
			free, least = rest, n
		}
		if spare := uint(n - 2); spare < uint(len(tight)) {
			tight[spare] |= open & -open
		}
	}
	return free, tight
}

// bestPair returns the two free cells that serve the most lines, and take the least from others.
func (p *pairing[Z]) bestPair(free Z, open uint64, tight slack) (a, b int) {
	const ruin = 4 * grid.WordSize // more than all else together
	least := math.MaxInt
	for x := range each(free) {
		free = minus(free, only[Z](x))
		for y := range each(free) {
			served, robbed := p.through[x]&p.through[y]&open, (p.through[x]^p.through[y])&open
			cost := size(robbed) + size(robbed&tight[1]) + ruin*size(robbed&tight[0]) - 2*size(served)
			if cost < least {
				a, b, least = x, y, cost
			}
		}
	}
	return a, b
}
