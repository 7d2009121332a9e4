package endings

import (
	"context"
	"errors"
	"sync/atomic"

	"github.com/zermelo-solver/zermelo/internal/database"
	"github.com/zermelo-solver/zermelo/internal/games/chess"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/solve/indexed"
)

// table is one solved ending: in memory, in a database, or both. The entry of an illegal board means nothing.
type table struct {
	*layout
	summary summary
	codes   []code

	file   *database.Reader
	stored *database.Dense
}

// summary is what would take a pass over a table to find. It is saved as a note.
type summary struct {
	Layout int
	Tally  oracle.Tally
	// Longest is the longest win of each side with the move.
	Longest [2]mate
}

// mate has no plies if there is none.
type mate struct{ Plies, Index int }

// offer keeps the longer, or else the first, so that the order of offers makes no difference.
func (m *mate) offer(other mate) {
	if other.Plies > m.Plies || other.Plies == m.Plies && other.Index < m.Index {
		*m = other
	}
}

func (s *summary) merge(other summary) {
	s.Tally.Merge(other.Tally)
	for side, m := range other.Longest {
		s.Longest[side].offer(m)
	}
}

func (t *table) value(index int) (oracle.Value, error) {
	if t.codes != nil {
		return t.codes[index].value(), nil
	}
	v, err := t.stored.Value(index)
	if _, ok := codeOf(v); errors.Is(err, oracle.ErrAbsent) || err == nil && !ok {
		return 0, t.nonsense()
	}
	return v, err
}

func (t *table) nonsense() error { return t.file.Damaged("its table of %s makes no sense", t.material) }

// positionAt fails for an illegal board.
func (l *layout) positionAt(index int, swap bool) (chess.Position, error) {
	b := l.placementAt(index / indexed.RowSize)
	return b.position(chess.Square(index%indexed.RowSize), 0, swap)
}

// write saves a section and a note, both under the name of the ending.
func (t *table) write(ctx context.Context, w *database.Writer, codes []code) error {
	name := t.material.String()
	if err := w.Note(name, t.summary); err != nil {
		return err
	}
	return w.Dense(ctx, name, len(codes), func(first int, dst []oracle.Value) {
		for i, c := range codes[first:][:len(dst)] {
			dst[i] = c.value()
		}
		t.smooth(first, dst)
	})
}

// smooth gives each illegal board the value before it, which compresses best. The values are those from an index on.
func (l *layout) smooth(first int, values []oracle.Value) {
	for row := first / indexed.RowSize; row < indexed.RowsFor(first+len(values)); row++ {
		b := l.placementAt(row)
		for index := range (indexed.Set{Row: row, Bits: ^uint64(b.legal())}).All() {
			if i := index - first; i > 0 && i < len(values) {
				values[i] = values[i-1]
			}
		}
	}
}

// openTable checks all that can be checked without reading a block.
func openTable(l *layout, file *database.Reader) (t *table, err error) {
	if err := file.Expect(rules.Identity()); err != nil {
		return nil, err
	}
	t = &table{layout: l, file: file}
	t.stored, err = file.Dense(l.material.String())
	if err != nil {
		return nil, err
	}
	if err := file.Note(l.material.String(), &t.summary); err != nil {
		return nil, err
	}
	if t.summary.Layout != layoutVersion || t.stored.Size() != l.size() {
		return nil, file.Damaged("its table of %s is not laid out as this release expects", l.material)
	}
	for _, m := range t.summary.Longest {
		if m.Plies < 0 || m.Index < 0 || m.Index >= l.size() {
			return nil, t.nonsense()
		}
		if _, err := l.positionAt(m.Index, false); m.Plies > 0 && err != nil {
			return nil, t.nonsense()
		}
	}
	return t, nil
}

// decode reads the whole table from its database.
func (t *table) decode(ctx context.Context, threads int, codes []code) error {
	var nonsense atomic.Bool
	err := t.stored.Load(ctx, threads, func(b database.Block) {
		dst := codes[b.First:][:len(b.Values)]
		for i, v := range b.Values {
			c, ok := codeOf(v)
			if !ok {
				nonsense.Store(true)
			}
			dst[i] = c
		}
	})
	if err == nil && nonsense.Load() {
		return t.nonsense()
	}
	return err
}
