// Package endings solves chess positions of up to five men, with the distance to mate.
//
// An ending is solved backward from its mates by package indexed, after the endings that its
// captures and promotions lead to (Ströhlein 1970; Thompson 1986). Pawns never go back, so each
// placing of them is solved apart, the most advanced first. The 64 squares of one man make
// a row, and a move of another man is made on a whole row at once.
//
// A table has a byte for each board, up to symmetry and the exchange of colors, and none for
// the rights to castle or to capture en passant. Positions with those are solved from the tables
// when they are asked for. There is no fifty-move rule.
package endings

import (
	"context"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/database"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/games/chess"
	"github.com/zermelo-solver/zermelo/internal/oracle"
)

var rules = &chess.Rules{}

// Solver is an [oracle.Oracle] that builds the endings that it needs, and keeps them.
// It and its endings take one question at a time.
type Solver struct {
	shelf   shelf
	castled map[positionKey]oracle.Value
}

// New returns a solver. Without a cache, an ending and all that it leads to must fit in memory together.
func New(res oracle.Resources, cache Cache) *Solver {
	return &Solver{shelf: newShelf(res, cache), castled: map[positionKey]oracle.Value{}}
}

// endingNote names the ending that a saved database is for.
const endingNote = "ending"

// Open returns a solver that builds nothing, and answers from what [Ending.Save] wrote.
// It refuses an ending that the database lacks.
func Open(res oracle.Resources, file *database.Reader) (*Solver, error) {
	if err := file.Expect(rules.Identity()); err != nil {
		return nil, err
	}
	var name string
	if err := file.Note(endingNote, &name); err != nil {
		return nil, err
	}
	m, err := chess.ParseMaterial(name)
	if err != nil || m.Men() > maxMen {
		return nil, file.Damaged("it names no ending of up to %d men", maxMen)
	}
	s := New(res, nil)
	s.shelf.file, s.shelf.holdings = file, familyOf(m)
	return s, nil
}

func tooManyMen(men int) error {
	return fault.Limit("endings are solved for up to %d men, kings included, and this one has %d", maxMen, men)
}

// Solve gives true plies, and if a move is asked for a fastest win, whatever the question.
func (s *Solver) Solve(ctx context.Context, p chess.Position, q oracle.Question) (oracle.Verdict[chess.Position], error) {
	s.trimCastled()
	return oracle.FromTable(rules, everything{solver: s}).Solve(ctx, p, q)
}

// everything is the solver as a table, of which only Value is asked.
type everything struct {
	oracle.Table[chess.Position]
	solver *Solver
}

func (e everything) Value(ctx context.Context, p chess.Position) (oracle.Value, error) {
	return e.solver.value(ctx, p)
}

func (s *Solver) value(ctx context.Context, p chess.Position) (v oracle.Value, err error) {
	switch {
	case !Fits(p):
		return 0, tooManyMen(p.Occupied().Count())
	case p.HasCastlingRights():
		return s.withCastling(ctx, p)
	case !inTable(p):
		return s.fromMoves(ctx, p)
	}
	m := p.Material()
	err = s.probe(ctx, canonical(m), func(t *table) error {
		v, err = t.value(t.indexOf(p, m))
		return err
	})
	return v, err
}

func inTable(p chess.Position) bool {
	_, enPassant := p.EnPassant()
	return !enPassant && !p.HasCastlingRights()
}

// probe lets read look at the table of m, and again at a new one if that was damaged.
func (s *Solver) probe(ctx context.Context, m chess.Material, read func(*table) error) error {
	return retry(func() error {
		t, err := s.shelf.table(ctx, m)
		if err != nil {
			return err
		}
		return s.shelf.blame(ctx, t, read(t))
	})
}

// fromMoves solves a position with an en passant square. Only another double step leads to one again.
func (s *Solver) fromMoves(ctx context.Context, p chess.Position) (oracle.Value, error) {
	best := oracle.ValueOf(game.Loss, 0)
	for _, next := range rules.AppendMoves(nil, p) {
		after, err := s.value(ctx, next)
		if err != nil {
			return 0, err
		}
		best = max(best, after.Before())
	}
	return best, nil
}
