package dfpn

import (
	"context"
	"slices"
	"unsafe"

	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// worker is one thread of the search. Its path is a slice, since a game may be of any length.
type worker[K comparable, N any] struct {
	game      Expander[K, N]
	table     *table[K, N]
	crowd     *crowd
	pathBytes int64

	path []frame[K, N]
	// children has those of each node on the path, one list after another.
	children []child[K]
	expanded []K
	// seen is the child that was last read from the table, or last left.
	seen   Solution[N]
	visits int
}

// frame is a node on the path from the root.
type frame[K comparable, N any] struct {
	child[K]
	note  N
	limit numbers
	// place is the node's index among the worker's children, and firstChild that of its own first.
	place, firstChild int
	visitsBefore      int
	best              K
	hasBest           bool
}

// A worker reports, and looks at what the others have solved, after at least so many visits.
const pollVisits = 64

// search works on a job until it is over, or for so many visits.
func (w *worker[K, N]) search(ctx context.Context, j *job[K, N], visits int) {
	defer w.retreat(0)
	w.visits = 0
	w.enter(child[K]{node: j.root, hash: w.table.hash(j.root)}, 0, unlimited)
	for polled := 0; w.visits < visits && !j.over.Load(); {
		if root := &w.path[0]; root.solved() {
			j.finish(Result[K, N]{Solution[N]{root.proof == 0, root.note}, root.best, root.hasBest}, nil)
			return
		}
		if err := w.obstacle(ctx); err != nil {
			j.finish(Result[K, N]{}, err)
			return
		}
		// A poll reads the whole path, so a long one is polled less often.
		if since := w.visits - polled; since >= pollVisits+len(w.path) {
			j.counter.Add("proof-number search", since)
			polled = w.visits
			w.leaveSolved()
			continue
		}
		w.step()
	}
}

func (w *worker[K, N]) obstacle(ctx context.Context) error {
	// A slice that grows leaves copies behind, which are allowed for, and any path may have smallPath bytes.
	const copies, smallPath = 3, 1 << 16
	bytes := len(w.path)*int(unsafe.Sizeof(w.path[0])) + len(w.children)*int(unsafe.Sizeof(w.children[0]))
	if int64(bytes) > max(w.pathBytes/copies, smallPath) {
		return oracle.OutOfMemory("a line of play of " + words.Count(len(w.path), "move"))
	}
	return ctx.Err()
}

func (w *worker[K, N]) top() *frame[K, N] { return &w.path[len(w.path)-1] }

// step goes down to the most promising child, or back up if a limit is reached.
func (w *worker[K, N]) step() {
	f := w.top()
	if !f.within(f.limit) {
		w.ascend()
		return
	}
	best, limit := choose(w.children[f.firstChild:], f.numbers, f.limit, w.crowd)
	w.enter(w.children[f.firstChild+best], f.firstChild+best, limit)
}

func (w *worker[K, N]) enter(c child[K], place int, limit numbers) {
	w.path = append(w.path, frame[K, N]{child: c, limit: limit, place: place, firstChild: len(w.children), visitsBefore: w.visits})
	w.visits++
	w.crowd.add(c.hash, 1)
	f := w.top()
	f.numbers, _ = w.table.get(c.node, c.hash, &f.note)
	// The table does not say which child wins, and the root has to.
	if !f.solved() || len(w.path) == 1 && f.numbers == proved {
		w.expand(f)
		w.refresh(f)
	}
}

// expand lists the children of the top node, unless the game knows it to be won.
func (w *worker[K, N]) expand(f *frame[K, N]) {
	var won bool
	w.expanded, won = w.game.Expand(w.expanded[:0], f.node, &f.note)
	w.children, f.numbers = w.children[:f.firstChild], fresh
	if won {
		f.numbers = proved
		if len(w.expanded) > 0 {
			f.best, f.hasBest = w.expanded[0], true
		}
		return
	}
	for _, node := range w.expanded {
		w.children = append(w.children, child[K]{node, w.table.hash(node), fresh})
	}
}

// refresh brings the numbers of the top node up to date with what the table has on its children.
func (w *worker[K, N]) refresh(f *frame[K, N]) {
	for i := f.firstChild; !f.solved(); {
		if i == len(w.children) {
			f.numbers = combine(w.children[f.firstChild:])
			return
		}
		c := &w.children[i]
		if n, ok := w.table.get(c.node, c.hash, &w.seen.Note); ok {
			c.numbers = n
		}
		if c.solved() {
			i = w.settle(f, i)
		} else {
			i++
		}
	}
}

// settle tells the game of a solved child, whose note was the last seen. It returns the
// first place in the list of children that has changed.
func (w *worker[K, N]) settle(f *frame[K, N], place int) int {
	c := w.children[place]
	w.seen.Won = c.proof == 0
	again := w.game.Learn(f.node, &f.note, c.node, &w.seen)
	switch {
	case !w.seen.Won:
		f.numbers, f.best, f.hasBest = proved, c.node, true
	case again:
		w.expand(f)
		return f.firstChild
	default:
		w.children = slices.Delete(w.children, place, place+1)
	}
	return place
}

// ascend leaves the top node, and tells its parent what was found.
func (w *worker[K, N]) ascend() {
	left := w.top()
	place, found := left.place, left.numbers
	w.seen.Note = left.note
	w.retreat(len(w.path) - 1)
	w.children[place].numbers = found
	if found.solved() {
		w.settle(w.top(), place)
	}
	w.refresh(w.top())
}

// retreat shortens the path, and stores the nodes that it leaves.
func (w *worker[K, N]) retreat(length int) {
	for len(w.path) > length {
		f := w.top()
		w.table.put(f.node, f.hash, f.numbers, &f.note, w.visits-f.visitsBefore)
		w.crowd.add(f.hash, -1)
		w.path, w.children = w.path[:len(w.path)-1], w.children[:f.firstChild]
	}
}

// leaveSolved goes back above any node on the path that another thread has solved.
func (w *worker[K, N]) leaveSolved() {
	if w.crowd == nil {
		return
	}
	for depth := 1; depth < len(w.path); depth++ {
		if n, _ := w.table.get(w.path[depth].node, w.path[depth].hash, &w.seen.Note); n.solved() {
			w.retreat(depth)
			w.refresh(w.top())
		}
	}
}
