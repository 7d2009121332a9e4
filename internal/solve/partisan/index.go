package partisan

import (
	"iter"

	"github.com/zermelo-solver/zermelo/internal/huge"
)

// scatter is 2^64 over the golden ratio: a product with it depends, in its high bits, on every bit.
const scatter = 0x9e3779b97f4a7c15

// formIndex finds forms by the hash of their options. It is open-addressed, and at most half full.
type formIndex struct {
	slots []indexSlot
	used  int
}

type indexSlot struct {
	hash uint32
	form formID // zeroForm in a free slot
}

func newFormIndex() formIndex { return formIndex{slots: make([]indexSlot, 64)} }

func hashOptions(left, right []Value) uint32 {
	hash := uint64(len(left))
	for _, options := range [...][]Value{left, right} {
		for _, option := range options {
			hash = (hash ^ hash>>29 ^ option.bits()) * scatter
		}
	}
	return uint32((hash ^ hash>>29) * scatter >> 32)
}

// candidates yields the forms that have this hash.
func (x *formIndex) candidates(hash uint32) iter.Seq[formID] {
	return func(yield func(formID) bool) {
		mask := uint32(len(x.slots) - 1)
		for i := hash & mask; x.slots[i].form != zeroForm; i = (i + 1) & mask {
			if x.slots[i].hash == hash && !yield(x.slots[i].form) {
				return
			}
		}
	}
}

func (x *formIndex) add(hash uint32, id formID) {
	x.used++
	if old := x.slots; 2*x.used > len(old) {
		x.slots = huge.Make[indexSlot](2 * len(old))[:2*len(old)]
		for _, slot := range old {
			if slot.form != zeroForm {
				x.place(slot)
			}
		}
	}
	x.place(indexSlot{hash, id})
}

func (x *formIndex) place(slot indexSlot) {
	mask := uint32(len(x.slots) - 1)
	i := slot.hash & mask
	for x.slots[i].form != zeroForm {
		i = (i + 1) & mask
	}
	x.slots[i] = slot
}
