package connect4

import "github.com/zermelo-solver/zermelo/internal/prefetch"

const (
	maxColumns = 32
	maxCells   = 60
	// pollEvery is the nodes between two looks at what the other threads have done.
	pollEvery = 256
)

// frame is the room for one node of the path.
type frame struct {
	node     *node
	children [maxColumns]node
	order    [maxColumns]choice
}

// choice is a move that is still to be searched.
type choice struct {
	move    uint64
	child   *node
	promise int32
}

// worker is one thread of a search.
type worker[L layout] struct {
	board[L]
	table
	team  *team
	path  [maxCells]frame
	nodes int
	// abandon is the depth of the highest node on the path whose search is of no more use.
	abandon int
	// best is the move that reached the goal at the root.
	best uint64
}

// search returns a lower bound on the score of n that reaches its goal, or an upper bound that falls short.
// The result means nothing if the node was abandoned.
func (w *worker[L]) search(n *node, depth int) int {
	f := &w.path[depth]
	f.node = n
	start := w.nodes
	if w.nodes++; w.nodes%pollEvery == 0 {
		w.poll(depth)
	}
	bound, move, choices := w.expand(f)
	deferred := 0
	for i := 0; i < len(choices) && bound < n.goal; i++ {
		c := choices[i]
		score, known := w.find(c.child.hash).decides(c.child.goal)
		if !known {
			shared := w.team.threads > 1 && n.left >= 18
			if shared && i >= 1 && i < len(choices)-deferred && i < len(choices)-1 && w.team.isBusy(c.child.hash) {
				copy(choices[i:], choices[i+1:])
				choices[len(choices)-1] = c
				deferred++
				i--
				continue
			}
			score = w.visit(c.child, depth+1, shared)
			if w.abandon <= depth {
				return 0
			}
			if w.abandon == depth+1 {
				w.abandon = maxCells
				i--
				continue
			}
		}
		bound, move = max(bound, c.child.forParent(score)), c.move
	}
	if bound >= n.goal {
		w.best = move
		w.store(n.hash, w.nodes-start, bound, maxScore)
	} else {
		w.store(n.hash, w.nodes-start, -maxScore, bound)
	}
	return bound
}

func (w *worker[L]) visit(n *node, depth int, shared bool) int {
	if shared {
		w.team.enter(n.hash)
		defer w.team.leave(n.hash)
	}
	return w.search(n, depth)
}

// expand judges each move without a search, as far as it can. It returns the best bound among those that it
// judged, and either a move that reaches the goal or the other moves, best first.
func (w *worker[L]) expand(f *frame) (bound int, move uint64, choices []choice) {
	n, open := f.node, 0
	bound = -maxScore
	for moves := n.moves; moves != 0; moves &= moves - 1 {
		move, child := lowest(moves), &f.children[open]
		if score, decided := w.settle(child, n, move); decided {
			if bound = max(bound, score); bound >= n.goal {
				return bound, move, nil
			}
			continue
		}
		child.hash = hashOf(w.key(child))
		prefetch.Line(w.bucket(child.hash))
		f.order[open] = choice{move: move, child: child}
		open++
	}
	for i := range open {
		c := &f.order[i]
		c.promise = w.promise(n, c.move)
	}
	choices = f.order[:0]
	for _, c := range f.order[:open] {
		if score, decided := w.find(c.child.hash).decides(c.child.goal); decided {
			if bound = max(bound, c.child.forParent(score)); bound >= n.goal {
				return bound, c.move, nil
			}
			continue
		}
		i := len(choices)
		choices = choices[:i+1]
		for ; i > 0 && choices[i-1].promise < c.promise; i-- {
			choices[i] = choices[i-1]
		}
		choices[i] = c
	}
	return bound, 0, choices
}

// poll abandons the search if the team has stopped, or else the highest node that another thread has decided.
func (w *worker[L]) poll(depth int) {
	if !w.team.goOn(pollEvery) {
		w.abandon = 0
		return
	}
	for d := 1; d <= depth && d < w.abandon && w.team.threads > 1; d++ {
		n := w.path[d].node
		if _, decided := w.find(n.hash).decides(n.goal); decided {
			w.abandon = d
		}
	}
}
