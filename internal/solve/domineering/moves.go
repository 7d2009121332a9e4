package domineering

import (
	"math/bits"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
)

// usualMoves is room for a side's moves that can stay on the stack.
const usualMoves = 32

type move struct {
	board      uint64 // after the move
	own, other uint64 // the places that it leaves to the mover, and to the opponent
	promise    int
}

// beats reports whether m leaves the mover every place that n does, and the
// opponent none that n does not. It is then at least as good, in any sum.
func (m move) beats(n move) bool { return n.own&^m.own|m.other&^n.other == 0 }

// moves fills the empty list with the side's moves that no other beats, the most promising first.
func (g *grid) moves(list []move, board uint64, side partisan.Side) []move {
	other := side.Other()
	for places := g.places(board, side); places != 0; places &= places - 1 {
		after := board &^ g.covered(places&-places, side)
		m := move{board: after, own: g.places(after, side), other: g.places(after, other)}
		if slices.ContainsFunc(list, func(n move) bool { return n.beats(m) }) {
			continue
		}
		list = slices.DeleteFunc(list, m.beats)
		// Dominoes that fit together count for more than places, which overlap.
		const dominoWeight = 4
		m.promise = dominoWeight*(g.room(after, side)+g.reserve(after, side)-g.room(after, other)-g.reserve(after, other)) +
			bits.OnesCount64(m.own) - bits.OnesCount64(m.other)
		i := len(list)
		for list = append(list, m); i > 0 && list[i-1].promise < m.promise; i-- {
			list[i] = list[i-1]
		}
		list[i] = m
	}
	return list
}
