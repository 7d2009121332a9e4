package backward

import (
	"slices"

	"github.com/zermelo-solver/zermelo/internal/count"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

// tally is the solutions of a subtree, by result. It owns its payoffs.
type tally struct {
	shares []share
	total  count.Count
	spans  map[tree.Player]span // those asked for so far
}

// share is how many solutions have a result.
type share struct {
	strategy.Result
	count count.Count
}

// span is the range of one player's payoffs in a tally.
type span struct{ low, high rat.Rat }

func (s span) with(x rat.Rat) span {
	if x.Cmp(s.low) < 0 {
		s.low = x
	} else if x.Cmp(s.high) > 0 {
		s.high = x
	}
	return s
}

func single(r strategy.Result) *tally {
	return &tally{shares: []share{{r, count.Of(1)}}, total: count.Of(1)}
}

func sum(shares []share) (total count.Count) {
	for _, s := range shares {
		total = total.Add(s.count)
	}
	return total
}

// merge sorts the shares and joins those with the same result.
func (x *tally) merge() {
	slices.SortFunc(x.shares, func(a, b share) int { return a.Compare(b.Result) })
	merged := x.shares[:1]
	for _, s := range x.shares[1:] {
		if last := &merged[len(merged)-1]; last.Compare(s.Result) == 0 {
			last.count = last.count.Add(s.count)
		} else {
			merged = append(merged, s)
		}
	}
	x.shares = merged
}

// scale multiplies every payoff by a probability, and merges.
func (x *tally) scale(probability rat.Rat) {
	for _, s := range x.shares {
		for p, payoff := range s.Payoffs {
			s.Payoffs[p] = payoff.Mul(probability)
		}
	}
	x.spans = nil
	x.merge()
}

// plus returns the tally of all sums of a result of x and a result of y.
func (x *tally) plus(y *tally) *tally {
	players := len(x.shares[0].Payoffs)
	z := &tally{shares: make([]share, 0, len(x.shares)*len(y.shares)), total: x.total.Mul(y.total)}
	payoffs := make([]rat.Rat, 0, cap(z.shares)*players)
	for _, b := range y.shares {
		for _, a := range x.shares {
			for p := range players {
				payoffs = append(payoffs, a.Payoffs[p].Add(b.Payoffs[p]))
			}
			z.shares = append(z.shares, share{strategy.Result{Payoffs: payoffs[len(payoffs)-players:]}, a.count.Mul(b.count)})
		}
	}
	z.merge()
	return z
}

func (x *tally) tooLong() bool {
	return slices.ContainsFunc(x.shares, func(s share) bool { return slices.ContainsFunc(s.Payoffs, rat.Rat.TooLong) })
}

func (x *tally) span(p tree.Player) span {
	s := span{x.shares[0].Payoffs[p], x.shares[0].Payoffs[p]}
	for _, other := range x.shares[1:] {
		s = s.with(other.Payoffs[p])
	}
	return s
}

// best returns the tally of a node where mover picks among children.
//
// A solution there is a solution below each move, and a move that is best given
// those. So one below move j that pays the mover u goes with any choice, below
// each other move, of a solution that pays at most u. A sweep in rising order
// of u keeps those numbers up to date.
func best(mover tree.Player, children []*tally) *tally {
	floor := children[0].span(mover).low // what the mover is sure of
	for _, child := range children[1:] {
		if low := child.span(mover).low; low.Cmp(floor) > 0 {
			floor = low
		}
	}
	type candidate struct {
		share
		move int
	}
	var candidates []candidate
	atMost := newProducts(len(children))
	for move, child := range children {
		for _, s := range child.shares {
			order := s.Payoffs[mover].Cmp(floor)
			if order <= 0 {
				*atMost.factor(move) = atMost.factor(move).Add(s.count)
			}
			if order >= 0 {
				candidates = append(candidates, candidate{s, move})
			}
		}
	}
	atMost.multiply()
	slices.SortFunc(candidates, func(a, b candidate) int { return a.Payoffs[mover].Cmp(b.Payoffs[mover]) })

	x := &tally{shares: make([]share, len(candidates))}
	counted := 0
	for i, c := range candidates {
		for ; counted < len(candidates) && candidates[counted].Payoffs[mover].Equal(c.Payoffs[mover]); counted++ {
			if !c.Payoffs[mover].Equal(floor) {
				atMost.add(candidates[counted].move, candidates[counted].count)
			}
		}
		x.shares[i] = share{c.Result, c.count.Mul(atMost.without(c.move))}
	}
	x.merge()
	x.total = sum(x.shares)
	return x
}

// extend does what best does, in place, if the longest tally would come through
// unchanged, and otherwise returns nil. Without it a long chain of such nodes
// takes quadratic time.
func extend(mover tree.Player, children []*tally) *tally {
	const worthwhile = 4
	long := slices.MaxFunc(children, func(a, b *tally) int { return len(a.shares) - len(b.shares) })
	if len(long.shares) < worthwhile {
		return nil
	}
	own, known := long.spans[mover]
	if !known {
		if long.spans == nil {
			long.spans = map[tree.Player]span{}
		}
		own = long.span(mover)
		long.spans[mover] = own
	}
	var tied []share
	for _, child := range children {
		if child == long {
			continue
		}
		order := child.shares[0].Payoffs[mover].Cmp(own.low)
		if !child.total.Is(1) || order > 0 || order == 0 && !own.low.Equal(own.high) {
			return nil
		}
		if order == 0 {
			tied = append(tied, share{child.shares[0].Result, long.total})
		}
	}
	for _, s := range tied {
		for p, old := range long.spans {
			long.spans[p] = old.with(s.Payoffs[p])
		}
	}
	long.shares, long.total = append(long.shares, tied...), long.total.Add(sum(tied))
	return long
}

// products keeps the product of n factors in a binary tree, so that changing
// one, or leaving one out, takes O(log n) multiplications and no division.
type products []count.Count

func newProducts(n int) products { return make(products, 2*n) }

func (p products) factor(i int) *count.Count { return &p[len(p)/2+i] }

// multiply fills in the tree above the factors. The root is never needed.
func (p products) multiply() {
	for k := len(p)/2 - 1; k > 1; k-- {
		p[k] = p[2*k].Mul(p[2*k+1])
	}
}

func (p products) add(i int, n count.Count) {
	*p.factor(i) = p.factor(i).Add(n)
	for k := (len(p)/2 + i) / 2; k > 1; k /= 2 {
		p[k] = p[2*k].Mul(p[2*k+1])
	}
}

func (p products) without(i int) count.Count {
	product := count.Of(1)
	for k := len(p)/2 + i; k > 1; k /= 2 {
		product = product.Mul(p[k^1])
	}
	return product
}
