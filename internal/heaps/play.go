package heaps

import (
	"encoding/binary"
	"iter"
	"math/big"
	"slices"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// The limits of a start. All the moves from a state are made at once, and each is a new state.
const (
	maxPlayHeaps = 100
	maxPlayMoves = 1_000_000
)

// State is a position in few bytes: for each part the number of heaps, their
// sizes, and in Poker Nim the spare coins.
type State string

// Play is a position as a [game.Rules].
//
// Where heaps split they have no places, so there a state holds the heaps that
// are not empty, in rising order.
type Play struct {
	// Simplify has a place for each part. An octal one may be given a function that replaces
	// heaps by others with the same effect on the outcome. It may change its argument.
	Simplify []func(sizes []int) []int

	start   Position
	layouts []layout
	merge   bool
}

// NewPlay returns the rules of play from p. With merge, positions that differ only
// in the order of their heaps, or in heaps that have no move, are one state.
func NewPlay(p Position, merge bool) (*Play, error) {
	if p.NumHeaps() > maxPlayHeaps {
		return nil, fault.Limit("a search takes at most %s, and there are %s", words.Count(maxPlayHeaps, "heap"), words.Number(p.NumHeaps()))
	}
	play := &Play{Simplify: make([]func([]int) []int, len(p.Parts)), start: p, merge: merge}
	for _, part := range p.Parts {
		l, err := part.layout()
		if err != nil {
			return nil, err
		}
		if hasTooManyMoves(part.Rules, l) {
			return nil, fault.Limit("to go through its moves, a position may have at most %s", words.Number(maxPlayMoves))
		}
		play.layouts = append(play.layouts, l)
	}
	return play, nil
}

// hasTooManyMoves counts them for whichever player has more spare coins.
func hasTooManyMoves(rules Rules, l layout) bool {
	l.spare[0] = max(l.spare[0], l.spare[1])
	moves := 0
	for range rules.moves(l) {
		moves++
		if moves > maxPlayMoves {
			return true
		}
	}
	return false
}

// Start implements [game.Rules].
func (p *Play) Start() State {
	var state []byte
	for i, l := range p.layouts {
		state = p.encode(state, i, layout{slices.Clone(l.heaps), l.spare})
	}
	return State(state)
}

// Result implements [game.Rules].
func (p *Play) Result(s State) (result game.Outcome, ended bool) {
	if !p.start.Misere {
		return game.Loss, false // a player without a move loses anyway
	}
	for i, l := range p.decode(s) {
		for range p.start.Parts[i].Rules.moves(l) {
			return game.Win, false
		}
	}
	return game.Win, true
}

// AppendMoves implements [game.Rules].
func (p *Play) AppendMoves(dst []State, s State) []State {
	p.successors(p.decode(s), func(_ int, _ []step, next State) bool {
		dst = append(dst, next)
		return true
	})
	return dst
}

// FirstMoves yields each move from the start, and the state that it leads to.
func (p *Play) FirstMoves() iter.Seq2[Move, State] {
	return func(yield func(Move, State) bool) {
		p.successors(p.layouts, func(part int, steps []step, next State) bool {
			return yield(Move{part, changes(steps)}, next)
		})
	}
}

func (p *Play) successors(layouts []layout, yield func(part int, move []step, next State) bool) {
	var scratch []int
	// The parts that a move leaves alone are encoded once.
	var passed, state []byte
	starts := make([]int, len(layouts)+1)
	for i, l := range layouts {
		scratch = append(scratch[:0], l.heaps...)
		passed = p.encode(passed, i, layout{scratch, [2]int{l.spare[1], l.spare[0]}})
		starts[i+1] = len(passed)
	}
	for i, l := range layouts {
		for move := range p.start.Parts[i].Rules.moves(l) {
			scratch = append(scratch[:0], l.heaps...)
			for _, s := range move {
				scratch[s.heap] = s.left
				if s.split > 0 {
					scratch = append(scratch, s.split)
				}
			}
			added := max(move[0].left-l.heaps[move[0].heap], 0)
			state = p.encode(append(state[:0], passed[:starts[i]]...), i, layout{scratch, [2]int{l.spare[1], l.spare[0] - added}})
			state = append(state, passed[starts[i+1]:]...)
			if !yield(i, move, State(state)) {
				return
			}
		}
	}
}

// encode appends the layout of a part, and may reorder its heaps.
func (p *Play) encode(state []byte, part int, l layout) []byte {
	rules, inOrder := p.start.Parts[part].Rules, p.merge
	if octal, ok := rules.(Octal); ok && (p.merge || len(octal.Split) > 0) {
		inOrder = true
		if simplify := p.Simplify[part]; simplify != nil {
			l.heaps = simplify(l.heaps)
		}
		l.heaps = slices.DeleteFunc(l.heaps, func(size int) bool { return size == 0 || p.merge && !octal.hasMove(size) })
	}
	if inOrder {
		slices.Sort(l.heaps)
	}
	state = binary.AppendUvarint(state, uint64(len(l.heaps)))
	for _, size := range l.heaps {
		state = binary.AppendUvarint(state, uint64(size))
	}
	if _, ok := rules.(Poker); ok {
		state = binary.AppendUvarint(binary.AppendUvarint(state, uint64(l.spare[0])), uint64(l.spare[1]))
	}
	return state
}

func (p *Play) decode(s State) []layout {
	state := []byte(s)
	next := func() int {
		n, size := binary.Uvarint(state)
		state = state[size:]
		return int(n)
	}
	layouts := make([]layout, len(p.layouts))
	for i := range layouts {
		l := &layouts[i]
		l.heaps = make([]int, next())
		for h := range l.heaps {
			l.heaps[h] = next()
		}
		if _, ok := p.start.Parts[i].Rules.(Poker); ok {
			l.spare = [2]int{next(), next()}
		}
	}
	return layouts
}

// Position returns the position that a state stands for.
func (p *Play) Position(s State) Position {
	position := Position{Misere: p.start.Misere}
	for i, l := range p.decode(s) {
		part := Part{Rules: p.start.Parts[i].Rules}
		if _, ok := part.Rules.(Poker); ok {
			part.Rules = Poker{big.NewInt(int64(l.spare[0])), big.NewInt(int64(l.spare[1]))}
		}
		if len(l.heaps) == 0 {
			l.heaps = []int{0}
		}
		for _, size := range l.heaps {
			part.Heaps = append(part.Heaps, big.NewInt(int64(size)))
		}
		position.Parts = append(position.Parts, part)
	}
	return position
}
