package hex

import (
	"cmp"
	"slices"

	"github.com/zermelo-solver/zermelo/game"
)

// Advise implements [game.Adviser], for distances and for boards past the reach of virtual
// connections.
//
// Each goal is about one player, the maker, who wants to join two edges with at most so many
// more stones. The other player's win would cut every such path, so only the maker's short
// paths matter. A stone off them all is no better than a pass, and a stone never hurts its owner.
func (r *Rules) Advise(dst []Position, p Position, goal game.Goal) (moves []Position, sure bool) {
	maker, stones := r.Mover(p), (goal.Plies+1)/2
	making := goal.AtLeast == game.Win
	if !making {
		maker, stones = 1-maker, goal.Plies/2
	}
	if goal.Plies == 0 {
		stones = r.area
	}
	var room [MaxSide * MaxSide]crossing
	crossings := r.appendCrossings(room[:0], &p, maker, min(stones, r.area))
	if len(crossings) == 0 {
		return dst, !making
	}
	slices.SortFunc(crossings, func(a, b crossing) int {
		return cmp.Or(int(a.length-b.length), int(a.rivals-b.rivals), int(a.offCentre-b.offCentre), int(a.cell-b.cell))
	})
	if urgent := crossings[0]; urgent.length == 1 {
		if !making && urgent.rivals > 1 {
			return dst, false
		}
		return append(dst, r.Play(p, int(urgent.cell))), making
	}
	for _, c := range crossings {
		dst = append(dst, r.Play(p, int(c.cell)))
	}
	return dst, false
}

// crossing is an empty cell, and the shortest path through it.
type crossing struct {
	cell, length int16
	// rivals counts the cells as far along paths of the same length, this one too. The fewer, the more it matters.
	rivals, offCentre int16
}

// appendCrossings appends those whose paths need at most so many stones.
func (r *Rules) appendCrossings(dst []crossing, p *Position, player, stones int) []crossing {
	var near, far distances
	near.measure(r, p, player, 0, stones)
	far.measure(r, p, player, r.side-1, stones)
	for cell := range r.area {
		length := near[cell] + far[cell] - 1
		if !p.stones.Taken(cell) && near[cell] != unreached && far[cell] != unreached && int(length) <= stones {
			x, y := 2*(cell%r.side)-(r.side-1), 2*(cell/r.side)-(r.side-1)
			dst = append(dst, crossing{cell: int16(cell), length: length, offCentre: int16(x*x + x*y + y*y)})
		}
	}
	for i := range dst {
		for _, other := range dst {
			if other.length == dst[i].length && near[other.cell] == near[dst[i].cell] {
				dst[i].rivals++
			}
		}
	}
	return dst
}

// distances has, for each empty cell, the stones that would join it to an edge, its own among them.
type distances [MaxSide * MaxSide]int16

const unreached = 0

// neighbours are steps to the right and down.
var neighbours = [...]struct{ x, y int }{{0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}}

// measure searches breadth first from a player's edge, in the row or column given, up to a
// distance. One of the player's own stones passes on the distance with which it is reached.
func (d *distances) measure(r *Rules, p *Position, player, edge, most int) {
	var roomNow, roomNext [MaxSide * MaxSide]int16
	now, next, distance := roomNow[:0], roomNext[:0], int16(1)
	reach := func(x, y int) {
		cell := y*r.side + x
		if uint(x) >= uint(r.side) || uint(y) >= uint(r.side) || d[cell] != unreached || p.Has(1-player, cell) {
			return
		}
		d[cell] = distance
		if p.Has(player, cell) {
			now = append(now, int16(cell))
		} else {
			next = append(next, int16(cell))
		}
	}
	for i := range r.side {
		if player == Black {
			reach(i, edge)
		} else {
			reach(edge, i)
		}
	}
	for ; int(distance) <= most && len(now)+len(next) > 0; distance++ {
		for len(now) > 0 {
			cell := int(now[len(now)-1])
			now = now[:len(now)-1]
			x, y := cell%r.side, cell/r.side
			for _, step := range neighbours {
				reach(x+step.x, y+step.y)
			}
		}
		now, next = next, now
	}
}
