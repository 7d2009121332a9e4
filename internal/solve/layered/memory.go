package layered

import (
	"errors"
	"sync/atomic"

	"github.com/zermelo-solver/zermelo/internal/huge"
)

var errMemory = errors.New("the memory limit was reached")

// budget counts the bytes in use. Goroutines may share it.
type budget struct {
	limit int64
	used  atomic.Int64
}

// take comes before an allocation. After an error the count means nothing, as the work ends.
func (b *budget) take(bytes int) error {
	if b.used.Add(int64(bytes)) > b.limit {
		return errMemory
	}
	return nil
}

func (b *budget) give(bytes int) { b.used.Add(-int64(bytes)) }

// runOverhead stands for the slice that lists a run, its padding, and the rounding of a short one.
const runOverhead = 64

func (b *budget) newRun(count, keySize int) (run, error) {
	if err := b.take(count*keySize + runOverhead); err != nil {
		return run{}, err
	}
	return run{huge.Make[byte](count*keySize + wordSize)[:count*keySize], keySize}, nil
}

func (b *budget) free(runs ...run) {
	for _, r := range runs {
		b.give(r.footprint())
	}
}

// spool is an io.Writer to memory that is counted.
type spool struct {
	memory *budget
	data   []byte
}

func (s *spool) Write(p []byte) (int, error) {
	if need := len(s.data) + len(p); need > cap(s.data) {
		if err := s.resize(2 * need); err != nil {
			return 0, err
		}
	}
	s.data = append(s.data, p...)
	return len(p), nil
}

func (s *spool) resize(capacity int) error {
	if err := s.memory.take(capacity); err != nil {
		return err
	}
	s.memory.give(cap(s.data))
	s.data = append(make([]byte, 0, capacity), s.data...)
	return nil
}
