package strategy

import (
	"context"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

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
	return Merge(leaves)
}

// Merge sorts some endings, in place, and joins those with the same result.
func Merge(leaves []Ending) ([]Ending, error) {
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
