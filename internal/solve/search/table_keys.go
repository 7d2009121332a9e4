package search

import (
	"encoding/binary"
	"math"
	"math/bits"
	"sync/atomic"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/huge"
	"github.com/zermelo-solver/zermelo/internal/solve/promise"
)

const wordBytes = 8

// keyTable is the table for rules with an encoder. A slot is a head and the words of a key.
//
// A head is a version above an entry. A writer makes the version odd while it changes the key,
// and a reader believes a key only between two sights of the same even head. No version comes
// twice: a slot that has used them all is never written again.
type keyTable[P comparable] struct {
	rules    game.Rules[P]
	encoder  game.Encoder[P]
	keySize  int
	keyWords int
	size     int // in buckets
	words    []atomic.Uint64
}

type head uint64

const (
	version     head = 1 << 32
	lastVersion      = (math.MaxUint32 - 1) * version
)

func (h head) writing() bool { return h&version != 0 }

// next returns the head that follows h when e is written.
func (h head) next(e entry) uint64 { return uint64(h&^(version-1) + 2*version + head(e)) }

// scratch is where one worker spells out keys.
type scratch struct {
	bytes []byte
	words []uint64
	err   error // a mistake in the rules
}

func newKeyTable[P comparable](rules game.Rules[P], encoder game.Encoder[P]) *keyTable[P] {
	size := encoder.KeySize()
	return &keyTable[P]{rules: rules, encoder: encoder, keySize: size, keyWords: (size + wordBytes - 1) / wordBytes}
}

func (t *keyTable[P]) buckets() int { return t.size }

func (t *keyTable[P]) bucketBytes() int64 { return int64(bucketSlots * (1 + t.keyWords) * wordBytes) }

func (t *keyTable[P]) resized(buckets int) table[P] {
	empty := *t
	empty.size, empty.words = buckets, huge.Zeros[atomic.Uint64](buckets*bucketSlots*(1+t.keyWords))
	return &empty
}

// key returns nil for a key of the wrong size, which could be taken for another.
func (t *keyTable[P]) key(s *scratch, p P) []uint64 {
	if s.words == nil {
		// The spare room keeps other workers' scratch out of these cache lines.
		s.bytes, s.words = make([]byte, t.keyWords*wordBytes+cacheLine), make([]uint64, t.keyWords, t.keyWords+cacheLine/wordBytes)
	}
	key := t.encoder.AppendKey(s.bytes[:0], p)
	if len(key) != t.keySize {
		s.err = promise.WrongKeySize(t.rules, p, len(key), t.keySize)
		return nil
	}
	for i := range s.words {
		if len(key) >= wordBytes {
			s.words[i], key = binary.LittleEndian.Uint64(key), key[wordBytes:]
			continue
		}
		var word uint64
		for _, b := range key {
			word = word<<8 | uint64(b)
		}
		s.words[i] = word
	}
	return s.words
}

func hashOf(key []uint64) (hash uint64) {
	const golden = 0x9e3779b97f4a7c15 // 2^64 over the golden ratio
	for _, word := range key {
		high, low := bits.Mul64(hash^word, golden)
		hash = (high ^ low) * golden
	}
	return hash
}

func (t *keyTable[P]) bucket(i int) []atomic.Uint64 {
	n := bucketSlots * (1 + t.keyWords)
	return t.words[i*n:][:n]
}

// holds reports whether a slot, whose head was just seen, has the key.
func holds(slot []atomic.Uint64, seen head, key []uint64) bool {
	for i, word := range key {
		if slot[1+i].Load() != word {
			return false
		}
	}
	return seen != 0 && !seen.writing() && head(slot[0].Load()) == seen
}

func (t *keyTable[P]) load(s *scratch, p P) (bounds, uint64) {
	key := t.key(s, p)
	if key == nil {
		return unknown, 0
	}
	hash := hashOf(key)
	for slot := t.bucket(bucketOf(hash, t.size)); len(slot) > 0; slot = slot[1+len(key):] {
		if seen := head(slot[0].Load()); holds(slot, seen, key) {
			return entry(seen).bounds(), hash
		}
	}
	return unknown, hash
}

func (t *keyTable[P]) store(s *scratch, p P, e entry) bool {
	key := t.key(s, p)
	return key != nil && t.storeKey(key, e)
}

// storeKey gives up if another worker gets to the slot first.
func (t *keyTable[P]) storeKey(key []uint64, e entry) (filled bool) {
	var victim []atomic.Uint64
	var least head
	for slot := t.bucket(bucketOf(hashOf(key), t.size)); len(slot) > 0; slot = slot[1+len(key):] {
		switch seen := head(slot[0].Load()); {
		case seen.writing() || seen >= lastVersion:
		case holds(slot, seen, key):
			slot[0].CompareAndSwap(uint64(seen), seen.next(e.and(entry(seen))))
			return false
		case victim == nil || entry(seen).effort() < entry(least).effort():
			victim, least = slot, seen
		}
	}
	if victim == nil || !victim[0].CompareAndSwap(uint64(least), uint64(least+version)) {
		return false
	}
	for i, word := range key {
		victim[1+i].Store(word)
	}
	victim[0].Store(least.next(e))
	return least == 0
}

func (t *keyTable[P]) copyBuckets(to table[P], low, high int) {
	larger, key := to.(*keyTable[P]), make([]uint64, t.keyWords)
	for i := low; i < high; i++ {
		for slot := t.bucket(i); len(slot) > 0 && slot[0].Load() != 0; slot = slot[1+len(key):] {
			for j := range key {
				key[j] = slot[1+j].Load()
			}
			larger.storeKey(key, entry(slot[0].Load()))
		}
	}
}
