package search

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"github.com/zermelo-solver/zermelo/internal/parallel"
	"github.com/zermelo-solver/zermelo/internal/progress"
)

// These end a run, and never reach the engine's caller.
var (
	errDecided  = errors.New("the target is decided")
	errTurnOver = errors.New("the turn is over")
	errCrowded  = errors.New("the table should grow")
	errCramped  = errors.New("a path needs more than its share of the memory")
	errTooDeep  = errors.New("play is too long to follow")
)

// team is one run of workers, which all search the same root for the same target.
type team[P comparable] struct {
	ctx       context.Context
	counter   *progress.Counter
	stage     string
	several   bool
	busy      *parallel.Busy
	pollEvery int64
	// mostMoves is how many a worker may hold, for all of its path.
	mostMoves int

	_ [cacheLine]byte
	// positionsLeft and slotsLeft end the run when they are spent.
	positionsLeft, slotsLeft atomic.Int64
	stopped                  atomic.Bool

	mu     sync.Mutex
	reason error
	found  bounds
	best   P
}

// run returns when all the workers have.
func (t *team[P]) run(workers []*worker[P], root P, target score, needMove bool) {
	parallel.Team(len(workers), func(i int) { t.work(workers[i], root, target, needMove) }, func() { t.stopped.Store(true) })
}

func (t *team[P]) work(w *worker[P], root P, target score, needMove bool) {
	w.team, w.err, w.positions, w.reported = t, nil, 0, 0
	w.path, w.moves, w.choices = w.path[:0], w.moves[:0], w.choices[:0]
	found := w.expand(root, target, needMove)
	w.report()
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case w.err != nil:
		t.reason = w.err
	case found.decide(target):
		t.reason, t.found, t.best = errDecided, found, w.best
	}
	t.stopped.Store(true)
}

// stop ends the run. The first reason stands, unless some worker still gets to the answer.
func (t *team[P]) stop(reason error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.reason == nil {
		t.reason = reason
	}
	t.stopped.Store(true)
}

// count takes a worker's report, and returns whether the run goes on.
func (t *team[P]) count(positions, filled int64) bool {
	t.counter.Add(t.stage, int(positions))
	positionsLeft, slotsLeft := t.positionsLeft.Add(-positions), t.slotsLeft.Add(-filled)
	switch err := t.ctx.Err(); {
	case err != nil:
		t.stop(err)
	case positionsLeft <= 0:
		t.stop(errTurnOver)
	case slotsLeft <= 0:
		t.stop(errCrowded)
	}
	return !t.stopped.Load()
}

// shares reports whether a search for the target is worth keeping other workers away from.
func (t *team[P]) shares(target score) bool { return t.several && !target.near(1) }
