package indexed

import (
	"cmp"
	"context"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/database"
	"github.com/zermelo-solver/zermelo/internal/oracle"
)

// The names under which a table is saved.
const (
	valuesSection = "indexed"
	tallyNote     = "tally"
)

// Table is an [oracle.Table] in memory.
type Table[P comparable] struct {
	index  game.Indexed[P]
	values *column
	tally  oracle.Tally
}

// Value implements [oracle.Table].
func (t *Table[P]) Value(_ context.Context, p P) (oracle.Value, error) {
	index, ok := numberOf(t.index, p)
	if !ok || t.values.at(index) == database.Absent {
		return 0, oracle.ErrAbsent
	}
	return t.values.at(index), nil
}

// Tally implements [oracle.Table].
func (t *Table[P]) Tally() oracle.Tally { return t.tally }

// Each implements [oracle.Table], in the order of the indices.
func (t *Table[P]) Each(ctx context.Context, visit func(P, oracle.Value) bool) error {
	for index := range t.values.size {
		if index%(chunkRows*RowSize) == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		if v := t.values.at(index); v != database.Absent {
			p, _ := t.index.At(index)
			if !visit(p, v) {
				break
			}
		}
	}
	return nil
}

// Save writes what [Open] reads. It does not close w.
func (t *Table[P]) Save(ctx context.Context, w *database.Writer) error {
	if err := w.Note(tallyNote, t.tally); err != nil {
		return err
	}
	return w.Dense(ctx, valuesSection, t.values.size, func(first int, dst []oracle.Value) {
		for i := range dst {
			dst[i] = t.values.at(first + i)
		}
	})
}

// Open returns a saved table, which is probed block by block. If the rules are a
// [game.Encoder], the database must have their identity.
func Open[P comparable](rules game.Rules[P], r *database.Reader) (oracle.Table[P], error) {
	index, err := indexOf(rules)
	if err != nil {
		return nil, err
	}
	if encoder, ok := rules.(game.Encoder[P]); ok {
		if err := r.Expect(encoder.Identity()); err != nil {
			return nil, err
		}
	}
	values, err := r.Dense(valuesSection)
	if err != nil {
		return nil, err
	}
	if values.Size() != index.Size() {
		return nil, r.Damaged("it has %d indices, and the rules have %d", values.Size(), index.Size())
	}
	t := &saved[P]{index: index, reader: r, values: values}
	if err := r.Note(tallyNote, &t.tally); err != nil {
		return nil, err
	}
	return t, nil
}

type saved[P comparable] struct {
	index  game.Indexed[P]
	reader *database.Reader
	values *database.Dense
	tally  oracle.Tally
}

func (t *saved[P]) Value(_ context.Context, p P) (oracle.Value, error) {
	index, ok := numberOf(t.index, p)
	if !ok {
		return 0, oracle.ErrAbsent
	}
	return t.values.Value(index)
}

func (t *saved[P]) Tally() oracle.Tally { return t.tally }

func (t *saved[P]) Each(ctx context.Context, visit func(P, oracle.Value) bool) error {
	var damage error
	err := t.values.Each(ctx, func(b database.Block) bool {
		for i, v := range b.Values {
			if v == database.Absent {
				continue
			}
			p, ok := t.index.At(b.First + i)
			if !ok {
				damage = t.reader.Damaged("it has a value for the index %d, which no position has", b.First+i)
			}
			if !ok || !visit(p, v) {
				return false
			}
		}
		return true
	})
	return cmp.Or(err, damage)
}
