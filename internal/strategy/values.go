package strategy

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

// Result is what play comes to: expected payoffs, or in a ranked game the name
// of an outcome, with its ranks for payoffs.
type Result struct {
	Payoffs []rat.Rat
	Name    string
}

// Compare orders results by name, and then by each player's payoff in turn.
func (r Result) Compare(other Result) int {
	if byName := strings.Compare(r.Name, other.Name); byName != 0 {
		return byName
	}
	return slices.CompareFunc(r.Payoffs, other.Payoffs, rat.Rat.Cmp)
}

// Values holds the result of play from each node, filled in from the leaves up.
// Payoffs count from the root, so they include what was collected above a node.
type Values struct {
	Profile *Profile
	// Most nodes are worth the same as one leaf, and just refer to it. A source
	// is that leaf, 0 for a leaf itself, or the complement of an index in averages.
	sources  []int32
	averages rat.List

	weights, payoffs []rat.Rat // reused by each average
}

// NewValues returns values for p in which only the leaves are known.
func NewValues(p *Profile) *Values {
	return &Values{Profile: p, sources: make([]int32, p.Tree.NumNodes())}
}

// Evaluate returns the value of every node when all follow p.
func Evaluate(ctx context.Context, p *Profile) (*Values, error) {
	x := NewValues(p)
	for v := tree.Node(p.Tree.NumNodes() - 1); v >= tree.Root; v-- {
		if p.Tree.IsLeaf(v) {
			continue
		}
		if err := cmp.Or(ctx.Err(), x.Fold(v)); err != nil {
			return nil, err
		}
	}
	return x, nil
}

// Fold works out the value of an inner node from those of its children.
func (x *Values) Fold(v tree.Node) error {
	t := x.Profile.Tree
	s := t.SetOf(v)
	if move, ok := x.Profile.Pure(s); ok {
		x.sources[v] = x.source(t.Child(v, move))
		return nil
	}
	x.sources[v] = ^int32(x.averages.Len() / t.NumPlayers())
	x.weights = x.weights[:0]
	for move := range t.NumMoves(s) {
		x.weights = append(x.weights, x.Profile.Probability(s, move))
	}
	for p := range tree.Player(t.NumPlayers()) {
		x.payoffs = x.payoffs[:0]
		for _, child := range t.Children(v) {
			x.payoffs = append(x.payoffs, x.Payoff(child, p))
		}
		const stride = 16 // terms between looks at the length of the sum
		var mean rat.Rat
		for i := 0; i < len(x.weights); i += stride {
			if mean = mean.Add(rat.Dot(x.weights[i:min(i+stride, len(x.weights))], x.payoffs[i:])); mean.TooLong() {
				return fault.TooLong("an expected payoff")
			}
		}
		x.averages.Append(mean)
	}
	return nil
}

func (x *Values) source(v tree.Node) int32 {
	if source := x.sources[v]; source != 0 {
		return source
	}
	return int32(v)
}

// Payoff returns what p expects at v.
func (x *Values) Payoff(v tree.Node, p tree.Player) rat.Rat {
	t, source := x.Profile.Tree, x.source(v)
	if source < 0 {
		return x.averages.At(int(^source)*t.NumPlayers() + int(p))
	}
	return t.Payoff(tree.Node(source), p)
}

// Result returns what play from v comes to.
func (x *Values) Result(v tree.Node) Result {
	t := x.Profile.Tree
	r := Result{Payoffs: make([]rat.Rat, t.NumPlayers())}
	for p := range r.Payoffs {
		r.Payoffs[p] = x.Payoff(v, tree.Player(p))
	}
	if t.Ranked() { // nothing is ever averaged
		r.Name = t.OutcomeName(t.OutcomeAt(tree.Node(x.source(v))))
	}
	return r
}

// Ending is a result at the leaves, and how likely play is to end in it.
type Ending struct {
	Result
	Probability rat.Rat
}

// Endings returns the distinct results that play can end in, in rising order.
func (x *Values) Endings(ctx context.Context) ([]Ending, error) {
	t := x.Profile.Tree
	type visit struct {
		node  tree.Node
		reach rat.Rat
	}
	var leaves []Ending
	for pending := []visit{{tree.Root, rat.Int(1)}}; len(pending) > 0; {
		at := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case at.reach.TooLong():
			return nil, fault.TooLong("the probability of a play")
		case t.IsLeaf(at.node):
			leaves = append(leaves, Ending{x.Result(at.node), at.reach})
		}
		for move, child := range t.Children(at.node) {
			if p := x.Profile.Probability(t.SetOf(at.node), move); !p.IsZero() {
				pending = append(pending, visit{child, at.reach.Mul(p)})
			}
		}
	}
	slices.SortStableFunc(leaves, func(a, b Ending) int { return a.Compare(b.Result) })
	endings := leaves[:1]
	for _, leaf := range leaves[1:] {
		last := &endings[len(endings)-1]
		if last.Compare(leaf.Result) != 0 {
			endings = append(endings, leaf)
		} else if last.Probability = last.Probability.Add(leaf.Probability); last.Probability.TooLong() {
			return nil, fault.TooLong("the probability of an outcome")
		}
	}
	return endings, nil
}
