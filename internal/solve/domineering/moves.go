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
		m.promise = g.promise(m, side)
		i := len(list)
		for list = append(list, m); i > 0 && list[i-1].promise < m.promise; i-- {
			list[i] = list[i-1]
		}
		list[i] = m
	}
	return list
}

// promise guesses how soon a move proves a win: it should leave the side more
// than the other, and no large region. Dominoes that fit together count for more
// than places, which overlap.
func (g *grid) promise(m move, side partisan.Side) int {
	const dominoWeight, placeWeight = 8, 2
	other := side.Other()
	dominoes := g.room(m.board, side) + g.reserve(m.board, side) - g.room(m.board, other) - g.reserve(m.board, other)
	largest := 0
	for rest := g.live(m.board); bits.OnesCount64(rest) > largest; {
		region := g.region(rest, rest&-rest)
		rest, largest = rest&^region, max(largest, bits.OnesCount64(region))
	}
	return dominoWeight*dominoes + placeWeight*(bits.OnesCount64(m.own)-bits.OnesCount64(m.other)) - largest
}
