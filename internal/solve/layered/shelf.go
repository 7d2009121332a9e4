package layered

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/database"
	"github.com/zermelo-solver/zermelo/internal/huge"
	"github.com/zermelo-solver/zermelo/internal/oracle"
)

// layer is a finished layer of either pass, packed.
type layer struct {
	facts
	section    *database.Sorted
	packedSize int
}

// footprint allows for the layer's reader, its entries in lists and maps, and Next as numbers and as text.
func (l *layer) footprint() int { return l.packedSize + 3<<10 + 32*len(l.Next) }

// facts is the note in a packed layer.
type facts struct {
	Number int `json:"number"`
	// Next has the layers that its moves lead to, in rising order.
	Next   []int        `json:"next"`
	Solved bool         `json:"solved"`
	Tally  oracle.Tally `json:"tally"`
}

const factsNote = "layer"

func sectionName(layer int) string { return fmt.Sprintf("layer %d", layer) }

func blobName(layer int) string { return fmt.Sprintf("layer-%d", layer) }

// solved is a run with a value for each key, or with none yet.
type solved struct {
	run
	values []oracle.Value
}

const valueSize = 4

func (s solved) free(memory *budget) { memory.give(s.footprint() + valueSize*len(s.values)) }

// shelf packs layers, and passes them to and from the store.
type shelf struct {
	*team
	store Store
	// identity covers all that decides what is in a layer.
	identity string
	keySize  int
}

func newShelf(t *team, store Store, identity string, start []byte, twins bool) *shelf {
	return &shelf{t, store, fmt.Sprintf("a layer of %s from %x, twins %t", identity, start, twins), len(start)}
}

// packKeys packs a layer that has no values yet.
func (s *shelf) packKeys(ctx context.Context, f facts, keys run) (*layer, error) {
	return s.pack(f, func(w *database.Writer) error {
		return w.Sorted(ctx, sectionName(f.Number), s.keySize, keys.len(), func(b database.Block) {
			copy(b.Keys, keys.keys[b.First*s.keySize:])
			for i := range b.Values {
				b.Values[i] = database.Absent
			}
		})
	})
}

// packValues packs a layer again, with its values.
func (s *shelf) packValues(ctx context.Context, l *layer, values []oracle.Value, tally oracle.Tally) (*layer, error) {
	return s.pack(facts{l.Number, l.Next, true, tally}, func(w *database.Writer) error {
		return w.Revalue(ctx, l.section, func(first int, dst []oracle.Value) { copy(dst, values[first:]) })
	})
}

func (s *shelf) pack(f facts, section func(*database.Writer) error) (*layer, error) {
	out := &spool{memory: &s.memory}
	err := database.Write(out, s.identity, len(s.workers), func(w *database.Writer) error {
		return cmp.Or(w.Note(factsNote, f), section(w))
	})
	if err != nil {
		return nil, err
	}
	if err := out.resize(len(out.data)); err != nil {
		return nil, err
	}
	if s.store != nil {
		if err := s.store.Put(blobName(f.Number), out.data); err != nil {
			return nil, err
		}
	}
	s.memory.give(len(out.data))
	l, err := s.open(f.Number, out.data)
	if err != nil {
		return nil, err
	}
	return l, s.memory.take(l.footprint())
}

// restore returns a layer from the store, or nil if no sound one is there.
func (s *shelf) restore(ctx context.Context, number int) (*layer, error) {
	l := s.get(number)
	if l == nil || l.section.Load(ctx, len(s.workers), func(database.Block) {}) != nil {
		return nil, ctx.Err()
	}
	return l, s.memory.take(l.footprint())
}

func (s *shelf) get(number int) *layer {
	if s.store == nil {
		return nil
	}
	data, err := s.store.Get(blobName(number))
	if err != nil {
		return nil
	}
	l, _ := s.open(number, data)
	return l
}

func (s *shelf) open(number int, data []byte) (*layer, error) {
	r, err := database.OpenBytes(blobName(number), data)
	if err != nil {
		return nil, err
	}
	l := &layer{packedSize: len(data)}
	l.section, err = r.Sorted(sectionName(number), s.keySize)
	if err := cmp.Or(r.Expect(s.identity), err, r.Note(factsNote, &l.facts)); err != nil {
		return nil, err
	}
	if l.Number != number || l.section.Size() == 0 || slices.ContainsFunc(l.Next, func(next int) bool { return next <= number }) {
		return nil, r.Damaged("it is not a layer")
	}
	return l, nil
}

func (s *shelf) unpack(ctx context.Context, l *layer, withValues bool) (out solved, err error) {
	size := l.section.Size()
	out.run, err = s.memory.newRun(size, s.keySize)
	if err != nil {
		return solved{}, err
	}
	if withValues {
		if err := s.memory.take(valueSize * size); err != nil {
			return solved{}, err
		}
		out.values = huge.Zeros[oracle.Value](size)
	}
	return out, l.section.Load(ctx, len(s.workers), func(b database.Block) {
		copy(out.keys[b.First*s.keySize:], b.Keys)
		if withValues {
			copy(out.values[b.First:], b.Values)
		}
	})
}
