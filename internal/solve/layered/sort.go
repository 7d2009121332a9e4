package layered

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"slices"
)

// ordering lists keys without moving them. The low bits of an entry are the place of a key,
// and the others are for the sorter, so that keys of any size are sorted as single words.
type ordering struct {
	entries   []uint64
	placeBits int
}

func (o ordering) place(entry uint64) int { return int(entry & (1<<(o.placeBits&63) - 1)) }

func (o ordering) slice(low, high int) ordering { return ordering{o.entries[low:high], o.placeBits} }

// ties yields the stretches of entries that differ only in their places.
func (o ordering) ties(yield func(ordering) bool) {
	for low, high := 0, 0; low < len(o.entries); low = high {
		for high++; high < len(o.entries) && (o.entries[high]^o.entries[low])>>o.placeBits == 0; {
			high++
		}
		if !yield(o.slice(low, high)) {
			return
		}
	}
}

// sorter is a radix sort, with its buffers.
type sorter struct{ entries, moved []uint64 }

// list returns the first n places as they stand. It is good until the next call.
func (s *sorter) list(n int) ordering {
	s.entries = slices.Grow(s.entries[:0], n)[:n]
	for i := range s.entries {
		s.entries[i] = uint64(i)
	}
	return ordering{s.entries, bits.Len(uint(n))}
}

// sort puts o in the order of its keys, which agree before the byte at offset. It sorts by
// as many bytes as fit an entry, and then sorts each tie by the rest.
func (s *sorter) sort(o ordering, r run, offset int) {
	size := min((64-o.placeBits)/8, r.keySize-offset)
	unwanted := 8 * (wordSize - size) & 63
	some, all := uint64(0), ^uint64(0)
	for i, entry := range o.entries {
		place := o.place(entry)
		entry = load(r.keys, place*r.keySize+offset)>>unwanted<<(o.placeBits&63) | uint64(place)
		o.entries[i], some, all = entry, some|entry, all&entry
	}
	s.radix(o, some^all)
	if offset+size == r.keySize {
		return
	}
	for tie := range o.ties {
		if len(tie.entries) > 1 {
			s.sort(tie, r, offset+size)
		}
	}
}

const (
	maxDigitBits = 11
	// Below this many entries, counting digits costs more than comparing.
	minRadixSize = 128
)

// radix sorts by the bits that vary among the entries, from the lowest digit up.
func (s *sorter) radix(o ordering, varying uint64) {
	varying = varying >> o.placeBits << o.placeBits
	if varying == 0 {
		return
	}
	if len(o.entries) < minRadixSize {
		slices.Sort(o.entries)
		return
	}
	span := bits.Len64(varying) - bits.TrailingZeros64(varying)
	widest := min(maxDigitBits, bits.Len(uint(len(o.entries))))
	passes := (span + widest - 1) / widest
	digitBits := (span + passes - 1) / passes

	s.moved = slices.Grow(s.moved[:0], len(o.entries))
	from, to := o.entries, s.moved[:len(o.entries)]
	for ; varying != 0; from, to = to, from {
		shift := bits.TrailingZeros64(varying)
		scatter(to, from, shift, 1<<digitBits-1)
		varying &^= (1<<digitBits - 1) << shift
	}
	if &from[0] != &o.entries[0] {
		copy(o.entries, from)
	}
}

// scatter is a stable sort by one digit.
func scatter(to, from []uint64, shift int, mask uint64) {
	var next [1 << maxDigitBits]uint32
	shift, mask = shift&63, mask%uint64(len(next))
	for _, entry := range from {
		next[entry>>shift&mask]++
	}
	sum := uint32(0)
	for digit, count := range next[:mask+1] {
		next[digit], sum = sum, sum+count
	}
	for _, entry := range from {
		digit := entry >> shift & mask
		at := next[digit]
		to[at], next[digit] = entry, at+1
	}
}

// distinct sorts the keys that o lists, and returns each once, as a run of its own.
func (w *worker) distinct(memory *budget, o ordering, r run) (run, error) {
	w.sort(o, r, 0)
	w.spare = slices.Grow(w.spare[:0], len(o.entries)*r.keySize+wordSize)
	if r.short() {
		w.spare = pickWords(w.spare[:cap(w.spare)], o, r)
	} else {
		w.spare = pickKeys(w.spare, o, r)
	}
	return w.keep(memory, r.keySize)
}

// keep returns the spare keys as a run of their own.
func (w *worker) keep(memory *budget, keySize int) (run, error) {
	out, err := memory.newRun(len(w.spare)/keySize, keySize)
	copy(out.keys, w.spare)
	return out, err
}

// sift sorts a batch of short keys into the spare keys, each once, by giving a bit to every number
// from the least to the greatest. It declines if those bits would not fit the room for a sort.
func (w *worker) sift(least, most []byte) (ok bool) {
	r := w.children
	if !r.short() {
		return false
	}
	n := numberFrom(least)
	size := (numberFrom(most).first-n.first)/64 + 1
	if size > 2*uint64(r.len()) {
		return false
	}
	w.entries = append(w.entries[:0], make([]uint64, size)...)
	set := w.entries
	for place := range r.len() {
		number := n.at(r, place)
		set[number/64] |= 1 << (number % 64)
	}
	dst, end := slices.Grow(w.spare[:0], len(r.keys)+wordSize), 0
	for i, word := range set {
		for ; word != 0; word &= word - 1 {
			key := n.first + uint64(64*i+bits.TrailingZeros64(word))
			binary.BigEndian.PutUint64(dst[end:end+wordSize], key<<(n.unused&63))
			end += r.keySize
		}
	}
	w.spare = dst[:end]
	return true
}

func pickKeys(dst []byte, o ordering, r run) []byte {
	for _, entry := range o.entries {
		if key := r.key(o.place(entry)); !bytes.HasSuffix(dst, key) {
			dst = append(dst, key...)
		}
	}
	return dst
}

// pickWords is pickKeys for short keys. It writes every key and keeps the new ones,
// as a branch on that could not be predicted.
func pickWords(dst []byte, o ordering, r run) []byte {
	mask := ^uint64(0) << (8 * (wordSize - r.keySize))
	end, last := 0, ^load(r.keys, o.place(o.entries[0])*r.keySize)
	for _, entry := range o.entries {
		word := load(r.keys, o.place(entry)*r.keySize) & mask
		binary.BigEndian.PutUint64(dst[end:end+wordSize:end+wordSize], word)
		step := 0
		if word != last {
			step = r.keySize
		}
		end, last = end+step, word
	}
	return dst[:end]
}
