package connect4

import (
	"context"
	"sync/atomic"

	"github.com/zermelo-solver/zermelo/internal/progress"
)

const busyBits = 12

// team is what the threads share, beside the table, while they test one goal.
type team struct {
	ctx     context.Context
	counter *progress.Counter
	threads int
	// budget is the nodes until the team must pause. It is taken away to stop the team.
	budget atomic.Int64
	// busy has the hashes of nodes that some thread is in. It is only advice.
	busy [1 << busyBits]atomic.Uint64
}

// goOn counts nodes, and reports whether to search more.
func (t *team) goOn(nodes int) bool {
	t.counter.Add("searching", nodes)
	return t.budget.Add(-int64(nodes)) > 0 && t.ctx.Err() == nil
}

func (t *team) stop() { t.budget.Store(0) }

func (t *team) slot(hash uint64) *atomic.Uint64 { return &t.busy[hash>>(64-busyBits)] }
func (t *team) enter(hash uint64)               { t.slot(hash).Store(hash) }
func (t *team) leave(hash uint64)               { t.slot(hash).CompareAndSwap(hash, 0) }

// preferIdle moves to the front the first choice that no thread is in, if there is one.
func (t *team) preferIdle(choices []choice) {
	for i, c := range choices {
		if t.slot(c.child.hash).Load() != c.child.hash {
			copy(choices[1:], choices[:i])
			choices[0] = c
			return
		}
	}
}
