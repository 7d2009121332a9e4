package endings

import (
	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/oracle"
)

// code is a value in a byte, and rises with it: losses in 0, 2, ... 254 plies, the draw,
// and wins in 253, 251, ... 1. That just holds the longest mate with five men, in KPPvKP.
type code uint8

const (
	mated       code = 0
	longestLoss code = 127
	drawn       code = 128

	maxPlies = 2 * int(longestLoss)
)

// codeAfter returns the code of the one value that lasts so many plies, up to maxPlies.
func codeAfter(plies int) code { return code(plies>>1) ^ -code(plies&1) }

// codeOf reports false for a value that has no code. It does not branch, since outcomes come in no order.
func codeOf(v oracle.Value) (c code, ok bool) {
	lost := v >> 31
	c = codeAfter(oracle.MaxPlies + 1 - int(v^lost-lost))
	if v == oracle.Drawn {
		c = drawn
	}
	return c, c.value() == v
}

var values = func() (table [256]oracle.Value) {
	for plies := range maxPlies + 1 {
		table[codeAfter(plies)] = oracle.ValueOf(game.Loss+game.Outcome(plies%2*2), plies)
	}
	return table
}()

func (c code) value() oracle.Value { return values[c] }

// plies is maxPlies+1 for the draw.
func (c code) plies() int {
	high := code(int8(c) >> 7)
	return int(c^high)*2 + int(high&1)
}

// before is [oracle.Value.Before], except that it turns the longest loss into a draw.
func (c code) before() code { return ^c + c>>7 }
