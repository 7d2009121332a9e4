package connect4

import (
	"context"
	"math/bits"
	"sync/atomic"

	"github.com/zermelo-solver/zermelo/internal/huge"
	"github.com/zermelo-solver/zermelo/internal/parallel"
)

// entry is one word, so that threads never see half of one. From the top it has 48 bits of a hash,
// 4 for the work that it saves, and 6 each for bounds on the score. Zero is an entry that says nothing.
type entry uint64

const (
	dataBits = 16
	// maxScore is above the score of any win: a board has at most 60 cells.
	maxScore = 31
)

func newEntry(hash uint64, work, least, most int) entry {
	return entry(hash<<dataBits | uint64(work<<12|(least+maxScore)<<6|(maxScore-most)))
}

func (e entry) holds(hash uint64) bool { return uint64(e)>>dataBits == hash<<dataBits>>dataBits }
func (e entry) work() int              { return int(e >> 12 & 15) }
func (e entry) least() int             { return int(e>>6&63) - maxScore }
func (e entry) most() int              { return maxScore - int(e&63) }

// decides returns a bound that is on one side of the goal, if the entry has one.
func (e entry) decides(goal int) (bound int, ok bool) {
	if e.least() >= goal {
		return e.least(), true
	}
	return e.most(), e.most() < goal
}

const (
	bucketEntries = 4
	bucketBytes   = 8 * bucketEntries
	// minBuckets makes the index stand for the bits of the hash that an entry leaves out.
	minBuckets = 1 << dataBits
)

type bucket [bucketEntries]atomic.Uint64

// table remembers bounds on scores. The top bits of a hash choose the bucket and the entry has the rest,
// so a match is exact. A race can lose an entry, but cannot make a false one.
type table struct {
	buckets []bucket
	shift   uint
}

// newTable takes a power of two.
func newTable(buckets int) table {
	return table{huge.Zeros[bucket](buckets), uint(64 - bits.TrailingZeros(uint(buckets)))}
}

func (t *table) bucket(hash uint64) *bucket { return &t.buckets[hash>>(t.shift&63)] }

func (t *table) find(hash uint64) entry {
	b := t.bucket(hash)
	for i := range b {
		if e := entry(b[i].Load()); e.holds(hash) {
			return e
		}
	}
	return 0
}

// store adds bounds that took so many nodes to find. It displaces the entry that took the fewest.
func (t *table) store(hash uint64, nodes, least, most int) {
	b := t.bucket(hash)
	work := min((bits.Len(uint(nodes))+1)/2, 15)
	victim, cheapest := 0, 16
	for i := range b {
		e := entry(b[i].Load())
		if e.holds(hash) {
			victim, work, least, most = i, max(work, e.work()), max(least, e.least()), min(most, e.most())
			break
		}
		if e.work() < cheapest {
			victim, cheapest = i, e.work()
		}
	}
	b[victim].Store(uint64(newEntry(hash, work, least, most)))
}

// grown returns a larger table with the same entries. Each bucket splits into neighbours, so both
// tables are passed in order and nothing is displaced.
func (t *table) grown(ctx context.Context, buckets, threads int) (table, error) {
	larger := newTable(buckets)
	return larger, parallel.Chunks(ctx, threads, len(t.buckets), minBuckets/4, func(_, low, high int) error {
		for i := low; i < high; i++ {
			for slot := range bucketEntries {
				if e := t.buckets[i][slot].Load(); e != 0 {
					larger.bucket(uint64(i)<<t.shift | e>>dataBits)[slot].Store(e)
				}
			}
		}
		return nil
	})
}
