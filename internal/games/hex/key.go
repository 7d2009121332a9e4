package hex

import "slices"

// A key has five cells in each byte, as digits in base 3.
const cellsPerByte = 5

// ternary reads five bits as digits in base 3, and stonesOfByte takes a byte of a key apart.
var ternary, stonesOfByte = func() (ternary [1 << cellsPerByte]byte, stones [256][2]byte) {
	for run := 1; run < len(ternary); run++ {
		ternary[run] = 3*ternary[run/2] + byte(run%2)
	}
	for black := range byte(len(ternary)) {
		for white := range byte(len(ternary)) {
			if black&white == 0 {
				stones[ternary[black]+2*ternary[white]] = [2]byte{black, white}
			}
		}
	}
	return ternary, stones
}()

// KeySize implements [game.Encoder].
func (r *Rules) KeySize() int { return (r.area + cellsPerByte - 1) / cellsPerByte }

// AppendKey implements [game.Encoder].
func (r *Rules) AppendKey(dst []byte, p Position) []byte {
	for first := 0; first < r.area; first += cellsPerByte {
		dst = append(dst, ternary[p.stones[Black].run(first, cellsPerByte)]+2*ternary[p.stones[White].run(first, cellsPerByte)])
	}
	return dst
}

// FromKey implements [game.Encoder].
func (*Rules) FromKey(key []byte) (p Position) {
	for i, digits := range key {
		for player, run := range stonesOfByte[digits] {
			p.stones[player].addRun(i*cellsPerByte, uint64(run))
		}
	}
	return p
}

// Canonical implements [game.Symmetric].
func (r *Rules) Canonical(p Position) Position {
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

func (r *Rules) halfTurn(p *Position) Position {
	return Position{[2]cells{p.stones[Black].reversed(r.area), p.stones[White].reversed(r.area)}}
}
