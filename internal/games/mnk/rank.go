package mnk

import "slices"

// rankedCell sorts by falling weight, and then by the distance from the middle of the board.
type rankedCell uint64

func (r rankedCell) cell() int { return int(uint16(r)) }

// rank returns cells that have been weighed, the most promising first. The result lasts until the next call.
func (a *analyst[Z]) rank(cells Z) []rankedCell {
	// A defender gains as much by threats as by blocks, but only the attacker's own lines can win.
	bias := uint64(1)
	if a.attacking {
		bias = 4
	}
	a.ranked = a.ranked[:0]
	for cell := range each(cells) {
		weight := bias*a.attack[cell] + a.defence[cell]
		a.ranked = append(a.ranked, rankedCell(^weight<<32|a.rules.offCentre(cell)<<16|uint64(cell)))
	}
	slices.Sort(a.ranked)
	return a.ranked
}

// offCentre returns the square of a cell's distance from the middle of the board, in half cells.
func (r *Rules) offCentre(cell int) uint64 {
	across, down := 2*(cell%r.columns)+1-r.columns, 2*(cell/r.columns)+1-r.rows
	return uint64(across*across + down*down)
}
