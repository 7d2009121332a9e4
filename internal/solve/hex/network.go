package hex

import "unsafe"

// effort says how hard H-search tries. Whatever it finds is true.
type effort struct {
	// fulls and semis are the usual numbers of carriers in a link.
	fulls, semis int
	// deep allows carriers to overlap in captured cells, and links of empty cells through empty cells.
	deep bool
}

var (
	quick    = effort{fulls: 4, semis: 8}
	thorough = effort{fulls: 12, semis: 24, deep: true}
)

// maxSteps ends an H-search on a large open board in time for a stop to be heeded.
const maxSteps = 300_000

// network finds the virtual connections of one player by Anshelevich's H-search.
type network struct {
	effort
	empty set
	// points are the empty cells, one stone of each chain, and the edges, which stand for the chains on them.
	points set
	// adjacent has the points that touch each point, and linked those with a full connection to it.
	adjacent, linked [setSize]set
	// gains has what a stone on each point would capture or kill.
	gains [setSize]set

	// index leads to links, whose first is a dummy.
	index [setSize][setSize]uint16
	links []link
	// These wait for the AND rule and the OR rule.
	newFulls []connection
	newSemis []uint16
	// stepsLeft is not positive when the search is to end.
	stepsLeft int

	// toMove says that the player moves first, and so needs only a semi connection between the edges.
	toMove bool
	// key is the first move of that semi connection.
	key int
}

type connection struct {
	carrier set
	link    uint16
}

func maxLinks(area int) int { return 1 + (area+2)*(area+1)/2 }

// bytes returns a generous estimate of what a network takes.
func (e effort) bytes(area int) int64 {
	perLink := int(unsafe.Sizeof(link{})) + 2*(e.fulls+e.semis)*int(unsafe.Sizeof(set{}))
	return int64(int(unsafe.Sizeof(network{})) + maxLinks(area)*perLink)
}

// edges returns the link between the player's edges.
func (n *network) edges() *link { return &n.links[1] }

// win returns a carrier within which the player is sure to win, if the search found one.
func (n *network) win() (carrier set, ok bool) {
	switch edges := n.edges(); {
	case len(edges.fulls.list) > 0:
		return edges.fulls.list[0], true
	case n.toMove && len(edges.semis.list) > 0:
		return edges.semis.list[0], true
	}
	return set{}, false
}

// search deduces connections, the simplest first, until the player has a win or nothing more follows.
func (n *network) search(b *board, player int, toMove bool, e effort) {
	n.reset(b, toMove, e)
	n.addChains(b, player)
	for x := range b.empty.each {
		for y := range n.adjacent[x].each {
			if y > x || !b.empty.has(y) {
				n.addFull(n.link(x, y), set{})
			}
		}
		if e.deep {
			n.gains[x] = b.gains(player, only(x))
		}
	}
	for fulls, semis := 0, 0; n.stepsLeft > 0; {
		switch {
		case fulls < len(n.newFulls):
			n.extend(n.newFulls[fulls])
			fulls++
		case semis < len(n.newSemis):
			n.combine(&n.links[n.newSemis[semis]])
			semis++
		default:
			return
		}
	}
}

func (n *network) reset(b *board, toMove bool, e effort) {
	if n.links == nil {
		n.links = make([]link, 1, maxLinks(b.area))
	}
	for i := range n.links {
		x, y := n.links[i].x, n.links[i].y
		n.index[x][y], n.index[y][x] = 0, 0
	}
	n.links, n.newFulls, n.newSemis = n.links[:1], n.newFulls[:0], n.newSemis[:0]
	clear(n.linked[:])
	clear(n.gains[:])
	n.effort, n.empty, n.points = e, b.empty, b.empty
	n.stepsLeft, n.toMove, n.key = maxSteps, toMove, offBoard
	n.link(nearEdge, farEdge)
}

// addChains makes one point of each chain, and says which points touch.
func (n *network) addChains(b *board, player int) {
	touching := &b.touching[player]
	for cell := range b.empty.each {
		n.adjacent[cell] = touching[cell].and(b.empty)
	}
	for left := b.stones[player].with(nearEdge).with(farEdge); !left.isEmpty(); {
		// The edges come last in a set, and so are taken first.
		point := left.last()
		var border set
		for found := only(point); !found.isEmpty(); found = border.and(left) {
			left = left.minus(found)
			for stone := range found.each {
				border = border.or(touching[stone])
			}
		}
		if point == farEdge && !left.has(nearEdge) {
			n.addFull(n.edges(), set{})
		}
		n.points, n.adjacent[point] = n.points.with(point), border.and(b.empty)
		for cell := range n.adjacent[point].each {
			n.adjacent[cell] = n.adjacent[cell].with(point)
		}
	}
}

// link returns the link between two points, which it makes if there is none.
func (n *network) link(x, y int) *link {
	if i := n.index[x][y]; i != 0 {
		return &n.links[i]
	}
	i := len(n.links)
	n.links = n.links[:i+1]
	n.index[x][y], n.index[y][x] = uint16(i), uint16(i)
	l := &n.links[i]
	l.x, l.y, l.queued = uint8(x), uint8(y), false
	l.fulls.reset()
	l.semis.reset()
	return l
}

func (n *network) addFull(l *link, carrier set) (added bool) {
	if !l.fulls.wants(carrier, n.fulls) {
		return false
	}
	l.fulls.add(carrier)
	l.semis.dropAround(carrier)
	n.linked[l.x], n.linked[l.y] = n.linked[l.x].with(int(l.y)), n.linked[l.y].with(int(l.x))
	n.newFulls = append(n.newFulls, connection{carrier, n.index[l.x][l.y]})
	if l == n.edges() {
		n.stepsLeft = 0
	}
	return true
}

func (n *network) addSemi(l *link, carrier set, key int) {
	usual := n.semis
	if l == n.edges() {
		usual = maxCarriers
	}
	if !l.semis.wants(carrier, usual) || l.fulls.implies(carrier) {
		return
	}
	if l == n.edges() && n.toMove {
		if n.key != offBoard {
			return
		}
		n.key, n.stepsLeft = key, 0
	}
	l.semis.add(carrier)
	if !l.queued && l.semis.common.within(n.gains[l.x].or(n.gains[l.y])) {
		l.queued, n.newSemis = true, append(n.newSemis, n.index[l.x][l.y])
	}
}
