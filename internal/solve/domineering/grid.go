package domineering

import "math/bits"

// grid lays a board out in one word, a bit for each free square. Each row is
// followed by at least one bit that is never set, so a shift cannot join two rows.
type grid struct {
	stride    uint
	rowOf     [64]uint8
	transpose [256]uint64 // a short row, stood up as a column
}

func newGrid(stride uint) grid {
	g := grid{stride: stride}
	for i := range g.rowOf {
		g.rowOf[i] = uint8(uint(i) / stride)
	}
	for row := 1; row < len(g.transpose); row++ {
		g.transpose[row] = g.transpose[row>>1]<<stride | uint64(row&1)
	}
	return g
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

// standard returns the least image of a region, in the top left corner and no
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
