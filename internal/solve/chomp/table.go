package chomp

import (
	"context"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/database"
	"github.com/zermelo-solver/zermelo/internal/games/chomp"
	"github.com/zermelo-solver/zermelo/internal/oracle"
)

// Table is an [oracle.Table] of the positions inside a shape.
type Table struct{ sieve *sieve }

// Strong solves every position inside p, with distances.
func Strong(ctx context.Context, p chomp.Position, res oracle.Resources) (*Table, error) {
	plan, err := newPlan(p, true, res.Memory)
	if err != nil {
		return nil, err
	}
	s, err := plan.run(ctx)
	if err != nil {
		return nil, err
	}
	return &Table{s}, nil
}

// Value implements [oracle.Table].
func (t *Table) Value(_ context.Context, p chomp.Position) (oracle.Value, error) {
	rank, ok := t.sieve.frame.index(p)
	if !ok {
		return 0, oracle.ErrAbsent
	}
	return t.sieve.value(rank), nil
}

// Tally implements [oracle.Table].
func (t *Table) Tally() oracle.Tally { return t.sieve.tally }

// Each implements [oracle.Table].
func (t *Table) Each(ctx context.Context, visit func(chomp.Position, oracle.Value) bool) error {
	return t.eachBlock(ctx, t.sieve.frame.visitor(anyValue, visit))
}

// EachLoss is Each for the losses alone, and spends next to nothing on the wins.
func (t *Table) EachLoss(ctx context.Context, visit func(chomp.Position, oracle.Value) bool) error {
	return t.eachBlock(ctx, t.sieve.frame.visitor(isLoss, visit))
}

func anyValue(oracle.Value) bool { return true }

func isLoss(v oracle.Value) bool { return v.Outcome() == game.Loss }

// eachBlock visits the values in the order of their ranks, as a database would.
func (t *Table) eachBlock(ctx context.Context, visit func(database.Block) bool) error {
	const blockSize = 1 << 12
	size := t.sieve.plan.positions
	values := make([]oracle.Value, blockSize)
	for first := 0; first < size; first += blockSize {
		if err := ctx.Err(); err != nil {
			return err
		}
		block := database.Block{First: first, Values: values[:min(blockSize, size-first)]}
		t.sieve.marks.values(first, block.Values)
		if !visit(block) {
			break
		}
	}
	return nil
}

// visitor turns a visit to the positions with wanted values into a visit to blocks.
func (f frame) visitor(wanted func(oracle.Value) bool, visit func(chomp.Position, oracle.Value) bool) func(database.Block) bool {
	rows := make([]int, len(f.before))
	return func(b database.Block) bool {
		for i, v := range b.Values {
			if !wanted(v) {
				continue
			}
			f.unrank(rows, b.First+i)
			if !visit(f.turn(chomp.FromLengths(rows...)), v) {
				return false
			}
		}
		return true
	}
}
