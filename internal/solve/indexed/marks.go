package indexed

import (
	"context"
	"slices"
	"sync/atomic"

	"github.com/zermelo-solver/zermelo/internal/huge"
	"github.com/zermelo-solver/zermelo/internal/parallel"
)

// chunkRows is the rows that a goroutine takes at a time.
const chunkRows = 64

func chunksFor(rows int) int { return (rows + chunkRows - 1) / chunkRows }

// marks is a set of positions that many goroutines fill, and then empty. It lists the
// chunks in use, so that a round of a long game costs little if it settles little.
type marks struct {
	rows   []uint64
	listed []atomic.Bool
	chunks []int
	count  atomic.Int64
}

func newMarks(rows int) *marks {
	return &marks{rows: huge.Zeros[uint64](rows), listed: make([]atomic.Bool, chunksFor(rows)), chunks: make([]int, chunksFor(rows))}
}

func (m *marks) empty() bool { return m.count.Load() == 0 }

func (m *marks) add(s Set) {
	atomic.OrUint64(&m.rows[s.Row], s.Bits)
	chunk := uint(s.Row) / chunkRows
	if !m.listed[chunk].Load() && m.listed[chunk].CompareAndSwap(false, true) {
		m.chunks[m.count.Add(1)-1] = int(chunk)
	}
}

// addAmong adds what the sets have in common with among.
func (m *marks) addAmong(sets []Set, among []uint64) {
	for _, s := range sets {
		// Most are ruled out or marked already, and a load costs far less than a locked write.
		s.Bits &= atomic.LoadUint64(&among[s.Row]) &^ atomic.LoadUint64(&m.rows[s.Row])
		if s.Bits != 0 {
			m.add(s)
		}
	}
}

// drain hands each marked row to one of the workers, and leaves none marked.
func (m *marks) drain(ctx context.Context, workers int, visit func(worker int, s Set) error) error {
	chunks := m.chunks[:m.count.Swap(0)]
	slices.Sort(chunks) // rows that are near have parents that are near
	return parallel.Each(ctx, workers, len(chunks), func(worker, i int) error {
		m.listed[chunks[i]].Store(false)
		for row := chunks[i] * chunkRows; row < min((chunks[i]+1)*chunkRows, len(m.rows)); row++ {
			marked := m.rows[row]
			if marked == 0 {
				continue
			}
			m.rows[row] = 0
			if err := visit(worker, Set{row, marked}); err != nil {
				return err
			}
		}
		return nil
	})
}
