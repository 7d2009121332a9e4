package zermelo

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/database"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/solve/indexed"
	"github.com/zermelo-solver/zermelo/internal/solve/layered"
)

// storable is a kind of game whose strong solution can be a database.
type storable interface{ identity() string }

// databaseFile is what [Database] was given.
type databaseFile struct {
	name string
	open func() (*database.Reader, error)
}

func noDatabase() error {
	return fault.New("a database holds the strong solution of a board game, and there is none here").
		WithHint("zermelo solve connect4:4x4 --strong -o FILE makes one; rules in Go need game.Encoder")
}

// startNote holds the key of the position from which a database was made.
const startNote = "start"

// databaseWriter returns nil if the table cannot be saved.
func (g rulesGame[P]) databaseWriter(table solvedTable[P]) func(context.Context, io.Writer) error {
	encoder, ok := g.rules.(game.Encoder[P])
	if !ok || table.save == nil {
		return nil
	}
	return func(ctx context.Context, out io.Writer) error {
		w := database.NewWriter(out, encoder.Identity())
		if err := table.save(ctx, w); err != nil {
			return err
		}
		return cmp.Or(w.Note(startNote, encoder.AppendKey(nil, g.start)), w.Close())
	}
}

func (g rulesGame[P]) stored(o options) (oracle.Table[P], error) {
	if g.identity() == "" {
		return nil, noDatabase()
	}
	r, err := o.database.open()
	_, isIndexed := g.rules.(game.Indexed[P])
	switch {
	case err != nil:
		return nil, err
	case g.open != nil:
		return g.open(g.rules, r)
	case isIndexed:
		return indexed.Open(g.rules, r)
	}
	return layered.Open(g.rules, r)
}

// storedWhole is for counts and lists. Those speak of the whole file, so it is all checked.
func (g rulesGame[P]) storedWhole(ctx context.Context, o options) (solvedTable[P], error) {
	table, err := g.stored(o)
	if err != nil {
		return solvedTable[P]{}, err
	}
	r, _ := o.database.open() // it has just opened
	var start []byte
	if r.Note(startNote, &start) != nil || !bytes.Equal(start, g.rules.(game.Encoder[P]).AppendKey(nil, g.start)) {
		return solvedTable[P]{}, fault.New("the database was made from another position, so it cannot count or list what this one reaches").
			In(o.database.name).WithHint("leave out --strong and --list, or --database")
	}
	return solvedTable[P]{Table: table}, r.Verify(ctx)
}

// fileOracle words what a database lacks for a user.
type fileOracle[P comparable] struct {
	oracle.Oracle[P]
	name string
}

// Solve implements [oracle.Oracle].
func (f fileOracle[P]) Solve(ctx context.Context, p P, q oracle.Question) (oracle.Verdict[P], error) {
	verdict, err := f.Oracle.Solve(ctx, p, q)
	switch {
	case errors.Is(err, oracle.ErrAbsent):
		err = fault.New("the database does not hold this position").In(f.name).
			WithHint("it holds those that play can reach from the one it was made from")
	case errors.Is(err, oracle.ErrInconsistent):
		err = fault.New("the database does not agree with the rules: %v", err).In(f.name).WithHint("solve the game again to make a new one")
	}
	return verdict, err
}
