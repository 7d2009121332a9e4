// Package connect4 solves Connect Four on boards that fit one word.
package connect4

import (
	"context"
	"math"
	"math/bits"
	"slices"
	"sync"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/games/connect4"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/progress"
)

type (
	anySolver = oracle.Oracle[connect4.Position]
	verdict   = oracle.Verdict[connect4.Position]
)

// Fits reports whether New takes these rules.
func Fits(r *connect4.Rules) bool { return r.FitsWord() }

// byStride has a way to make a solver for each number of bits in a column.
var byStride = [...]func(*connect4.Rules, oracle.Resources) anySolver{
	2: newSolver[[2]byte], newSolver[[3]byte], newSolver[[4]byte], newSolver[[5]byte], newSolver[[6]byte],
	newSolver[[7]byte], newSolver[[8]byte], newSolver[[9]byte], newSolver[[10]byte], newSolver[[11]byte],
	newSolver[[12]byte], newSolver[[13]byte], newSolver[[14]byte], newSolver[[15]byte], newSolver[[16]byte],
}

// New returns a solver for rules that fit.
func New(r *connect4.Rules, res oracle.Resources) oracle.Oracle[connect4.Position] {
	columns, rows := r.Size()
	if columns <= 8 && rows < 8 {
		return byStride[8](r, res) // a byte for each column makes the mirror one instruction
	}
	return byStride[rows+1](r, res)
}

type solver[L layout] struct {
	board[L]
	rules   *connect4.Rules
	res     oracle.Resources
	table   table
	team    team
	workers []*worker[L]
}

func newSolver[L layout](r *connect4.Rules, res oracle.Resources) anySolver {
	return &solver[L]{board: newBoard[L](r.Size()), rules: r, res: res}
}

// Solve implements [oracle.Oracle].
func (s *solver[L]) Solve(ctx context.Context, p connect4.Position, q oracle.Question) (verdict, error) {
	if result, ended := s.rules.Result(p); ended {
		return verdict{Value: oracle.ValueOf(result, 0)}, nil
	}
	root := s.nodeOf(p)
	s.team.ctx, s.team.counter = ctx, progress.Count(ctx)
	score, move, err := s.score(root, q)
	if err != nil {
		return verdict{}, err
	}
	v := verdict{Value: valueOf(score, root.left), HasBest: q.Move && score >= 0}
	if v.HasBest {
		v.Best = s.rules.AppendMoves(nil, p)[count(s.playable(root.free)&(move-1))]
	}
	return v, nil
}

func (s *solver[L]) nodeOf(p connect4.Position) node {
	var n node
	mover, other := s.rules.Bitboards(p)
	for column := range s.columns {
		from, to := column*(s.rows+1), uint(column)*stride[L]()
		n.mine |= mover >> from & (1<<s.rows - 1) << to
		n.theirs |= other >> from & (1<<s.rows - 1) << to
	}
	n.free = s.cells &^ (n.mine | n.theirs)
	n.myThreats, n.theirThreats = threats[L](n.mine)&n.free, threats[L](n.theirs)&n.free
	n.moves, n.left, n.hash = safeMoves(n.free, n.theirThreats), count(n.free), hashOf(s.key(&n))
	return n
}

func outcomeOf(score int) game.Outcome { return game.Outcome(min(max(score, -1), 1)) }

// valueOf returns what a score means with so many free cells.
func valueOf(score, left int) oracle.Value {
	if score > 0 {
		return oracle.ValueOf(game.Win, 2*(winNow(left)-score)+1)
	}
	return oracle.ValueOf(outcomeOf(score), 2*(winNow(left-1)+score)+2)
}

// score narrows the score of the root until it answers q. If that is not a loss, the move keeps it.
func (s *solver[L]) score(root node, q oracle.Question) (score int, move uint64, err error) {
	if wins := root.myThreats & s.playable(root.free); wins != 0 {
		return winNow(root.left), lowest(wins), nil
	}
	if root.moves == 0 {
		return -winNow(root.left - 1), 0, nil
	}
	least, most := -winNow(max(root.left-3, 0)), winNow(root.left-2)
	move = lowest(root.moves)
	for least < most && (q.Distance || outcomeOf(least) < outcomeOf(most)) {
		root.goal = nextGoal(least, most, q.Distance)
		bound, best, err := s.test(root)
		switch {
		case err != nil && (least >= 0 || most <= 0):
			return 0, 0, &oracle.Partial{AtLeast: outcomeOf(least), AtMost: outcomeOf(most), Err: err}
		case err != nil:
			return 0, 0, err
		case bound >= root.goal:
			least, move = bound, best
		default:
			most = bound
		}
	}
	return least, move, nil
}

func nextGoal(least, most int, distance bool) int {
	if !distance {
		return min(most, 1)
	}
	middle := least + (most-least)/2
	if middle <= 0 && least/2 < middle {
		middle = least / 2
	} else if middle >= 0 && most/2 > middle {
		middle = most / 2
	}
	return middle + 1
}

// soloNodes is how long one thread searches before the others are worth waking.
const soloNodes = 4096

// test decides the goal of the root. It pauses to wake more threads and to grow the table, and
// each time begins again from the root, which the table makes cheap.
func (s *solver[L]) test(root node) (bound int, move uint64, err error) {
	for threads, budget := 1, soloNodes; ; threads, budget = s.res.Threads, math.MaxInt {
		room, err := s.makeRoom()
		if err != nil {
			return 0, 0, err
		}
		if bound, move, decided := s.run(root, threads, min(budget, room)); decided {
			return bound, move, nil
		}
	}
}

func (s *solver[L]) run(root node, threads, budget int) (bound int, move uint64, decided bool) {
	for len(s.workers) < threads {
		s.workers = append(s.workers, &worker[L]{board: s.board, team: &s.team})
	}
	s.team.threads = threads
	s.team.budget.Store(int64(budget))
	var first sync.Once
	work := func(w *worker[L]) {
		w.table, w.abandon = s.table, maxCells
		if b := w.search(&root, 0); w.abandon > 0 {
			first.Do(func() { bound, move, decided = b, w.best, true })
		}
		s.team.stop()
	}
	var helpers sync.WaitGroup
	for _, w := range s.workers[1:threads] {
		helpers.Go(func() { work(w) })
	}
	work(s.workers[0])
	helpers.Wait()
	return bound, move, decided
}

func (s *solver[L]) nodes() (nodes int) {
	for w := range slices.Values(s.workers) {
		nodes += w.nodes
	}
	return nodes
}

// makeRoom grows the table if it is crowded, and returns the nodes until it will be.
func (s *solver[L]) makeRoom() (nodes int, err error) {
	if err := s.team.ctx.Err(); err != nil {
		return 0, err
	}
	const least = minBuckets * bucketBytes
	if s.res.Memory < least {
		return 0, fault.Limit("Connect Four needs 2 MiB of memory")
	}
	if s.table.buckets == nil {
		s.table = newTable(minBuckets)
	}
	size := len(s.table.buckets)
	most := 1 << (bits.Len64(uint64(s.res.Memory/bucketBytes*2/3)) - 1)
	if size >= most {
		return math.MaxInt, nil
	}
	if room := size*bucketEntries - s.nodes(); room > 0 {
		return room, nil
	}
	larger, err := s.table.grown(s.team.ctx, min(4*size, most), s.res.Threads)
	if err != nil {
		return 0, err
	}
	s.table = larger
	return s.makeRoom()
}
