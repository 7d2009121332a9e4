package connect4

import (
	"context"
	"sync/atomic"

	"github.com/zermelo-solver/zermelo/internal/parallel"
	"github.com/zermelo-solver/zermelo/internal/progress"
)

// team is what the threads share, beside the table, while they test one goal.
type team struct {
	ctx     context.Context
	counter *progress.Counter
	threads int
	// budget is the nodes until the team must pause. It is taken away to stop the team.
	budget atomic.Int64
	busy   parallel.Busy
}

// goOn counts nodes, and reports whether to search more.
func (t *team) goOn(nodes int) bool {
	t.counter.Add("searching", nodes)
	return t.budget.Add(-int64(nodes)) > 0 && t.ctx.Err() == nil
}

func (t *team) stop() { t.budget.Store(0) }

// preferIdle moves to the front the first choice that no thread is in, if there is one.
func (t *team) preferIdle(choices []choice) {
	for i, c := range choices {
		if !t.busy.Has(c.child.hash) {
			copy(choices[1:], choices[:i])
			choices[0] = c
			return
		}
	}
}
