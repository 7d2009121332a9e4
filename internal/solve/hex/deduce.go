package hex

import (
	"math/bits"
	"slices"
)

// extend applies the AND rule to a new full connection, unless a smaller one has replaced it.
func (n *network) extend(c connection) {
	l := &n.links[c.link]
	if l.fulls.used == len(l.fulls.list) || l.fulls.list[l.fulls.used] != c.carrier {
		return
	}
	n.through(int(l.x), int(l.y), c.carrier)
	n.through(int(l.y), int(l.x), c.carrier)
	l.fulls.used++
}

// through is the AND rule. Full connections from x to the middle and from there to y, in carriers
// that do not meet, make a full one if the middle is a chain, and a semi one if it is empty.
// They may meet in cells that stones on the three points capture, since those are as good as stones.
func (n *network) through(x, middle int, first set) {
	if middle >= nearEdge {
		return
	}
	ends, isEmpty := n.linked[middle].minus(first.with(x)), n.empty.has(middle)
	if isEmpty {
		ends = ends.minus(n.adjacent[x])
		if !n.deep && n.empty.has(x) {
			ends = ends.minus(n.empty)
		}
	}
	needed := first.minus(n.gains[x]).minus(n.gains[middle])
	for ; !ends.isEmpty(); ends = ends.rest() {
		y := ends.first()
		onward := &n.links[n.index[middle][y]].fulls
		barred := needed.minus(n.gains[y]).with(x)
		if onward.used == 0 || onward.common.meets(barred) {
			continue
		}
		l := n.link(x, y)
		n.stepsLeft -= onward.used
		for _, second := range onward.list[:onward.used] {
			if second.meets(barred) {
				continue
			}
			carrier := first.or(second)
			if first.meets(second) {
				carrier = carrier.or(n.cover(l, first.and(second), middle))
			}
			if isEmpty {
				n.addSemi(l, carrier.with(middle), middle)
			} else {
				n.addFull(l, carrier)
			}
		}
	}
}

// cover returns gains that hold an overlap, from the ends of a link and if need be a third point.
// The carrier must have them all, as a cell is captured only together with others.
func (n *network) cover(l *link, overlap set, third int) (gains set) {
	x, y := int(l.x), int(l.y)
	for _, point := range [...]int{x, y, third} {
		if overlap.minus(gains).meets(n.gains[point]) {
			gains = gains.or(n.gains[point])
		}
	}
	return gains.minus(only(x).with(y))
}

// combiner applies the OR rule to a link: semi connections with no cell in common make a full
// one, as the opponent cannot spoil them all. A choice of them is a word, with a bit for each.
type combiner struct {
	*network
	link    *link
	semis   []set
	untried uint64
	// gains are the cells that they may have in common all the same.
	gains set
}

func (n *network) combine(l *link) {
	var semis [maxCarriers]set
	count := copy(semis[:], l.semis.list)
	all := uint64(1)<<count - 1
	c := combiner{n, l, semis[:count], all >> l.semis.used << l.semis.used, n.gains[l.x].or(n.gains[l.y])}
	l.queued, l.semis.used = false, count
	c.avoid(all, set{}, set{})
}

// avoid finds full connections that do without the banned cells, from a choice of semi connections
// that do. Any new one lacks some cell of each that is known, so it bans those in turn,
// apart from the cells that are settled (the semi-combiner of Pawlewicz, Hayward, Henderson and Arneson).
func (c *combiner) avoid(choice uint64, banned, settled set) {
	common := everything
	for rest := choice; rest != 0; rest &= rest - 1 {
		common = common.and(c.semis[bits.TrailingZeros64(rest)])
	}
	if choice&c.untried == 0 || !common.within(c.gains) {
		return
	}
	if !common.isEmpty() {
		settled = settled.or(c.gains)
	}
	for c.stepsLeft > 0 {
		c.stepsLeft--
		cells, known := c.toBan(banned, settled)
		if !known {
			union := c.union(choice, common)
			// Gains can bring a banned cell back, which leaves nothing new to find here.
			if !c.addFull(c.link, union) || union.meets(banned) {
				return
			}
			cells = union.minus(settled)
		}
		if cells.isEmpty() {
			return
		}
		cell := only(cells.first())
		settled = settled.or(cell)
		c.avoid(choice&c.without(cell), banned.or(cell), settled)
	}
}

// toBan returns the unsettled cells of the full connection that has fewest, and no banned cell.
func (c *combiner) toBan(banned, settled set) (cells set, known bool) {
	fulls := &c.link.fulls
	if len(fulls.list) >= c.fulls {
		// A full list takes only what misses a common cell.
		return fulls.common.minus(settled), !fulls.common.meets(banned)
	}
	fewest := setSize
	for _, full := range fulls.list {
		if open := full.minus(settled); !full.meets(banned) && open.size() < fewest {
			cells, known, fewest = open, true, open.size()
		}
	}
	return cells, known
}

// union returns the carrier of a full connection, from enough of a choice to leave only its common cells.
func (c *combiner) union(choice uint64, common set) (carrier set) {
	for left := everything; left != common; choice &= choice - 1 {
		if semi := c.semis[bits.TrailingZeros64(choice)]; !left.within(semi) {
			carrier, left = carrier.or(semi), left.and(semi)
		}
	}
	return carrier.or(c.cover(c.link, common, offBoard))
}

// without returns the choice of all that lack a cell.
func (c *combiner) without(cell set) (choice uint64) {
	for _, semi := range slices.Backward(c.semis) {
		choice <<= 1
		if !semi.meets(cell) {
			choice |= 1
		}
	}
	return choice
}
