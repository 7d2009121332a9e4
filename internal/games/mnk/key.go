package mnk

import (
	"fmt"

	"github.com/zermelo-solver/zermelo/internal/games/grid"
)

// Identity implements [game.Encoder].
func (r *Rules) Identity() string { return fmt.Sprintf("mnk:%d,%d,%d", r.columns, r.rows, r.k) }

// KeySize implements [game.Encoder].
func (r *Rules) KeySize() int { return (r.cells + grid.CellsPerByte - 1) / grid.CellsPerByte }

// AppendKey implements [game.Encoder]. The last cells come first.
func (r *Rules) AppendKey(dst []byte, p Position) []byte {
	for cell := (r.KeySize() - 1) * grid.CellsPerByte; cell >= 0; cell -= grid.CellsPerByte {
		if r.small() {
			shift := uint(cell) % grid.WordSize
			dst = append(dst, grid.Pack(p.marks[0][0]>>shift, p.marks[1][0]>>shift))
		} else {
			dst = append(dst, p.marks.Byte(cell))
		}
	}
	return dst
}

// FromKey implements [game.Encoder].
func (r *Rules) FromKey(key []byte) (p Position) {
	for i, b := range key {
		p.marks.AddByte((len(key)-1-i)*grid.CellsPerByte, b)
	}
	return p
}
