package endings

import (
	"context"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/database"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/games/chess"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/solve/indexed"
)

// Ending is the [oracle.Table] of one material. It counts and lists the legal positions with those
// colors, either side to move, and no right to castle or to capture en passant. Symmetric
// positions count apart, and identical men are not told apart.
type Ending struct {
	solver  *Solver
	layout  *layout
	summary summary
	// swap says that the table has the colors the other way round.
	swap   bool
	family []chess.Material
}

// Ending solves every position of m.
func (s *Solver) Ending(ctx context.Context, m chess.Material) (*Ending, error) {
	if m[chess.White][chess.King] != 1 || m[chess.Black][chess.King] != 1 {
		return nil, fault.New("the ending %s needs one king on each side", m)
	}
	if m.Men() > maxMen {
		return nil, tooManyMen(m.Men())
	}
	t, err := s.shelf.table(ctx, canonical(m))
	if err != nil {
		return nil, err
	}
	return &Ending{solver: s, layout: t.layout, summary: t.summary, swap: m != t.material, family: familyOf(m)}, nil
}

// Value answers for the ending and those that it leads to, in either color and with any rights.
func (e *Ending) Value(ctx context.Context, p chess.Position) (oracle.Value, error) {
	if !slices.Contains(e.family, canonical(p.Material())) {
		return 0, oracle.ErrAbsent
	}
	e.solver.trimCastled()
	return e.solver.value(ctx, p)
}

// Tally implements [oracle.Table].
func (e *Ending) Tally() oracle.Tally { return e.summary.Tally }

// MateIn returns White's longest forced mate with White to move, in White's moves, and a
// position that has it. If White never wins, it returns 0 and no position.
func (e *Ending) MateIn() (moves int, example chess.Position) {
	longest := e.summary.Longest[chess.White]
	if e.swap {
		longest = e.summary.Longest[chess.Black]
	}
	if longest.Plies == 0 {
		return 0, chess.Position{}
	}
	example, _ = e.layout.positionAt(longest.Index, e.swap)
	return (longest.Plies + 1) / 2, example
}

// Each implements [oracle.Table], in the order of the index.
func (e *Ending) Each(ctx context.Context, visit func(chess.Position, oracle.Value) bool) error {
	for row := range e.layout.rows() {
		if err := ctx.Err(); err != nil {
			return err
		}
		b := e.layout.placementAt(row)
		boards := distinct(&b)
		var found [indexed.RowSize]oracle.Value
		err := e.solver.probe(ctx, e.layout.material, func(t *table) (err error) {
			for board := range boards.All() {
				found[board], err = t.value(row*indexed.RowSize + int(board))
				if err != nil {
					break
				}
			}
			return err
		})
		if err != nil {
			return err
		}
		for _, y := range e.layout.anchorOf(row/e.layout.sliceRows(), row%e.layout.sideRows).twins {
			for board := range boards.All() {
				p, _ := b.position(board, y, e.swap)
				if !visit(p, found[board]) {
					return nil
				}
			}
		}
	}
	return nil
}

// distinct returns the legal boards of a row that have identical men in rising order.
func distinct(b *placement) chess.Bitboard {
	men := b.fixed()
	for i := 1; i < len(men); i++ {
		if alike(men[i-1], men[i]) && men[i-1].Square > men[i].Square {
			return 0
		}
	}
	if last := men[len(men)-1]; alike(last, b.rover) {
		return b.legal() &^ (last.Square.Bit() - 1)
	}
	return b.legal()
}

// Save writes the ending and all that it leads to, for [Open]. The writer must have the
// identity of [chess.Rules], and is not closed.
func (e *Ending) Save(ctx context.Context, w *database.Writer) error {
	if err := w.Note(endingNote, e.layout.material.String()); err != nil {
		return err
	}
	// The ending itself goes first, since it may be in memory still.
	for _, m := range slices.Backward(e.family) {
		if err := retry(func() error { return e.saveTable(ctx, w, m) }); err != nil {
			return err
		}
	}
	return nil
}

func (e *Ending) saveTable(ctx context.Context, w *database.Writer, m chess.Material) error {
	shelf := &e.solver.shelf
	t, err := shelf.table(ctx, m)
	if err == nil && t.codes == nil {
		err = shelf.makeRoom(e.layout.material, int64(t.size()))
	}
	if err != nil {
		return err
	}
	whole, err := shelf.load(ctx, m, new([]code))
	if err != nil {
		return err
	}
	return t.write(ctx, w, whole.codes)
}
