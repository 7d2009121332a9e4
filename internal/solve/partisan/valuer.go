package partisan

import (
	"math/big"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
)

// MaxPositions is the most positions that a [Valuer] searches.
const MaxPositions = 10_000_000

// Rules describes a game in which whoever cannot move loses. Equal positions must
// have equal futures. Rules may also be a [Splitter], a [Symmetry] and a [Formula].
type Rules[P comparable] interface {
	// AppendMoves appends to dst the positions that Left, or else Right, can reach from p.
	AppendMoves(dst []P, p P, left bool) []P
}

// Splitter is rules whose positions fall into parts that do not affect each other.
type Splitter[P comparable] interface {
	// AppendParts appends to dst positions whose sum equals p, and which split no further.
	AppendParts(dst []P, p P) []P
}

// Symmetry is rules under which several positions have one value.
type Symmetry[P comparable] interface {
	// Standard returns the position that stands for p, and whether its value is the negative of p's.
	Standard(p P) (standard P, negated bool)
}

// Formula is rules with a theorem for some positions.
type Formula[P comparable] interface {
	// Formula returns the value of p as a number plus a nimber, if a theorem gives it.
	Formula(p P) (number rat.Rat, nimber int, ok bool)
}

// Valuer finds the values of positions, and remembers them. It keeps its own
// stack, so play may be of any length.
type Valuer[P comparable] struct {
	// Shortcut, if set, is asked for the value of each part before it is searched.
	Shortcut func(p P) (v Value, ok bool)
	// Decide, if set, may tell who wins a position more cheaply than its value would.
	Decide func(p P, mover Side) (won, ok bool)

	store    *Store
	rules    Rules[P]
	splitter Splitter[P]
	symmetry Symmetry[P]
	formula  Formula[P]

	known   map[P]Value // holds unfinished for the positions on the stack
	stack   []search[P]
	moves   []P     // of the searches on the stack
	options []Value // the values of those moves, so far
	parts   []P     // yet to be added to the options that are being summed
}

// unfinished is no game's value.
var unfinished = Value{form: -1}

// search is a position whose options are being valued.
type search[P comparable] struct {
	position      P
	negated       bool
	first, middle int // its moves start at first, and Right's at middle
	next          int // the first move not yet split into parts
	parts         int // how many of the waiting parts belong to the searches below
}

// NewValuer returns a valuer that keeps its values in s, and fails through s.
func NewValuer[P comparable](s *Store, rules Rules[P]) *Valuer[P] {
	v := &Valuer[P]{store: s, rules: rules, known: map[P]Value{}}
	v.splitter, _ = rules.(Splitter[P])
	v.symmetry, _ = rules.(Symmetry[P])
	v.formula, _ = rules.(Formula[P])
	return v
}

// Wins reports whether the mover wins the sum of p and a value.
func (v *Valuer[P]) Wins(mover Side, p P, beside Value) bool {
	if v.Decide != nil && beside == (Value{}) {
		if won, ok := v.Decide(p, mover); ok {
			return won
		}
	}
	return v.store.Wins(mover, v.Value(p), beside)
}

// Value returns the value of p. It fails if play from p can return to a position.
func (v *Valuer[P]) Value(p P) Value {
	// The bottom of the stack is no position: its one move is p.
	v.stack, v.moves, v.options, v.parts = append(v.stack[:0], search[P]{}), append(v.moves[:0], p), append(v.options[:0], Value{}), v.parts[:0]
	for v.store.Working() {
		switch top := &v.stack[len(v.stack)-1]; {
		case len(v.parts) > top.parts:
			part := v.parts[len(v.parts)-1]
			v.parts = v.parts[:len(v.parts)-1]
			v.visit(part)
		case top.next < len(v.moves):
			v.split(v.moves[top.next])
			top.next++
		case len(v.stack) > 1:
			v.finish()
		default:
			return v.options[0]
		}
	}
	for _, abandoned := range v.stack[1:] {
		delete(v.known, abandoned.position)
	}
	return Value{}
}

func (v *Valuer[P]) split(p P) {
	if v.splitter == nil {
		v.parts = append(v.parts, p)
	} else {
		v.parts = v.splitter.AppendParts(v.parts, p)
	}
}

// visit adds a part's value to the option being summed, or starts to search for it.
func (v *Valuer[P]) visit(p P) {
	if value, ok := v.direct(p); ok {
		v.add(value, false)
		return
	}
	negated := false
	if v.symmetry != nil {
		p, negated = v.symmetry.Standard(p)
	}
	switch value, known := v.known[p]; {
	case value == unfinished:
		v.store.fail(fault.New("play can return to a position, so the game need not end").
			WithHint("only a game that must end has a canonical form"))
	case known:
		v.add(value, negated)
	case len(v.known) >= MaxPositions:
		v.store.fail(fault.Limit("the search passed the limit of %s", words.Count(MaxPositions, "position")))
	default:
		v.known[p] = unfinished
		first := len(v.moves)
		v.moves = v.rules.AppendMoves(v.moves, p, true)
		middle := len(v.moves)
		v.moves = v.rules.AppendMoves(v.moves, p, false)
		v.options = append(v.options, make([]Value, len(v.moves)-first)...)
		v.stack = append(v.stack, search[P]{p, negated, first, middle, first, len(v.parts)})
		// Rules may be slow, so steps of the store are too rare a clock.
		v.store.poll()
	}
}

// direct returns the value of p, if that takes no search here.
func (v *Valuer[P]) direct(p P) (value Value, ok bool) {
	s := v.store
	if v.formula != nil {
		number, nimber, ok := v.formula.Formula(p)
		if ok {
			return s.Add(s.Number(number), s.Nimber(big.NewInt(int64(nimber)))), true
		}
	}
	if v.Shortcut != nil {
		return v.Shortcut(p)
	}
	return Value{}, false
}

// finish ends the top search, all of whose options are valued.
func (v *Valuer[P]) finish() {
	top := v.stack[len(v.stack)-1]
	value := v.store.Of(v.options[top.first:top.middle], v.options[top.middle:])
	if v.store.err != nil {
		return
	}
	v.known[top.position] = value
	v.stack, v.moves, v.options = v.stack[:len(v.stack)-1], v.moves[:top.first], v.options[:top.first]
	v.add(value, top.negated)
}

func (v *Valuer[P]) add(value Value, negated bool) {
	if negated {
		value = v.store.Neg(value)
	}
	option := &v.options[v.stack[len(v.stack)-1].next-1]
	*option = v.store.Add(*option, value)
}
