package mnk

import "github.com/zermelo-solver/zermelo/internal/games/grid"

// whole is the weight of a full line. Each empty cell halves it.
//
// The potential is the weight of all the attacker's live lines. A defender who is to move when it is
// less than whole keeps it so by taking the heaviest cell each time (Erdős and Selfridge 1973).
const whole = 1 << grid.MaxSide

const (
	// pairable is the most potential at which a pairing is worth looking for.
	pairable = 2 * whole
	// extraCells is how many cells are tried, one at a time, to complete a pairing.
	extraCells = 12
)

// weigh finds out what lies on the lines through each empty cell, and returns the potential.
func (a *analyst[Z]) weigh() (potential uint64) {
	for cell := range each(a.empty) {
		a.shared[cell], a.attack[cell], a.defence[cell] = a.empty, 0, 0
	}
	attacker, defender := a.sides()
	a.weighLines(defender.lines, a.defence)
	return a.weighLines(attacker.lines, a.attack)
}

func (a *analyst[Z]) weighLines(lines []Z, weights []uint64) (sum uint64) {
	shared := a.shared
	for _, line := range lines {
		weight := uint64(whole) >> count(line)
		sum += weight
		for cell := range each(line) {
			weights[cell] += weight
			shared[cell] = and(shared[cell], line)
		}
	}
	return sum
}

// heaviest returns the empty cell with the most weight of the attacker's lines.
func (a *analyst[Z]) heaviest() int {
	best := first(a.empty)
	for cell := range each(a.empty) {
		if a.attack[cell] > a.attack[best] {
			best = cell
		}
	}
	return best
}

// unblockable returns the attacker's moves that neither the potential nor a pairing is known to answer.
func (a *analyst[Z]) unblockable(potential uint64) (cells Z) {
	for cell := range each(a.empty) {
		if potential+a.attack[cell] >= whole {
			cells = or(cells, only[Z](cell))
		}
	}
	if none(cells) || potential > pairable || !a.pairs.prepare(a.mover.lines, a.empty) {
		return cells
	}
	var nothing Z
	if _, ok := a.pairs.find(nothing); ok {
		return nothing
	}
	// If a pairing needs one more cell, the defender takes it after any move that touches neither.
	ranked := a.rank(a.empty)
	for _, extra := range ranked[:min(extraCells, len(ranked))] {
		if used, ok := a.pairs.find(only[Z](extra.cell())); ok {
			cells = and(cells, used)
		}
	}
	return cells
}

// undominated leaves out each cell whose live lines all pass through some other cell. To take the other is
// as good: with the two swapped in all later play, the mover's lines fill no later and the waiter's no sooner.
// Of cells on just the same lines, it keeps the first.
func (a *analyst[Z]) undominated(cells Z) Z {
	for cell := range each(cells) {
		for other := range each(a.shared[cell]) {
			if other < cell || !has(a.shared[other], cell) {
				cells = minus(cells, only[Z](cell))
				break
			}
		}
	}
	return cells
}
