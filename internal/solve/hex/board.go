package hex

import "math/bits"

// board is a position that can be filled in. It is copied to try a move.
type board struct {
	*grid
	fates  *[1 << (2 * directions)]fate
	stones [2]set
	empty  set
	rings  [setSize]ring
}

func (g *grid) boardWith(stones [2]set) board {
	b := board{grid: g, fates: fates(), empty: g.cells, rings: g.rings}
	for player, cells := range stones {
		for cell := range cells.each {
			b.place(cell, player)
		}
	}
	return b
}

func (b *board) place(cell, player int) {
	b.stones[player], b.empty = b.stones[player].with(cell), b.empty.minus(only(cell))
	// The cell lies in the opposite direction from each neighbour.
	around, bit := &b.around[cell], stoneAt(0, player)
	for direction := range directions / 2 {
		b.rings[around[direction]%setSize] |= bit << (direction + directions/2)
		b.rings[around[direction+directions/2]%setSize] |= bit << direction
	}
}

func (b *board) fateOf(cell int) fate { return b.fates[b.rings[cell]] }

// partner returns a neighbour such that a stone of the player on either cell kills the other.
// The player has then captured both: if the opponent takes one, the reply makes it useless.
func (b *board) partner(cell, player int) (int, bool) {
	for killers := b.fateOf(cell).killers[player]; killers != 0; killers &= killers - 1 {
		direction := bits.TrailingZeros8(killers)
		other := int(b.around[cell][direction])
		if b.fateOf(other).killers[player]>>opposite(direction)&1 != 0 {
			return other, true
		}
	}
	return 0, false
}

// fill colours dead and captured cells, starting among the suspects, until there are no more.
// That changes no outcome, whoever moves next. It returns what each player captured.
func (b *board) fill(suspects set) (captured [2]set) {
	for suspects = suspects.and(b.empty); !suspects.isEmpty(); suspects = suspects.and(b.empty) {
		cell := suspects.first()
		suspects = suspects.rest()
		if f := b.fateOf(cell); f.dead {
			b.place(cell, int(f.majority))
			suspects = suspects.or(b.touching[0][cell])
			continue
		}
		for player := range captured {
			if other, ok := b.partner(cell, player); ok {
				b.place(cell, player)
				b.place(other, player)
				captured[player] = captured[player].with(cell).with(other)
				suspects = suspects.or(b.touching[player][cell]).or(b.touching[player][other])
				break
			}
		}
	}
	return captured
}

// gains returns the cells that are dead, or captured by the player, once the player has some more.
func (b *board) gains(player int, more set) set {
	after := *b
	var suspects set
	for taking := more; ; {
		for cell := range taking.each {
			after.place(cell, player)
			suspects = suspects.or(b.touching[player][cell])
		}
		if suspects = suspects.and(after.empty); suspects.isEmpty() {
			return b.empty.minus(after.empty).minus(more)
		}
		cell := suspects.first()
		suspects, taking = suspects.rest(), set{}
		if after.fateOf(cell).dead {
			taking = only(cell)
		} else if other, ok := after.partner(cell, player); ok {
			taking = only(cell).with(other)
		}
	}
}

// shrink returns a part of a carrier that is as good. The loser may have every cell outside
// a carrier, and so may as well have those that they would capture or kill.
func (b *board) shrink(carrier set, loser int) set {
	return carrier.minus(b.gains(loser, b.empty.minus(carrier)))
}

// killers returns the cells where a stone of the player would kill an empty cell.
func (b *board) killers(cell, player int) (cells set) {
	for killers := b.fateOf(cell).killers[player]; killers != 0; killers &= killers - 1 {
		cells = cells.with(int(b.around[cell][bits.TrailingZeros8(killers)]))
	}
	return cells
}
