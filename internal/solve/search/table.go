package search

import (
	"context"
	"math/bits"

	"github.com/zermelo-solver/zermelo/internal/parallel"
)

// table remembers bounds for all workers at once, and none of them ever waits. It may forget
// a position, but compares whole keys, so it never takes one for another.
type table[P comparable] interface {
	// load returns the bounds of p, and its hash.
	load(scratch *scratch, p P) (bounds, uint64)
	// store adds to what is known of p, and reports whether that filled an empty slot.
	store(scratch *scratch, p P, e entry) (filled bool)

	buckets() int
	bucketBytes() int64
	// resized returns an empty table of the same kind.
	resized(buckets int) table[P]
	// copyBuckets stores some buckets' entries in a table that resized made.
	copyBuckets(to table[P], low, high int)
}

// bucketSlots is how many slots a position may take. Four short keys fill a cache line.
const bucketSlots = 4

// bucketOf keeps hashes in order, so that a table is copied from one end to the other.
func bucketOf(hash uint64, buckets int) int {
	bucket, _ := bits.Mul64(hash, uint64(buckets))
	return int(bucket)
}

// entry is, from its high bits down: the effort that a search took, its low bound and its high bound.
// The entry of least effort is the first to be forgotten. Only an empty slot has the entry 0.
type entry uint32

const scoreMask = 1<<scoreBits - 1

func newEntry(b bounds, positions int64) entry {
	return entry(bits.Len64(uint64(positions)|1))<<(2*scoreBits) | packed(b)
}

func packed(b bounds) entry { return entry(b.low+top)<<scoreBits | entry(b.high+top) }

func (e entry) bounds() bounds {
	return bounds{score(e>>scoreBits&scoreMask) - top, score(e&scoreMask) - top}
}

func (e entry) effort() entry { return e >> (2 * scoreBits) }

// and joins two entries for one position.
func (e entry) and(other entry) entry {
	return max(e.effort(), other.effort())<<(2*scoreBits) | packed(e.bounds().and(other.bounds()))
}

// grown returns a larger copy of a table that no worker is using.
func grown[P comparable](ctx context.Context, old table[P], buckets, threads int) (table[P], error) {
	const batch = 1 << 12
	larger := old.resized(buckets)
	return larger, parallel.Chunks(ctx, threads, old.buckets(), batch, func(_, low, high int) error {
		old.copyBuckets(larger, low, high)
		return nil
	})
}
