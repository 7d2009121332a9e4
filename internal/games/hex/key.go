package hex

import (
	"math/bits"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/games/grid"
)

// KeySize implements [game.Encoder].
func (r *Rules) KeySize() int { return (r.area + grid.CellsPerByte - 1) / grid.CellsPerByte }

// AppendKey implements [game.Encoder].
func (r *Rules) AppendKey(dst []byte, p Position) []byte {
	if r.small() {
		black, white := p.stones[Black][0], p.stones[White][0]
		for left := r.area; left > 0; left -= grid.CellsPerByte {
			dst = append(dst, grid.Pack(black, white))
			black, white = black>>grid.CellsPerByte, white>>grid.CellsPerByte
		}
		return dst
	}
	for first := 0; first < r.area; first += grid.CellsPerByte {
		dst = append(dst, p.stones.Byte(first))
	}
	return dst
}

// FromKey implements [game.Encoder].
func (*Rules) FromKey(key []byte) (p Position) {
	for i, b := range key {
		p.stones.AddByte(i*grid.CellsPerByte, b)
	}
	return p
}

// Canonical implements [game.Symmetric].
func (r *Rules) Canonical(p Position) Position {
	if r.small() {
		black, white, spare := p.stones[Black][0], p.stones[White][0], uint(grid.WordSize-r.area)%grid.WordSize
		if b, w := bits.Reverse64(black)>>spare, bits.Reverse64(white)>>spare; b < black || b == black && w < white {
			p.stones[Black][0], p.stones[White][0] = b, w
		}
		return p
	}
	twin := r.halfTurn(&p)
	for player := range p.stones {
		switch slices.Compare(p.stones[player][:], twin.stones[player][:]) {
		case -1:
			return p
		case 1:
			return twin
		}
	}
	return p
}

// AppendTwins appends p and its image under a half turn.
func (r *Rules) AppendTwins(dst []Position, p Position) []Position {
	if twin := r.halfTurn(&p); twin != p {
		return append(dst, p, twin)
	}
	return append(dst, p)
}

// halfTurn reverses the order of the cells.
func (r *Rules) halfTurn(p *Position) (image Position) {
	for first := 0; first < r.area; first += grid.WordSize {
		width := min(grid.WordSize, r.area-first)
		for player := range p.stones {
			image.stones[player].AddRun(r.area-first-width, bits.Reverse64(p.stones[player][first/grid.WordSize])>>(grid.WordSize-width))
		}
	}
	return image
}
