package domineering

import (
	"math/bits"

	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
)

// grid lays a board out in one word, a bit for each free square. Each row is
// followed by at least one bit that is never set, so a shift cannot join two rows.
type grid struct {
	stride    uint
	steps     [2]uint   // how many bits apart the squares of a domino are, for Left and for Right
	lines     [2]uint64 // the top row, which Left's dominoes cross, and the first column, which Right's do
	rowOf     [64]uint8
	transpose [256]uint64 // a short row, stood up as a column
}

func newGrid(stride uint) grid {
	g := grid{stride: stride, steps: [2]uint{stride, 1}, lines: [2]uint64{1<<stride - 1}}
	for i := range g.rowOf {
		g.rowOf[i] = uint8(uint(i) / stride)
	}
	for i := uint(0); i < 64; i += stride {
		g.lines[partisan.Right] |= 1 << i
	}
	for row := 1; row < len(g.transpose); row++ {
		g.transpose[row] = g.transpose[row>>1]<<stride | uint64(row&1)
	}
	return g
}

// places returns the first square of each domino that the side can lay.
func (g *grid) places(board uint64, side partisan.Side) uint64 {
	return board & (board >> (g.steps[side] & 63))
}

// covered returns the squares of the side's dominoes at these places.
func (g *grid) covered(places uint64, side partisan.Side) uint64 {
	return places | places<<(g.steps[side]&63)
}

// live returns the squares that some domino can cover.
func (g *grid) live(board uint64) uint64 {
	return g.covered(g.places(board, partisan.Left), partisan.Left) | g.covered(g.places(board, partisan.Right), partisan.Right)
}

// room returns how many dominoes the side could lay if the other never moved.
func (g *grid) room(board uint64, side partisan.Side) (n int) {
	for places := g.places(board, side); places != 0; {
		first := places &^ (places << (g.steps[side] & 63))
		n += bits.OnesCount64(first)
		places &^= g.covered(first, side)
	}
	return n
}

// reserve returns how many dominoes the side can lay on squares that the other can never cover.
func (g *grid) reserve(board uint64, side partisan.Side) int {
	return g.room(board&^g.covered(g.places(board, side.Other()), side.Other()), side)
}

// region returns the squares of board that are connected with seed.
func (g *grid) region(board, seed uint64) uint64 {
	for stride := g.stride & 63; ; {
		// The carry of an addition runs along a whole row at once.
		grown := (seed | seed>>1 | seed<<stride | seed>>stride) & board
		grown |= board &^ (board + grown)
		if grown == seed {
			return seed
		}
		seed = grown
	}
}

// standard returns the least image of some squares, in the top left corner and no
// taller than it is wide, and whether that took a quarter turn.
func (g *grid) standard(region uint64) (image uint64, turned bool) {
	stride := g.stride & 63
	rowMask := uint64(1)<<stride - 1
	region >>= uint(g.rowOf[bits.TrailingZeros64(region)&63]) * stride & 63
	var columns uint64
	for rest := region; rest != 0; rest >>= stride {
		columns |= rest & rowMask
	}
	margin := bits.TrailingZeros64(columns)
	region >>= margin
	height, width := uint(g.rowOf[(bits.Len64(region)-1)&63])+1, uint(bits.Len64(columns)-margin)

	image = ^uint64(0)
	if height <= width {
		image = g.leastReflection(region, height, width)
	}
	if height >= width {
		var transposed uint64
		for row := range height {
			transposed |= g.transpose[uint8(region>>(row*stride&63)&rowMask)] << (row & 63)
		}
		if other := g.leastReflection(transposed, width, height); other < image {
			return other, true
		}
	}
	return image, false
}

func (g *grid) leastReflection(region uint64, height, width uint) uint64 {
	stride := g.stride & 63
	var flipped uint64
	for rest := region; rest != 0; rest >>= stride {
		flipped = flipped<<stride | rest&(1<<stride-1)
	}
	spare := (64 - (height-1)*stride - width) & 63
	return min(region, flipped, bits.Reverse64(region)>>spare, bits.Reverse64(flipped)>>spare)
}
