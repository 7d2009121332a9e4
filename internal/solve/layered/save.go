package layered

import (
	"cmp"
	"context"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/database"
	"github.com/zermelo-solver/zermelo/internal/oracle"
)

// Save writes the table for [Open] to read. The writer must have the identity of the
// rules, and is left open for more notes.
func (t *Table[P]) Save(ctx context.Context, w *database.Writer) error {
	for _, layer := range t.Layers {
		if err := w.Copy(ctx, t.sections[layer]); err != nil {
			return err
		}
	}
	return w.Note(contentsNote, t.contents)
}

// Save is [Table.Save] for any table whose rules are a [game.Encoder]. Unless the table
// is this package's, it holds all the keys in memory at once.
func Save[P comparable](ctx context.Context, rules game.Rules[P], table oracle.Table[P], w *database.Writer) error {
	if own, ok := table.(*Table[P]); ok {
		return own.Save(ctx, w)
	}
	g, err := describe(rules)
	if err != nil {
		return err
	}
	all, err := collect(ctx, g, table)
	if err != nil {
		return err
	}
	all.pad()
	var s sorter
	order := s.list(all.len())
	s.sort(order, all.run, 0)
	c := contents{Layers: []int{0}}
	c.count(table.Tally())
	return cmp.Or(w.Note(contentsNote, c), w.Sorted(ctx, sectionName(0), g.keySize, all.len(), func(b database.Block) {
		for i := range b.Values {
			place := order.place(order.entries[b.First+i])
			copy(b.Keys[i*g.keySize:], all.key(place))
			b.Values[i] = all.values[place]
		}
	}))
}

func collect[P comparable](ctx context.Context, g *ruleSet[P], table oracle.Table[P]) (all solved, err error) {
	all.keySize = g.keySize
	stopped := table.Each(ctx, func(p P, v oracle.Value) bool {
		var key []byte
		key, err = g.keyOf(p)
		all.keys, all.values = append(all.keys, key...), append(all.values, v)
		return err == nil
	})
	return all, cmp.Or(err, stopped)
}

// bind copies the solved layers into one database in memory, so that probes share one cache.
func (s *solver[P]) bind(ctx context.Context) (*Table[P], error) {
	loose := Table[P]{contents: contents{Layered: true, Canonical: s.symmetric != nil}, sections: map[int]*database.Sorted{}}
	size := 0
	for _, l := range s.layers {
		loose.Layers, loose.sections[l.Number] = append(loose.Layers, l.Number), l.section
		loose.count(l.Tally)
		size += l.packedSize
	}
	out := &spool{memory: &s.memory}
	if err := out.resize(size); err != nil {
		return nil, err
	}
	err := database.Write(out, s.Identity(), len(s.workers), func(w *database.Writer) error { return loose.Save(ctx, w) })
	if err != nil {
		return nil, err
	}
	r, err := database.OpenBytes("the solution in memory", out.data)
	if err != nil {
		return nil, err
	}
	return open(s.ruleSet, r)
}
