package hex

import "cmp"

// node is a position that is filled in, so its stones do not say whose turn it is.
type node struct {
	stones [2]set
	mover  int
}

// canonical returns the same node for a board and its half turn, and whether that is the turned one.
func (b *board) canonical(mover int) (n node, turned bool) {
	own, twin := b.stones, b.turnedStones()
	if cmp.Or(own[0].compare(twin[0]), own[1].compare(twin[1])) > 0 {
		return node{twin, mover}, true
	}
	return node{own, mover}, false
}

func (b *board) turnedStones() [2]set { return [2]set{b.turned(b.stones[0]), b.turned(b.stones[1])} }

// after returns the node that a move leads to, and what each player captured on the way.
func (b *board) after(move, mover int) (child node, captured [2]set, turned bool) {
	next := *b
	next.place(move, mover)
	captured = next.fill(b.touching[mover][move])
	child, turned = next.canonical(1 - mover)
	return child, captured, turned
}

// note is what the table keeps of the study of a node.
type note struct {
	// mustPlay has the moves that no known threat beats.
	mustPlay set
	// carrier is the union of those threats. Once the node is solved it is the proof set:
	// the winner still wins if the loser is given every other empty cell.
	carrier set
	// order has the most promising moves, the best first.
	order   [28]uint8
	studied bool
	won     bool
	// best wins a node that is won. It is offBoard if any move does.
	best uint8
}

// refute rules out the moves that leave a threat untouched: a carrier in which the opponent wins by moving next.
func (t *note) refute(threat set) {
	if !t.mustPlay.within(threat) {
		t.mustPlay, t.carrier = t.mustPlay.and(threat), t.carrier.or(threat)
	}
}

func (t *note) win(b *board, mover, move int, carrier set) {
	t.won, t.best, t.carrier = true, uint8(move), b.shrink(carrier, 1-mover)
}

// lose completes the proof set when every move left is vulnerable, with a killer for each.
func (t *note) lose(b *board, mover int) {
	t.carrier = t.carrier.or(t.mustPlay)
	for cell := range t.mustPlay.each {
		if killers := b.killers(cell, 1-mover); !killers.meets(t.carrier) {
			t.carrier = t.carrier.with(killers.first())
		}
	}
	t.carrier = b.shrink(t.carrier, mover)
}
