package domineering

import (
	"math"
	"math/bits"

	"github.com/zermelo-solver/zermelo/internal/huge"
)

// results remembers who won searched positions, as far as it has room. Positions
// that differ by a number share a record, since more never hurts the winner.
type results struct {
	buckets []bucket
	writes  int // since it last grew
}

// bucket fills a cache line. Its first record is for the larger board, which cost more to search.
type bucket [2]record

type record struct {
	board       uint64 // 0 in a free record
	shapes      [2]uint32
	wins, loses [2]float32 // for each mover, the least stake known to win, and the greatest known to lose
}

const (
	firstBuckets = 1 << 6
	mostBuckets  = 1 << 23
)

func newResults() results { return results{buckets: make([]bucket, firstBuckets)} }

func (r *results) bucket(board uint64, shapes [2]uint32) *bucket {
	hash := (board ^ board>>23) * scatter
	hash = (hash ^ hash>>32 ^ uint64(shapes[0])<<32 ^ uint64(shapes[1])) * scatter
	i, _ := bits.Mul64(hash, uint64(len(r.buckets)))
	return &r.buckets[i]
}

func (r *results) find(board uint64, shapes [2]uint32) *record {
	b := r.bucket(board, shapes)
	for i := range b {
		if b[i].board == board && b[i].shapes == shapes {
			return &b[i]
		}
	}
	return nil
}

func (r *results) get(p position, at stake) (won, known bool) {
	if same := r.find(p.board, at.shapes); same != nil {
		won = at.most >= float64(same.wins[p.mover])
		if won || at.most <= float64(same.loses[p.mover]) {
			return won, true
		}
	}
	// What the board did beside a plain number holds beside any value that is clear of that number.
	if plain := r.find(p.board, [2]uint32{}); plain != nil {
		won = at.worst > float64(plain.wins[p.mover]) || at.least > -float64(plain.loses[p.mover.Other()])
		return won, won || at.most < float64(plain.loses[p.mover])
	}
	return false, false
}

func (r *results) add(p position, at stake, won bool) {
	most := float32(at.most)
	if float64(most) != at.most {
		return
	}
	known := r.find(p.board, at.shapes)
	if known == nil {
		r.grow()
		endless := float32(math.Inf(1))
		known = r.place(record{p.board, at.shapes, [2]float32{endless, endless}, [2]float32{-endless, -endless}})
	}
	if won {
		known.wins[p.mover] = min(known.wins[p.mover], most)
	} else {
		known.loses[p.mover] = max(known.loses[p.mover], most)
	}
}

func (r *results) place(fresh record) *record {
	b := r.bucket(fresh.board, fresh.shapes)
	if bits.OnesCount64(fresh.board) < bits.OnesCount64(b[0].board) {
		b[1] = fresh
		return &b[1]
	}
	b[0], b[1] = fresh, b[0]
	return &b[0]
}

// grow counts a new record, and doubles the table when that is due.
func (r *results) grow() {
	r.writes++
	old := r.buckets
	if r.writes < len(old)/2 || len(old) == mostBuckets {
		return
	}
	r.buckets, r.writes = huge.Make[bucket](2 * len(old))[:2*len(old)], 0
	for _, b := range old {
		for _, known := range b {
			if known.board != 0 {
				r.place(known)
			}
		}
	}
}
