package transform

import (
	"context"
	"fmt"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/count"
	"github.com/zermelo-solver/zermelo/tree"
)

// RuledOut is a reduced strategy's move at a set where its own moves never lead.
const RuledOut = -1

// planner lists the strategies of one player.
type planner struct {
	t    *tree.Tree
	sets []tree.Set // those with a choice, as they first appear
	// after has, for each of those, the own move that leads to it. It is nil if
	// the strategies are not reduced, or the player may forget.
	after []choice
	// merges says to list the full strategies and merge them, for lack of that.
	merges bool
}

// choice is a move at one of a planner's sets, or at none if set is -1.
type choice struct{ set, move int32 }

func newPlanners(t *tree.Tree, reduced bool) []*planner {
	_, recall := t.PerfectRecall()
	planners := make([]*planner, t.NumPlayers())
	for p := range planners {
		planners[p] = &planner{t: t, merges: reduced && !recall}
	}
	// Each player's choices on the way to the current node, with where each ends.
	type made struct {
		choice
		until tree.Node
	}
	trails, places := make([][]made, len(planners)), make([]int32, t.NumSets())
	latest := func(p tree.Player, v tree.Node) choice {
		for ; len(trails[p]) > 0; trails[p] = trails[p][:len(trails[p])-1] {
			if last := trails[p][len(trails[p])-1]; v < last.until {
				return last.choice
			}
		}
		return choice{set: -1}
	}
	for v := range tree.Node(t.NumNodes()) {
		s := t.SetOf(v)
		if s == tree.NoSet {
			continue
		}
		if parent, move := t.Parent(v); v != tree.Root && hasChoice(t, t.SetOf(parent)) {
			p := t.Mover(t.SetOf(parent))
			latest(p, v)
			trails[p] = append(trails[p], made{choice{places[t.SetOf(parent)], int32(move)}, t.End(v)})
		}
		if hasChoice(t, s) && v == t.FirstNode(s) {
			own := planners[t.Mover(s)]
			places[s], own.sets = int32(len(own.sets)), append(own.sets, s)
			if reduced && recall {
				own.after = append(own.after, latest(t.Mover(s), v))
			}
		}
	}
	return planners
}

func hasChoice(t *tree.Tree, s tree.Set) bool { return t.Mover(s) != tree.Chance && t.NumMoves(s) > 1 }

// count returns how many strategies there are, before any merging.
func (p *planner) count() count.Count {
	if p.after == nil {
		product := count.Product{}
		for _, s := range p.sets {
			product[p.t.NumMoves(s)]++
		}
		return product.Count()
	}
	following := map[choice]count.Count{} // the ways to go on after a move, unless just one
	ways := func(c choice) count.Count {
		if n, ok := following[c]; ok {
			return n
		}
		return count.Of(1)
	}
	for i, s := range slices.Backward(p.sets) {
		var sum count.Count
		for move := range p.t.NumMoves(s) {
			sum = sum.Add(ways(choice{int32(i), int32(move)}))
			delete(following, choice{int32(i), int32(move)})
		}
		following[p.after[i]] = ways(p.after[i]).Mul(sum)
	}
	return ways(choice{set: -1})
}

// strategies lists them with the first set's move changing slowest.
func (p *planner) strategies(ctx context.Context) (all [][]int32, err error) {
	moves, seen := make([]int32, len(p.sets)), map[string]bool{}
	for turned := -1; ctx.Err() == nil; moves[turned]++ {
		for i := turned + 1; i < len(moves); i++ {
			moves[i] = 0
			if p.after != nil && p.after[i].set >= 0 && moves[p.after[i].set] != p.after[i].move {
				moves[i] = RuledOut
			}
		}
		if !p.merges {
			all = append(all, slices.Clone(moves))
		} else if reduced := p.reduce(moves); !seen[fmt.Sprint(reduced)] {
			seen[fmt.Sprint(reduced)], all = true, append(all, reduced)
		}
		turned = len(moves) - 1
		for turned >= 0 && (moves[turned] == RuledOut || int(moves[turned])+1 == p.t.NumMoves(p.sets[turned])) {
			turned--
		}
		if turned < 0 {
			break
		}
	}
	return all, ctx.Err()
}

// reduce keeps the moves at the sets that some play of the strategy reaches.
func (p *planner) reduce(moves []int32) []int32 {
	t, reduced := p.t, slices.Repeat([]int32{RuledOut}, len(moves))
	for v := tree.Root + 1; int(v) < t.NumNodes(); v++ {
		parent, move := t.Parent(v)
		if i, own := slices.BinarySearch(p.sets, t.SetOf(parent)); own {
			reduced[i] = moves[i]
			if int(moves[i]) != move {
				v = t.End(v) - 1
			}
		}
	}
	return reduced
}
