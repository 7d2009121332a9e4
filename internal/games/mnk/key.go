package mnk

import "fmt"

// cellsPerByte is how many digits in base 3 a byte holds.
const cellsPerByte = 5

// ternary reads the bits of its index as digits in base 3.
var ternary = func() (t [1 << cellsPerByte]byte) {
	for i := 1; i < len(t); i++ {
		t[i] = 3*t[i/2] + byte(i%2)
	}
	return t
}()

// binary has, for each byte of a key, the bits of X and of O.
var binary = func() (b [256][2]byte) {
	for x := range byte(len(ternary)) {
		for o := range byte(len(ternary)) {
			if x&o == 0 {
				b[ternary[x]+2*ternary[o]] = [2]byte{x, o}
			}
		}
	}
	return b
}()

// Identity implements [game.Encoder].
func (r *Rules) Identity() string { return fmt.Sprintf("mnk:%d,%d,%d", r.columns, r.rows, r.k) }

// KeySize implements [game.Encoder].
func (r *Rules) KeySize() int { return (r.cells + cellsPerByte - 1) / cellsPerByte }

// AppendKey implements [game.Encoder]. The last cells come first.
func (r *Rules) AppendKey(dst []byte, p Position) []byte {
	for cell := (r.KeySize() - 1) * cellsPerByte; cell >= 0; cell -= cellsPerByte {
		dst = append(dst, p.marks[0].digits(uint(cell))+2*p.marks[1].digits(uint(cell)))
	}
	return dst
}

// FromKey implements [game.Encoder].
func (r *Rules) FromKey(key []byte) (p Position) {
	for i, b := range key {
		cell := uint(len(key)-1-i) * cellsPerByte
		p.marks[0].addBits(cell, binary[b][0])
		p.marks[1].addBits(cell, binary[b][1])
	}
	return p
}

// digits returns a byte's worth of cells, from the given one on, in base 3.
func (s *set) digits(cell uint) byte {
	word, shift := cell/wordSize, cell%wordSize
	bits := s[word] >> shift
	if shift > wordSize-cellsPerByte {
		bits |= s[word+1] << (wordSize - shift)
	}
	return ternary[bits%uint64(len(ternary))]
}

func (s *set) addBits(cell uint, bits byte) {
	word, shift := cell/wordSize, cell%wordSize
	s[word] |= uint64(bits) << shift
	if shift > wordSize-cellsPerByte {
		s[word+1] |= uint64(bits) >> (wordSize - shift)
	}
}
