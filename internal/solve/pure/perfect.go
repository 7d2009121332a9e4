package pure

import (
	"context"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/count"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/progress"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

// subtree sums up the profiles below a node of a tree of perfect information.
//
// There a profile is Nash exactly if it is Nash below each move that is played,
// and below each other move holds the mover to no more than they get. So beside
// its equilibria a subtree needs only, for each player who moves above it, its
// profiles by what that player's best reply to them is worth.
type subtree struct {
	all     ways
	nash    tally
	replies []levels // for each of the players who move above, in order
}

// levels is profiles by the worth of a best reply, in rising order.
type levels = []share[rat.Rat]

type counter struct {
	algebra
	t       *tree.Tree
	left    int // of the budget
	partial bool
}

func countOnTree(ctx context.Context, t *tree.Tree, b Bounds) (Census, error) {
	// Long products take most of the time, in vain if the count is too long to keep.
	profiles := count.Of(1)
	for _, strategies := range strategy.Counts(t) {
		profiles = profiles.Mul(strategies.Count())
	}
	if _, fits := profiles.Exact(); !fits {
		c := &counter{algebra: newAlgebra(b), t: t, left: b.Budget}
		c.rounded = true
		if census, err := c.census(ctx, b.Limit); err != nil || !census.Count.Lost() {
			return census, err
		}
	}
	return (&counter{algebra: newAlgebra(b), t: t, left: b.Budget}).census(ctx, b.Limit)
}

func (c *counter) census(ctx context.Context, limit int) (Census, error) {
	t := c.t
	watchers := c.findWatchers()
	var done []subtree // of the nodes whose parent is still to come
	meter := progress.From(ctx)
	for v := tree.Node(t.NumNodes() - 1); v >= tree.Root; v-- {
		meter.Tell(func() string { return words.Count(int(v), "node") + " to go" })
		s := t.SetOf(v)
		if s == tree.NoSet {
			done = append(done, c.leaf(v, watchers[v]))
			continue
		}
		rest := len(done) - t.NumMoves(s)
		children := done[rest:]
		slices.Reverse(children)
		var own subtree
		if t.Mover(s) == tree.Chance {
			own = c.chance(ctx, s, children)
		} else {
			own = c.decision(ctx, s, children, watchers[v+1], len(watchers[v]))
		}
		if err := own.check(ctx); err != nil {
			return Census{Summary: Summary{Partial: true}}, err
		}
		clear(children)
		done = append(done[:rest], own)
	}
	return newCensus(t, done[0].nash, limit, c.partial), nil
}

func (s subtree) check(ctx context.Context) error {
	tooLong := slices.ContainsFunc(s.nash, func(s share[strategy.Result]) bool { return slices.ContainsFunc(s.key.Payoffs, rat.Rat.TooLong) })
	if tooLong || slices.ContainsFunc(s.replies, func(l levels) bool { return len(l) > 0 && l[0].key.TooLong() }) {
		return fault.TooLong("an expected payoff")
	}
	return ctx.Err()
}

// findWatchers returns, by node, the players who move above it, from the top down.
func (c *counter) findWatchers() [][]tree.Player {
	watchers := make([][]tree.Player, c.t.NumNodes())
	for v := range tree.Node(len(watchers)) {
		if c.t.IsLeaf(v) {
			continue
		}
		below := watchers[v]
		if mover := c.t.Mover(c.t.SetOf(v)); mover != tree.Chance && !slices.Contains(below, mover) {
			below = append(slices.Clip(below), mover)
		}
		for _, child := range c.t.Children(v) {
			watchers[child] = below
		}
	}
	return watchers
}

func (c *counter) leaf(v tree.Node, watchers []tree.Player) subtree {
	s := subtree{all: oneWay, nash: tally{{leafResult(c.t, v), oneWay}}, replies: make([]levels, len(watchers))}
	for i, p := range watchers {
		s.replies[i] = levels{{c.t.Payoff(v, p), oneWay}}
	}
	return s
}

// decision sums up a player's node. Of the children's watchers, the first kept are its own too.
func (c *counter) decision(ctx context.Context, set tree.Set, children []subtree, watchers []tree.Player, kept int) subtree {
	mover, anyMove := c.t.Mover(set), c.moves(set, 0, len(children))
	own := subtree{all: anyMove, replies: make([]levels, kept)}
	alls, replies := make([]ways, len(children)), make([]levels, len(children))
	for move, child := range children {
		alls[move], replies[move] = child.all, child.replies[slices.Index(watchers, mover)]
		own.all = c.both(own.all, child.all)
	}
	elsewhere := c.allBut(alls)
	for i, watcher := range watchers[:kept] {
		if watcher == mover {
			own.replies[i] = c.highest(ctx, replies, anyMove)
			continue
		}
		for move, child := range children {
			around := c.both(c.moves(set, move, 1), elsewhere[move])
			for _, level := range child.replies[i] {
				own.replies[i] = append(own.replies[i], share[rat.Rat]{level.key, c.both(around, level.ways)})
			}
		}
		own.replies[i] = merge(c.algebra, own.replies[i], rat.Rat.Cmp)
	}
	own.nash = c.deterred(ctx, set, children, replies)
	return own
}

// sweep goes up through the levels of each of a node's children.
type sweep struct {
	algebra
	rest   []levels
	atMost []ways
}

// newSweep also returns what the mover gets whatever the profile.
func (a algebra) newSweep(replies []levels) (s sweep, floor rat.Rat) {
	for move, own := range replies {
		if move == 0 || own[0].key.Cmp(floor) > 0 {
			floor = own[0].key
		}
	}
	return sweep{a, slices.Clone(replies), make([]ways, len(replies))}, floor
}

// pass takes in one child's levels up to worth. It returns those below and those at it.
func (s sweep) pass(move int, worth rat.Rat) (below, at ways) {
	below = s.atMost[move]
	for ; len(s.rest[move]) > 0 && s.rest[move][0].key.Cmp(worth) <= 0; s.rest[move] = s.rest[move][1:] {
		if level := s.rest[move][0]; level.key.Equal(worth) {
			at = level.ways
		} else {
			below = s.either(below, level.ways)
		}
	}
	s.atMost[move] = s.either(below, at)
	return below, at
}

// highest returns the levels of a node for its own mover, who takes the best child.
func (c *counter) highest(ctx context.Context, replies []levels, anyMove ways) (own levels) {
	s, worth := c.newSweep(replies)
	for more := true; more && ctx.Err() == nil; {
		allBelow, someAt := anyMove, ways{}
		var next rat.Rat
		more = false
		for move := range replies {
			below, at := s.pass(move, worth)
			allBelow, someAt = c.both(allBelow, below), c.either(c.both(someAt, s.atMost[move]), c.both(allBelow, at))
			if rest := s.rest[move]; len(rest) > 0 && (!more || rest[0].key.Cmp(next) < 0) {
				next, more = rest[0].key, true
			}
		}
		own, worth = append(own, share[rat.Rat]{worth, someAt}), next
	}
	return own
}

// deterred returns the equilibria at a player's node.
func (c *counter) deterred(ctx context.Context, set tree.Set, children []subtree, replies []levels) (nash tally) {
	type candidate struct {
		share[strategy.Result]
		move int
	}
	mover := c.t.Mover(set)
	s, floor := c.newSweep(replies)
	var candidates []candidate
	for move, child := range children {
		for _, e := range child.nash {
			if e.key.Payoffs[mover].Cmp(floor) >= 0 {
				candidates = append(candidates, candidate{e, move})
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return a.key.Payoffs[mover].Cmp(b.key.Payoffs[mover]) })
	var elsewhere []ways
	for i := 0; i < len(candidates) && ctx.Err() == nil; i++ {
		e := candidates[i]
		if gets := e.key.Payoffs[mover]; i == 0 || !gets.Equal(candidates[i-1].key.Payoffs[mover]) {
			for move := range children {
				s.pass(move, gets)
			}
			elsewhere = c.allBut(s.atMost)
		}
		nash = append(nash, share[strategy.Result]{e.key, c.both(c.both(c.moves(set, e.move, 1), e.ways), elsewhere[e.move])})
	}
	return merge(c.algebra, nash, strategy.Result.Compare)
}

func (c *counter) chance(ctx context.Context, set tree.Set, children []subtree) subtree {
	own := subtree{
		all: oneWay, nash: tally{{strategy.Result{Payoffs: make([]rat.Rat, c.t.NumPlayers())}, oneWay}},
		replies: make([]levels, len(children[0].replies)),
	}
	for i := range own.replies {
		own.replies[i] = levels{{ways: oneWay}}
	}
	for move := 0; move < len(children) && own.check(ctx) == nil; move++ {
		child, p := children[move], c.t.Probability(set, move)
		own.all = c.both(own.all, child.all)
		own.nash = average(c, own.nash, child.nash, p, child.all, strategy.Result.Compare, func(sum, term strategy.Result) strategy.Result {
			payoffs := make([]rat.Rat, len(sum.Payoffs))
			for player := range payoffs {
				payoffs[player] = sum.Payoffs[player].Add(p.Mul(term.Payoffs[player]))
			}
			return strategy.Result{Payoffs: payoffs}
		})
		for i := range own.replies {
			own.replies[i] = average(c, own.replies[i], child.replies[i], p, child.all, rat.Rat.Cmp,
				func(sum, term rat.Rat) rat.Rat { return sum.Add(p.Mul(term)) })
		}
	}
	return own
}

// average adds each of terms to each of sums. That can double their number at
// every move, so past the budget only the lowest are kept. Behind a move of
// probability 0 all profiles are alike.
func average[Key any](
	c *counter, sums, terms []share[Key], p rat.Rat, all ways, compare func(x, y Key) int, add func(sum, term Key) Key,
) []share[Key] {
	if p.IsZero() {
		for i := range sums {
			sums[i].ways = c.both(sums[i].ways, all)
		}
		return sums
	}
	const always = 16 // so that a large tree with few choices is never short
	allowance := max(c.left/2, always)
	if len(sums)*len(terms) > allowance {
		terms = terms[:min(len(terms), allowance)]
		sums, c.partial = sums[:min(len(sums), allowance/len(terms))], true
	}
	c.left -= max(len(sums)*len(terms)-always, 0)
	pairs := make([]share[Key], 0, len(sums)*len(terms))
	for _, term := range terms {
		for _, sum := range sums {
			pairs = append(pairs, share[Key]{add(sum.key, term.key), c.both(sum.ways, term.ways)})
		}
	}
	return merge(c.algebra, pairs, compare)
}
