// Package dfpn solves games without cycles by depth-first proof-number search.
//
// A node is won if some child is lost, and lost if every child is won. Its proof number
// estimates the leaves that must yet be solved to show a win, and its disproof number those
// to show a loss. Working always where these are least (Allis, van der Meulen and van den
// Herik) finds narrow proofs of any depth. Nagai's depth-first form stays under a node
// until one of its numbers reaches a limit, and keeps the rest of the tree in a table.
// The limits have the slack of Pawlewicz and Lew's 1+ε trick, so that it switches less often.
//
// All threads start at the root and share the table. A node that is being searched looks
// harder to the others, which spreads them out, as in Kaneko's parallel search.
//
// The numbers count a node once for each path to it, so they mislead where many long lines meet.
// But they only steer. A win or a loss follows from the children alone, and the table
// compares whole keys, so neither a lost entry nor a race can change an answer.
package dfpn

import (
	"context"
	"math"
	"sync/atomic"

	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/parallel"
	"github.com/zermelo-solver/zermelo/internal/progress"
)

// Expander is what a game knows of its nodes. Each goroutine has its own.
//
// The table keeps a note with each node, for what is too costly to work out twice. The note
// is zero when a node is new, or was forgotten. Keys K and notes N must hold no pointers.
type Expander[K comparable, N any] interface {
	// Expand appends to dst the children to search, the most promising first. To append none
	// says that the node is lost. Or it returns won, and may append a child that wins it.
	Expand(dst []K, node K, note *N) (children []K, won bool)
	// Learn is told of a child that is solved. If the child is won, Learn may ask for the node
	// to be expanded again, which must then leave that child out. So a game can drop siblings
	// that fail for the same reason, or bring on children that it held back.
	Learn(node K, note *N, child K, solved *Solution[N]) (again bool)
}

// Solution says whether a node is won for the player to move, with the last note made on it.
type Solution[N any] struct {
	Won  bool
	Note N
}

// Result is the solution of a root.
type Result[K comparable, N any] struct {
	Solution[N]
	// Best is a lost child. A win has one unless Expand declared it and gave none.
	Best    K
	HasBest bool
}

// Engine searches one game, a root at a time, and keeps what it learns.
type Engine[K comparable, N any] struct {
	workers []*worker[K, N]
}

const (
	// soloVisits is how long one thread works alone, as most questions end before others could wake.
	soloVisits = 64
	// The paths from the root may take one part in pathShare of the memory, and the table the rest.
	pathShare = 4
)

// NewEngine returns an engine that calls newExpander once for each thread.
func NewEngine[K comparable, N any](res oracle.Resources, newExpander func() Expander[K, N]) *Engine[K, N] {
	pathBytes := res.Memory / pathShare
	shared := newTable[K, N](res.Memory - pathBytes)
	var traffic *crowd
	if res.Threads > 1 {
		traffic = new(crowd)
	}
	e := &Engine[K, N]{}
	for range res.Threads {
		e.workers = append(e.workers, &worker[K, N]{game: newExpander(), table: shared, crowd: traffic, pathBytes: pathBytes / int64(res.Threads)})
	}
	return e
}

// Solve searches until the root is solved. It can be called again after an error.
func (e *Engine[K, N]) Solve(ctx context.Context, root K) (Result[K, N], error) {
	j := &job[K, N]{root: root, counter: progress.Count(ctx)}
	e.workers[0].search(ctx, j, soloVisits)
	if !j.over.Load() {
		parallel.Team(len(e.workers), func(i int) { e.workers[i].search(ctx, j, math.MaxInt) }, func() { j.over.Store(true) })
	}
	return j.result, j.err
}

// job is one call of Solve.
type job[K comparable, N any] struct {
	root    K
	counter *progress.Counter
	over    atomic.Bool
	result  Result[K, N]
	err     error
}

// finish keeps the first answer, or the first reason why there is none.
func (j *job[K, N]) finish(result Result[K, N], err error) {
	if j.over.CompareAndSwap(false, true) {
		j.result, j.err = result, err
	}
}
