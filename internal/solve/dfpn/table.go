package dfpn

import (
	"hash/maphash"
	"math"
	"slices"
	"sync"
	"unsafe"

	"github.com/zermelo-solver/zermelo/internal/huge"
)

const (
	shards     = 64
	bucketSize = 16
	// A shard grows fourfold, so all its old arrays together are a third of its last.
	growth = 4
)

// table remembers nodes by their whole keys. When it is full, it forgets those that took least work.
type table[K comparable, N any] struct {
	seed       maphash.Seed
	maxBuckets int
	shards     [shards]shard[K, N]
}

type shard[K comparable, N any] struct {
	sync.Mutex
	// tags has a byte of the hash of each entry, or 0 for none, so that a miss reads no entry.
	tags    [][bucketSize]uint8
	entries []entry[K, N]
	used    int
}

type entry[K comparable, N any] struct {
	note N
	node K
	numbers
	work uint32
}

func newTable[K comparable, N any](bytes int64) *table[K, N] {
	bucketBytes := bucketSize * int64(1+unsafe.Sizeof(entry[K, N]{}))
	// The old arrays count too, since nothing says when they are collected.
	buckets := bytes / growth * (growth - 1) / shards / bucketBytes
	return &table[K, N]{seed: maphash.MakeSeed(), maxBuckets: int(min(max(buckets, 1), math.MaxInt32/bucketSize))}
}

func (t *table[K, N]) hash(node K) uint64 { return maphash.Comparable(t.seed, node) }

// The low bits of a hash pick the shard, the next make the tag, and the high half picks the bucket.
func tagOf(hash uint64) uint8 { return max(uint8(hash/shards), 1) }

func (s *shard[K, N]) bucketOf(hash uint64) int { return int(hash >> 32 * uint64(len(s.tags)) >> 32) }

// get returns the numbers of a node, and copies its note, if the table has it.
func (t *table[K, N]) get(node K, hash uint64, note *N) (n numbers, ok bool) {
	s := &t.shards[hash%shards]
	s.Lock()
	defer s.Unlock()
	e := s.find(node, hash)
	if e == nil {
		return fresh, false
	}
	*note = e.note
	return e.numbers, true
}

// put records a search of a node. What is solved stays so, whatever a slower thread says.
func (t *table[K, N]) put(node K, hash uint64, n numbers, note *N, work int) {
	s := &t.shards[hash%shards]
	s.Lock()
	defer s.Unlock()
	e := s.find(node, hash)
	if e == nil {
		if s.used >= len(s.entries)/2 && len(s.tags) < t.maxBuckets {
			t.grow(s)
		}
		e = s.claim(hash)
		*e = entry[K, N]{node: node, numbers: fresh}
	}
	e.work = uint32(min(uint64(e.work)+uint64(work), math.MaxUint32))
	if !e.solved() {
		e.numbers, e.note = n, *note
	}
}

func (s *shard[K, N]) find(node K, hash uint64) *entry[K, N] {
	if s.used == 0 {
		return nil
	}
	bucket, wanted := s.bucketOf(hash), tagOf(hash)
	for i, tag := range &s.tags[bucket] {
		if tag == 0 {
			break
		}
		if tag == wanted && s.entries[bucket*bucketSize+i].node == node {
			return &s.entries[bucket*bucketSize+i]
		}
	}
	return nil
}

// claim returns a free place in the bucket for a hash, or else the one that took least work.
func (s *shard[K, N]) claim(hash uint64) *entry[K, N] {
	bucket := s.bucketOf(hash)
	tags, entries := &s.tags[bucket], s.entries[bucket*bucketSize:]
	place := slices.Index(tags[:], 0)
	if place >= 0 {
		s.used++
	} else {
		place = 0
		for i := range bucketSize {
			if entries[i].work < entries[place].work {
				place = i
			}
		}
	}
	tags[place] = tagOf(hash)
	return &entries[place]
}

func (t *table[K, N]) grow(s *shard[K, N]) {
	buckets := t.maxBuckets
	for buckets/growth > len(s.tags) {
		buckets /= growth
	}
	tags, entries := s.tags, s.entries
	s.tags, s.used = make([][bucketSize]uint8, buckets), 0
	s.entries = huge.Make[entry[K, N]](buckets * bucketSize)[:buckets*bucketSize]
	for i := range entries {
		if tags[i/bucketSize][i%bucketSize] != 0 {
			*s.claim(t.hash(entries[i].node)) = entries[i]
		}
	}
}
