package pure

import (
	"slices"

	"github.com/zermelo-solver/zermelo/internal/count"
	"github.com/zermelo-solver/zermelo/tree"
)

// ways is a set of ways to choose moves at some information sets: how many there
// are, and a recipe for the first few. The zero value is the empty set.
type ways struct {
	count  count.Count
	recipe *recipe // nil if there is nothing to choose, or nothing will be listed
}

// recipe makes size different choices: those of either part, a choice from both
// parts, or a move at a set from first on.
type recipe struct {
	size        int
	both        bool
	left, right *recipe
	set         tree.Set
	first       int32
}

var oneWay = ways{count: count.Of(1)}

func (w ways) none() bool { return w.count.Is(0) }

// algebra combines ways.
type algebra struct {
	listed  int  // how many of them each recipe must be good for
	rounded bool // whether large counts keep only their magnitude
}

func newAlgebra(b Bounds) algebra { return algebra{listed: min(b.Limit, mostListed)} }

// mostListed keeps the product of two sizes within an int.
const mostListed = 1 << 30

func (a algebra) moves(s tree.Set, first, n int) ways {
	w := ways{count: count.Of(n)}
	if a.listed > 0 {
		w.recipe = &recipe{size: n, set: s, first: int32(first)}
	}
	return w
}

// either joins ways that choose differently at the same sets.
func (a algebra) either(x, y ways) ways {
	switch {
	case x.none():
		return y
	case y.none():
		return x
	}
	w := ways{x.count.Add(y.count), x.recipe}
	if x.recipe != nil && x.recipe.size < a.listed {
		w.recipe = &recipe{size: min(x.recipe.size+y.recipe.size, mostListed), left: x.recipe, right: y.recipe}
	}
	return w
}

// both joins ways that choose at different sets.
func (a algebra) both(x, y ways) ways {
	w := ways{count: x.count.Mul(y.count)}
	if a.rounded {
		w.count = w.count.Rounded()
	}
	switch {
	case w.none():
	case x.recipe == nil:
		w.recipe = y.recipe
	case y.recipe == nil:
		w.recipe = x.recipe
	default:
		w.recipe = &recipe{size: min(x.recipe.size*y.recipe.size, mostListed), both: true, left: x.recipe, right: y.recipe}
	}
	return w
}

// allBut returns, for each of the parts, the ways of all the others together.
func (a algebra) allBut(parts []ways) []ways {
	others, before, after := make([]ways, len(parts)), oneWay, oneWay
	for i, part := range parts {
		others[i], before = before, a.both(before, part)
	}
	for i, part := range slices.Backward(parts) {
		others[i], after = a.both(others[i], after), a.both(part, after)
	}
	return others
}

func (w ways) listable() int {
	if w.recipe == nil {
		return 1
	}
	return w.recipe.size
}

// choose writes the k-th of the ways into moves, which is by set.
func (w ways) choose(k int, moves []int32) {
	type task struct {
		*recipe
		k int
	}
	for pending := []task{{w.recipe, k}}; len(pending) > 0; {
		r := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch {
		case r.recipe == nil:
		case r.left == nil:
			moves[r.set] = r.first + int32(r.k)
		case r.both:
			pending = append(pending, task{r.left, r.k / r.right.size}, task{r.right, r.k % r.right.size})
		case r.k < r.left.size:
			pending = append(pending, task{r.left, r.k})
		default:
			pending = append(pending, task{r.right, r.k - r.left.size})
		}
	}
}

// share is the ways that come to the same thing.
type share[Key any] struct {
	key Key
	ways
}

// merge sorts shares, in place, and joins those with equal keys.
func merge[Key any](a algebra, shares []share[Key], compare func(x, y Key) int) []share[Key] {
	slices.SortFunc(shares, func(x, y share[Key]) int { return compare(x.key, y.key) })
	merged := shares[:0]
	for _, s := range shares {
		if last := len(merged) - 1; last >= 0 && compare(merged[last].key, s.key) == 0 {
			merged[last].ways = a.either(merged[last].ways, s.ways)
		} else if !s.none() {
			merged = append(merged, s)
		}
	}
	return merged
}
