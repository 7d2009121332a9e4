package connect4

import (
	"math"
	"sync"

	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/parallel"
)

const (
	// soloNodes is how long one thread searches before the others are worth waking.
	soloNodes = 1024
	// nodesPerBucket is the work after which a table is crowded. It far passes the entries in a
	// bucket: what is displaced is cheap to find again, and a small table stays in the cache.
	nodesPerBucket = 16 * bucketEntries
)

// test decides the goal of the root, and returns a move if it is reached. It pauses to wake more
// threads and to grow the table. Each round begins at the root again, which the table makes cheap.
func (s *solver[L]) test(root node) (bound int, move uint64, err error) {
	for threads, budget := 1, soloNodes; ; threads, budget = s.res.Threads, math.MaxInt {
		room, err := s.makeRoom()
		if err != nil {
			return 0, 0, err
		}
		if bound, move, decided := s.round(root, threads, min(budget, room)); decided {
			return bound, move, nil
		}
	}
}

// round searches until some thread decides the goal, the budget of nodes is spent, or the context ends.
func (s *solver[L]) round(root node, threads, budget int) (bound int, move uint64, decided bool) {
	for len(s.workers) < threads {
		s.workers = append(s.workers, newWorker(&s.board, &s.team))
	}
	s.team.threads = threads
	s.team.budget.Store(int64(budget))
	var first sync.Once
	parallel.Team(threads, func(i int) {
		w := s.workers[i]
		w.table, w.abandoned = s.table, nowhere
		found := w.search(&root, 0)
		if w.abandoned == nowhere {
			first.Do(func() { bound, move, decided = found, w.best, true })
		}
		w.table = table{} // an idle worker must not keep an outgrown table alive
		s.team.stop()
	}, s.team.stop)
	return bound, move, decided
}

// makeRoom grows the table if it is crowded and memory allows. It returns the nodes until it should be called again.
func (s *solver[L]) makeRoom() (nodes int, err error) {
	if err := s.team.ctx.Err(); err != nil {
		return 0, err
	}
	size := len(s.table.buckets)
	room := size * nodesPerBucket
	for _, w := range s.workers {
		room -= w.nodes
	}
	if room > 0 {
		return room, nil
	}
	next := max(4*size, minBuckets)
	if !s.affords(next) {
		next = max(2*size, minBuckets)
	}
	switch {
	case s.affords(next):
	case size == 0:
		return 0, oracle.NeedsMemory("a search of Connect Four", minBuckets*bucketBytes)
	default:
		return math.MaxInt, nil
	}
	larger, err := s.table.grown(s.team.ctx, next, s.res.Threads)
	if err != nil {
		return 0, err
	}
	s.table, s.taken = larger, s.taken+int64(next)*bucketBytes
	return s.makeRoom()
}

func (s *solver[L]) affords(buckets int) bool {
	return s.taken+int64(buckets)*bucketBytes <= s.res.Memory
}
