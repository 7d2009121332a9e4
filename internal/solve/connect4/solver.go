package connect4

import (
	"context"

	"github.com/zermelo-solver/zermelo/game"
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
	// taken is the bytes in all the tables so far, since the collector may not have freed the old ones.
	taken int64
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
		v.Best = s.rules.AppendMoves(nil, p)[count(playable(root.free)&(move-1))]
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
	n.moves, n.left, n.hash = safeMoves(n.free, n.theirThreats), count(n.free), s.hash(&n)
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
	if wins := root.myThreats & playable(root.free); wins != 0 {
		return winNow(root.left), lowest(wins), nil
	}
	if root.moves == 0 {
		return -winNow(root.left - 1), 0, nil
	}
	least, most := scoreRange(root.left)
	move = lowest(root.moves)
	for least < most && (q.Distance || outcomeOf(least) < outcomeOf(most)) {
		root.goal = nextGoal(least, most, q.Distance)
		bound, best, err := s.test(root)
		switch {
		case err != nil:
			return 0, 0, oracle.Stopped(err, outcomeOf(least), outcomeOf(most))
		case bound >= root.goal:
			least, move = bound, best
		default:
			most = bound
		}
	}
	return least, move, nil
}

// nextGoal splits a range of scores. It keeps away from zero while it can: a goal far from
// zero has a near horizon, and is cheap to test.
func nextGoal(least, most int, distance bool) int {
	switch middle := (least + most) >> 1; {
	case !distance:
		return min(most, 1)
	case middle <= 0:
		return min(middle, least/2) + 1
	default:
		return max(middle, most/2) + 1
	}
}
