package hex

import (
	"cmp"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/solve/dfpn"
)

// The search looks at one move, and one more for every focusShare that are left (Henderson's
// focused search). Otherwise proof numbers would tell it little but how many cells are empty.
const focusShare = 4

// expander brings what is known of Hex to one thread of the search.
type expander struct {
	*grid
	ours, theirs network
	circuit      circuit
	moves        []int
}

func (e *expander) Expand(dst []node, n node, t *note) (children []node, won bool) {
	b := e.boardWith(n.stones)
	if !t.studied {
		e.study(&b, n.mover, t)
	}
	if t.won {
		return dst, true
	}
	moves := e.candidates(&b, n.mover, t)
	if len(moves) == 0 {
		t.lose(&b, n.mover)
		return dst, false
	}
	moves = undominated(&b, n.mover, moves)
	focus := 1 + (len(moves)+focusShare-1)/focusShare
	for _, move := range moves[:min(focus, len(moves))] {
		if child, _, _ := b.after(move, n.mover); !slices.Contains(dst, child) {
			dst = append(dst, child)
		}
	}
	return dst, false
}

// study makes the first note on a node.
func (e *expander) study(b *board, mover int, t *note) {
	t.studied = true
	// The mover's connections serve mostly to rank moves, but the opponent's rule moves out.
	e.ours.search(b, mover, true, quick)
	if carrier, ok := e.ours.win(); ok {
		t.win(b, mover, e.ours.key, carrier)
		return
	}
	e.theirs.search(b, 1-mover, false, thorough)
	if carrier, ok := e.theirs.win(); ok {
		t.carrier = carrier
		return
	}
	threats := e.theirs.edges().semis.list
	for i, threat := range threats {
		threats[i] = b.shrink(threat, mover)
	}
	slices.SortFunc(threats, func(a, b set) int { return a.size() - b.size() })
	t.mustPlay = b.empty
	for _, threat := range threats {
		t.refute(threat)
	}
	e.rank(e.candidates(b, mover, t), t)
}

func (e *expander) rank(moves []int, t *note) {
	if len(moves) < 2 {
		return
	}
	var scores [setSize]float32
	e.circuit.addCurrents(&scores, &e.ours)
	e.circuit.addCurrents(&scores, &e.theirs)
	slices.SortFunc(moves, func(x, y int) int { return cmp.Compare(scores[y], scores[x]) })
	for i, move := range moves[:min(len(moves), len(t.order))] {
		t.order[i] = uint8(move)
	}
}

// candidates returns the moves that may yet win, the best first.
//
// It leaves out the vulnerable ones, which a reply can kill. If such a move wins, the mover
// still wins after giving both cells to the opponent, and so with a move that wins here too.
// The board is finite, so in the end that move is not vulnerable.
func (e *expander) candidates(b *board, mover int, t *note) []int {
	var left set
	for cell := range t.mustPlay.each {
		if b.fateOf(cell).killers[1-mover] == 0 {
			left = left.with(cell)
		}
	}
	e.moves = e.moves[:0]
	for _, cell := range t.order {
		if left.has(int(cell)) {
			e.moves, left = append(e.moves, int(cell)), left.minus(only(int(cell)))
		}
	}
	e.moves = slices.AppendSeq(e.moves, left.each)
	return e.moves
}

// undominated holds back each move that another would capture, and keeps at least one.
// If that other move fails, its proof set rules out both.
func undominated(b *board, mover int, moves []int) []int {
	var dominated set
	for _, move := range moves {
		if !dominated.has(move) {
			dominated = dominated.or(b.gains(mover, only(move)))
		}
	}
	return slices.DeleteFunc(moves, dominated.has)
}

func (e *expander) Learn(n node, t *note, child node, solved *dfpn.Solution[note]) (again bool) {
	b := e.boardWith(n.stones)
	for _, move := range e.candidates(&b, n.mover, t) {
		next, captured, turned := b.after(move, n.mover)
		if next != child {
			continue
		}
		carrier := solved.Note.carrier
		if turned {
			carrier = b.turned(carrier)
		}
		if !solved.Won {
			t.win(&b, n.mover, move, carrier.or(captured[n.mover]).with(move))
			return false
		}
		threat := b.shrink(carrier.or(captured[1-n.mover]), n.mover)
		t.refute(threat)
		if b.stones == b.turnedStones() {
			t.refute(b.turned(threat))
		}
		break
	}
	return true
}
