package dfpn

import (
	"encoding/binary"

	"github.com/zermelo-solver/zermelo/game"
)

// key has a byte for the goal, then the key of a position, then zeros.
type key interface {
	[1]uint64 | [2]uint64 | [3]uint64 | [5]uint64 | [16]uint64
}

// maxKeySize is what the widest key has room for.
const maxKeySize = 16*8 - 1

// aim is the goal of the player to move. A node is won if the goal can be forced.
type aim uint8

const (
	toDraw aim = iota
	toWin
	// unadvised is a flag for a root at which every legal move is to be tried.
	unadvised
)

func (a aim) outcome() game.Outcome { return game.Outcome(a & toWin) }

// opposed returns the goal by which the other player would spoil this one.
func (a aim) opposed() aim { return a&toWin ^ toWin }

// goals expands the nodes of any rules: each is a position with a goal.
type goals[P comparable, K key] struct {
	rules     game.Rules[P]
	encoder   game.Encoder[P]
	symmetric game.Symmetric[P]
	adviser   game.Adviser[P]

	moves []P
	bytes [1 + maxKeySize]byte
}

func newGoals[P comparable, K key](rules game.Rules[P], encoder game.Encoder[P]) *goals[P, K] {
	g := &goals[P, K]{rules: rules, encoder: encoder}
	g.symmetric, _ = rules.(game.Symmetric[P])
	if _, ok := rules.(game.Layered[P]); ok {
		g.adviser, _ = rules.(game.Adviser[P])
	}
	return g
}

func (g *goals[P, K]) Expand(dst []K, node K, _ *struct{}) (children []K, won bool) {
	p, goal := g.decode(node)
	if g.adviser == nil || goal&unadvised != 0 {
		g.moves = g.rules.AppendMoves(g.moves[:0], p)
	} else {
		g.moves, won = g.adviser.Advise(g.moves[:0], p, game.Goal{AtLeast: goal.outcome()})
	}
	if won && len(g.moves) > 0 {
		return append(dst, g.encode(g.moves[0], goal.opposed())), true
	}
	children = dst
	for _, next := range g.moves {
		result, ended := g.rules.Result(next)
		if !ended {
			children = append(children, g.encode(next, goal.opposed()))
		} else if -result >= goal.outcome() {
			return append(dst, g.encode(next, goal.opposed())), true
		}
	}
	return children, won
}

func (*goals[P, K]) Learn(K, *struct{}, K, *Solution[struct{}]) bool { return false }

func (g *goals[P, K]) encode(p P, goal aim) (node K) {
	if g.symmetric != nil {
		p = g.symmetric.Canonical(p)
	}
	written := g.encoder.AppendKey(append(g.bytes[:0], byte(goal)), p)
	// The copy moves nothing unless AppendKey outgrew the array on its way.
	clear(g.bytes[copy(g.bytes[:], written) : 8*len(node)])
	for i := range len(node) {
		node[i] = binary.LittleEndian.Uint64(g.bytes[8*i:])
	}
	return node
}

func (g *goals[P, K]) decode(node K) (P, aim) {
	for i := range len(node) {
		binary.LittleEndian.PutUint64(g.bytes[8*i:], node[i])
	}
	return g.encoder.FromKey(g.bytes[1 : 1+g.encoder.KeySize()]), aim(g.bytes[0])
}
