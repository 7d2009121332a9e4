package search

import (
	"hash/maphash"
	"sync/atomic"
	"unsafe"
)

// positionTable is the table for rules with no encoder. A position may hold pointers, so it cannot
// be read word by word: each slot points to a record, which never changes once it is there.
type positionTable[P comparable] struct {
	seed  maphash.Seed
	slots [][bucketSlots]positionSlot[P]
}

type positionSlot[P comparable] struct {
	// tag and effort save following the pointer. They are only hints, as a race can part them from it.
	tag, effort atomic.Uint32
	record      atomic.Pointer[record[P]]
}

type record[P comparable] struct {
	position P
	entry    entry
}

func newPositionTable[P comparable](seed maphash.Seed, buckets int) *positionTable[P] {
	return &positionTable[P]{seed, make([][bucketSlots]positionSlot[P], buckets)}
}

func (t *positionTable[P]) buckets() int { return len(t.slots) }

// bucketBytes counts records twice, for those that wait to be collected.
func (t *positionTable[P]) bucketBytes() int64 {
	return bucketSlots * int64(unsafe.Sizeof(positionSlot[P]{})+2*unsafe.Sizeof(record[P]{}))
}

func (t *positionTable[P]) resized(buckets int) table[P] { return newPositionTable[P](t.seed, buckets) }

// find returns the slot and the record of p, or else the slot to give it and nil.
func (t *positionTable[P]) find(p P, hash uint64) (*positionSlot[P], *record[P]) {
	bucket := &t.slots[bucketOf(hash, len(t.slots))]
	victim := &bucket[0]
	for i := range bucket {
		slot := &bucket[i]
		if r := slot.record.Load(); r != nil && slot.tag.Load() == uint32(hash) && r.position == p {
			return slot, r
		}
		if slot.effort.Load() < victim.effort.Load() {
			victim = slot
		}
	}
	return victim, nil
}

func (t *positionTable[P]) load(_ *scratch, p P) (bounds, uint64) {
	hash := maphash.Comparable(t.seed, p)
	if _, r := t.find(p, hash); r != nil {
		return r.entry.bounds(), hash
	}
	return unknown, hash
}

func (t *positionTable[P]) store(_ *scratch, p P, e entry) bool {
	return t.storeRecord(&record[P]{p, e})
}

func (t *positionTable[P]) storeRecord(r *record[P]) (filled bool) {
	hash := maphash.Comparable(t.seed, r.position)
	slot, old := t.find(r.position, hash)
	if old != nil {
		r.entry = r.entry.and(old.entry)
	}
	slot.tag.Store(uint32(hash))
	slot.effort.Store(uint32(r.entry.effort()))
	return slot.record.Swap(r) == nil
}

func (t *positionTable[P]) copyBuckets(to table[P], low, high int) {
	larger := to.(*positionTable[P])
	for i := low; i < high; i++ {
		for j := range t.slots[i] {
			if r := t.slots[i][j].record.Load(); r != nil {
				larger.storeRecord(r)
			}
		}
	}
}
