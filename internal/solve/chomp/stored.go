package chomp

import (
	"cmp"
	"context"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/database"
	"github.com/zermelo-solver/zermelo/internal/games/chomp"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// A database has the shape's short form and the tally as notes, and the values by rank.
const (
	shapeNote     = "shape"
	tallyNote     = "tally"
	valuesSection = "values"
)

// Save writes the table to a database that has the identity of the rules within its shape. It does not close w.
func (t *Table) Save(ctx context.Context, w *database.Writer) error {
	if err := cmp.Or(w.Note(shapeNote, t.sieve.plan.shape.String()), w.Note(tallyNote, t.sieve.tally)); err != nil {
		return err
	}
	return w.Dense(ctx, valuesSection, t.sieve.plan.positions, t.sieve.marks.values)
}

// stored is a table that is read from a database as it is needed.
type stored struct {
	frame  frame
	values *database.Dense
	tally  oracle.Tally
}

// Open returns the table that [Table.Save] wrote, for p or for a shape that contains it.
func Open(p chomp.Position, r *database.Reader) (oracle.Table[chomp.Position], error) {
	identity := chomp.Within(p).Identity()
	if !strings.HasPrefix(r.Identity(), "chomp:") {
		return nil, r.Expect(identity)
	}
	var text string
	var tally oracle.Tally
	values, err := r.Dense(valuesSection)
	if err := cmp.Or(err, r.Note(shapeNote, &text), r.Note(tallyNote, &tally)); err != nil {
		return nil, err
	}
	shape, err := chomp.Parse([]string{text})
	if err != nil || chomp.Within(shape).Identity() != r.Identity() {
		return nil, r.Damaged("%s is not the shape of %s", words.Quote(text), words.Quote(r.Identity()))
	}
	if size, ok := Count(shape); !ok || size != values.Size() || size != tally.Positions() {
		return nil, r.Damaged("it does not have a value for each position inside %s", words.Quote(text))
	}
	if !shape.Contains(p) {
		return nil, cmp.Or(r.Expect(identity), oracle.ErrAbsent)
	}
	return stored{newFrame(shape), values, tally}, nil
}

func (s stored) Value(_ context.Context, p chomp.Position) (oracle.Value, error) {
	rank, ok := s.frame.index(p)
	if !ok {
		return 0, oracle.ErrAbsent
	}
	return s.values.Value(rank)
}

func (s stored) Tally() oracle.Tally { return s.tally }

func (s stored) Each(ctx context.Context, visit func(chomp.Position, oracle.Value) bool) error {
	return s.values.Each(ctx, s.frame.visitor(anyValue, visit))
}
