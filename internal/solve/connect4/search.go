package connect4

import "github.com/zermelo-solver/zermelo/internal/prefetch"

const (
	// pollEvery is the nodes between two looks at what the other threads have done.
	pollEvery = 512
	// minSharedCells keeps threads from talking about searches too small to pay for it.
	minSharedCells = 22
	// nowhere is deeper than any path.
	nowhere = 64
)

// frame is the room for one node of the path.
type frame struct {
	node     *node
	children []node
	choices  []choice
}

// choice is a move that is still to be searched.
type choice struct {
	move    uint64
	child   *node
	promise int
}

// worker is one thread of a search.
type worker[L layout] struct {
	board[L]
	table
	team  *team
	path  []frame
	nodes int
	// abandoned is the depth of the highest node on the path whose search is of no more use, or nowhere.
	abandoned int
	// best is the move that reached the goal in the last search to end.
	best uint64
}

func newWorker[L layout](b *board[L], t *team) *worker[L] {
	w := &worker[L]{board: *b, team: t, path: make([]frame, count(b.cells))}
	for i := range w.path {
		w.path[i] = frame{children: make([]node, b.columns), choices: make([]choice, b.columns)}
	}
	return w
}

// search returns a lower bound on the score of n that reaches its goal, or an upper bound that falls short.
// The result means nothing if the node was abandoned.
func (w *worker[L]) search(n *node, depth int) int {
	f, start := &w.path[depth], w.nodes
	f.node = n
	w.nodes++
	if w.nodes%pollEvery == 0 {
		w.poll(depth)
	}
	bound, move, choices := w.expand(f)
	shared := w.team.threads > 1 && n.left >= minSharedCells
	for i := 0; i < len(choices) && bound < n.goal; i++ {
		// No thread puts off the first move: if it reaches the goal, work on the rest is wasted.
		if shared && i > 0 {
			w.team.preferIdle(choices[i:])
		}
		score := w.visit(choices[i].child, depth+1, shared)
		if w.abandoned <= depth {
			return 0
		}
		bound, move = max(bound, choices[i].child.forParent(score)), choices[i].move
	}
	if bound >= n.goal {
		w.best = move
		w.store(n.hash, w.nodes-start, bound, maxScore)
	} else {
		w.store(n.hash, w.nodes-start, -maxScore, bound)
	}
	return bound
}

// visit is search for a child, which an elder sibling or another thread may have decided in passing.
func (w *worker[L]) visit(n *node, depth int, shared bool) int {
	for {
		bound, decided := w.find(n.hash).decides(n.goal)
		if decided {
			return bound
		}
		if shared {
			w.team.busy.Enter(n.hash)
		}
		bound = w.search(n, depth)
		if shared {
			w.team.busy.Leave(n.hash)
		}
		if w.abandoned != depth {
			return bound
		}
		w.abandoned = nowhere
	}
}

// expand judges each move without a search, as far as it can. It returns the best bound among those that it
// judged, and either a move that reaches the goal or the other moves, best first.
func (w *worker[L]) expand(f *frame) (bound int, move uint64, choices []choice) {
	n, open := f.node, 0
	bound = -maxScore
	for moves := n.moves; moves != 0; moves &= moves - 1 {
		move, child := lowest(moves), &f.children[open]
		if score, decided := w.settle(child, n, move); decided {
			if score >= n.goal {
				return score, move, nil
			}
			bound = max(bound, score)
			continue
		}
		child.hash = w.hash(child)
		prefetch.Line(w.bucket(child.hash))
		f.choices[open] = choice{move, child, w.promise(n, child, move)}
		open++
	}
	// A second pass gives the buckets time to arrive.
	choices = f.choices[:0]
	for _, c := range f.choices[:open] {
		score, decided := w.find(c.child.hash).decides(c.child.goal)
		if !decided {
			choices = insert(choices, c)
			continue
		}
		bound = max(bound, c.child.forParent(score))
		if bound >= n.goal {
			return bound, c.move, nil
		}
	}
	return bound, 0, choices
}

// insert keeps the most promising choices first. There must be room for one more.
func insert(choices []choice, c choice) []choice {
	i := len(choices)
	choices = choices[:i+1]
	for ; i > 0 && choices[i-1].promise < c.promise; i-- {
		choices[i] = choices[i-1]
	}
	choices[i] = c
	return choices
}

// poll abandons the root if the team has stopped, or else the highest node that another thread has decided.
func (w *worker[L]) poll(depth int) {
	if !w.team.goOn(pollEvery) {
		w.abandoned = 0
	}
	for d := 1; w.team.threads > 1 && d <= depth && d < w.abandoned; d++ {
		n := w.path[d].node
		if _, decided := w.find(n.hash).decides(n.goal); decided {
			w.abandoned = d
		}
	}
}
