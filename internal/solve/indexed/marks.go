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

// chunkBounds returns the first row of a chunk, and the row after its last.
func chunkBounds(chunk, rows int) (low, high int) {
	return chunk * chunkRows, min((chunk+1)*chunkRows, rows)
}

func zeros[T any](n int) []T { return huge.Make[T](n)[:n] }

// marks is a set of positions that many goroutines fill, and then empty. It lists the
// chunks in use, so that a round of a long game costs little if it settles little.
type marks struct {
	rows   []uint64
	listed []atomic.Bool
	chunks []int
	count  atomic.Int64
}

func newMarks(rows int) *marks {
	return &marks{rows: zeros[uint64](rows), listed: make([]atomic.Bool, chunksFor(rows)), chunks: make([]int, chunksFor(rows))}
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
	return Share(ctx, workers, len(chunks), func(worker, i int) error {
		m.listed[chunks[i]].Store(false)
		low, high := chunkBounds(chunks[i], len(m.rows))
		for row := low; row < high; row++ {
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

// Share does jobs 0 to n-1 on at most so many goroutines, until one fails or ctx ends.
func Share(ctx context.Context, workers, n int, do func(worker, job int) error) error {
	if n == 0 {
		return nil
	}
	workers = min(workers, n)
	var taken atomic.Int64
	var failure atomic.Pointer[error]
	parallel.Parts(workers, workers, func(worker, _, _ int) {
		for failure.Load() == nil {
			job := int(taken.Add(1)) - 1
			if job >= n {
				return
			}
			err := ctx.Err()
			if err == nil {
				err = do(worker, job)
			}
			if err != nil {
				first := err // apart from err, so that only a failure allocates
				failure.CompareAndSwap(nil, &first)
			}
		}
	})
	if err := failure.Load(); err != nil {
		return *err
	}
	return nil
}
