package domineering

import (
	"math/bits"

	"github.com/zermelo-solver/zermelo/internal/huge"
	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
)

// scatter is 2^64 over the golden ratio: a product with it depends, in its high bits, on every bit.
const scatter = 0x9e3779b97f4a7c15

// table maps regions to values. It is open-addressed, and at most three quarters full.
type table struct {
	slots []slot
	used  int
}

type slot struct {
	region uint64 // 0 in a free slot
	value  partisan.Value
}

func newTable() table { return table{slots: make([]slot, 256)} }

func (t *table) get(region uint64) (value partisan.Value, known bool) {
	s := t.find(region)
	return s.value, s.region != 0
}

// find returns the slot that holds region, or the free one where it belongs.
func (t *table) find(region uint64) *slot {
	i, _ := bits.Mul64((region^region>>23)*scatter, uint64(len(t.slots)))
	for t.slots[i].region != region && t.slots[i].region != 0 {
		i++
		if i == uint64(len(t.slots)) {
			i = 0
		}
	}
	return &t.slots[i]
}

func (t *table) add(region uint64, value partisan.Value) {
	t.used++
	if old := t.slots; t.used > len(old)/4*3 {
		t.slots = huge.Make[slot](2 * len(old))[:2*len(old)]
		for _, s := range old {
			if s.region != 0 {
				*t.find(s.region) = s
			}
		}
	}
	*t.find(region) = slot{region, value}
}
