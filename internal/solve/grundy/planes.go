package grundy

import (
	"encoding/binary"
	"slices"
)

const (
	// lanes is how many heaps a word stands for. One load at any byte, shifted by
	// up to 7, still has that many bits.
	lanes = 56
	// reach is how far back from a batch the planes go.
	reach = 1 << 15
	// span is how many heaps a plane has room for.
	span = 4 * reach
	// planeBytes has a cache line to spare, for the last load and to spread the planes over the cache.
	planeBytes = span/8 + 64
	// maxPlanes bounds their memory, to about 64 MiB.
	maxPlanes = 4096
)

// planes has a bitmap for each value, of the recent heaps that have it. The empty
// heap is in none, as it is no part of a split.
type planes struct {
	bits []byte
	// The heaps from first to below end are in. The first may be negative.
	first, end int
}

// cover brings in the heaps of g, back to reach before heap from.
func (p *planes) cover(g []value, from, width int) {
	if size := width * planeBytes; len(p.bits) != size || len(g) > p.first+span {
		p.bits = slices.Grow(p.bits[:0], size)[:size]
		clear(p.bits)
		p.first = from - reach
		p.end = max(p.first, 1)
	}
	p.flip(g[p.end:], p.end)
	p.end = len(g)
}

// cut takes out the heaps of g from end on.
func (p *planes) cut(g []value, end int) {
	p.flip(g[end:p.end], end)
	p.end = end
}

func (p *planes) flip(values []value, from int) {
	bits, at := p.bits, uint(from-p.first)
	for _, v := range values {
		bits[uint(v)*planeBytes+at/8] ^= 1 << (at % 8)
		at++
	}
}

// A witness is a move that may lead to some value. It is kept as the distance in
// bits from a heap's place in the first plane to the bit that says if it does.
type witness int32

// witnessOf returns the witness that holds where the heap back coins smaller has value v.
func witnessOf(v value, back int) witness { return witness(int(v)*planeBytes*8 - back) }

// holds returns a bit for each heap from n on, which is set if w holds there.
// Bits past the lanes may be missing.
func (p *planes) holds(w witness, n int) uint64 {
	at := uint(n - p.first + int(w))
	return binary.LittleEndian.Uint64(p.bits[at/8:at/8+8]) >> (at % 8)
}

// strike returns those of the heaps, which are bits from n on, where no witness holds.
func (p *planes) strike(heaps uint64, n int, witnesses []witness) uint64 {
	for ; heaps != 0 && len(witnesses) >= 4; witnesses = witnesses[4:] {
		heaps &^= p.holds(witnesses[0], n) | p.holds(witnesses[1], n) | p.holds(witnesses[2], n) | p.holds(witnesses[3], n)
	}
	for i := 0; heaps != 0 && i < len(witnesses); i++ {
		heaps &^= p.holds(witnesses[i], n)
	}
	return heaps
}
