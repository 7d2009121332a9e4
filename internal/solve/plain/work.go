package plain

import (
	"context"
	"math"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/progress"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// movesEach is the moves that a budget allows for each of its positions.
const movesEach = 50

// work holds a search to its budget.
type work struct {
	budget    int
	movesLeft int
}

func newWork(budget int) *work {
	moves := min(int64(budget)*movesEach, math.MaxInt32) // arrows have 32-bit offsets
	return &work{budget: budget, movesLeft: int(moves)}
}

// spend takes the positions held in all, and the moves just made.
func (w *work) spend(ctx context.Context, positions, moves int) error {
	w.movesLeft -= moves
	switch {
	case positions > w.budget:
		return fault.OverBudget("the search has more positions", w.budget)
	case w.movesLeft < 0:
		return fault.OverBudget("the search has more moves", w.budget)
	}
	progress.From(ctx).Tell(func() string { return words.Count(positions, "position") + " so far" })
	return ctx.Err()
}
