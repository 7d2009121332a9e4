// Package reply finds best replies to a profile, in a table or in a tree with
// perfect recall, and so tells whether the profile is an equilibrium. It is the
// definition against which the other solvers' answers are held.
//
// With perfect recall a player's own moves to a node form a sequence that the
// information set determines (von Stengel 1996). So one pass down the tree
// credits each sequence with the payoffs that it reaches, weighted by the
// others' moves, and one pass up the player's sets picks the best.
package reply

import (
	"context"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

// Deviation is a way for one player to gain in a subgame.
type Deviation struct {
	Subgame tree.Node
	Player  tree.Player
	Changes []Change
	// Before and After are the player's expected payoffs in the subgame.
	Before, After rat.Rat
}

// Change is a move to take in place of what the profile says.
type Change struct {
	Set  tree.Set
	Move int
}

// Verdict says how a profile falls short of an equilibrium, if it does.
type Verdict struct {
	// Deviation is a best reply that gains in the whole game. It is nil exactly
	// if the profile is Nash.
	Deviation *Deviation
	// Lapses counts the subgames in which a player gains by changing only moves
	// that lie in no smaller subgame. It is 0 exactly if the profile is subgame
	// perfect. FirstLapses holds the first few.
	Lapses      int
	FirstLapses []Deviation
}

// Judge tests the profile of values, keeping up to limit lapses.
//
// A profile is subgame perfect exactly if it has no lapse, by induction from
// the smallest subgames. That takes one look at each node per player, where a
// best reply in every subgame would take quadratic time.
func Judge(ctx context.Context, values *strategy.Values, limit int) (verdict Verdict, err error) {
	t := values.Profile.Tree
	r, subgames := newReplier(values), t.Subgames()
	for _, v := range subgames {
		r.cuts[v] = true
	}
	for _, root := range subgames {
		lapse, err := r.firstGain(ctx, root)
		if err != nil {
			return Verdict{}, err
		}
		if lapse != nil {
			verdict.Lapses++
			if verdict.Lapses <= limit {
				verdict.FirstLapses = append(verdict.FirstLapses, *lapse)
			}
		}
	}
	if verdict.Lapses > 0 {
		clear(r.cuts)
		verdict.Deviation, err = r.firstGain(ctx, tree.Root)
	}
	return verdict, err
}

// Unchanged returns, for each player, the reply that keeps to the profile.
func Unchanged(values *strategy.Values) (replies []Deviation) {
	for p, payoff := range values.Result(tree.Root).Payoffs {
		replies = append(replies, Deviation{Player: tree.Player(p), Before: payoff, After: payoff})
	}
	return replies
}

// Best returns each player's best reply in the whole game. One that gains
// nothing has no changes.
func Best(ctx context.Context, values *strategy.Values) ([]Deviation, error) {
	r, replies := newReplier(values), Unchanged(values)
	for _, p := range r.moversBelow(tree.Root) {
		after, err := r.bestReply(ctx, p, visit{tree.Root, 0, rat.Int(1)})
		if err != nil {
			return nil, err
		}
		replies[p].After, replies[p].Changes = after, r.changes()
	}
	return replies, nil
}

// replier holds the memory that one best reply after another reuses.
type replier struct {
	*strategy.Values
	t    *tree.Tree
	cuts []bool // nodes from which everybody follows the profile

	movers  []tree.Player
	pending []visit
	sets    []ownSet
	places  []int     // by set, the sequence of its first move, or 0 if not met
	worth   []rat.Rat // by sequence; 0 is the empty one
}

func newReplier(values *strategy.Values) *replier {
	t := values.Profile.Tree
	return &replier{Values: values, t: t, places: make([]int, t.NumSets()), cuts: make([]bool, t.NumNodes())}
}

type visit struct {
	node     tree.Node
	sequence int
	reach    rat.Rat // the probability that the others lead here
}

type ownSet struct {
	set      tree.Set
	sequence int // that leads to it
}

// firstGain returns the best reply of the first player who gains by one.
func (r *replier) firstGain(ctx context.Context, root tree.Node) (*Deviation, error) {
	for _, p := range r.moversBelow(root) {
		after, err := r.bestReply(ctx, p, visit{root, 0, rat.Int(1)})
		if err != nil {
			return nil, err
		}
		if before := r.Payoff(root, p); after.Cmp(before) > 0 {
			return &Deviation{Subgame: root, Player: p, Changes: r.changes(), Before: before, After: after}, nil
		}
	}
	return nil, nil //nolint:nilnil // nobody gains
}

// bestReply returns the most that p can get from some nodes on, each with a weight.
func (r *replier) bestReply(ctx context.Context, p tree.Player, from ...visit) (rat.Rat, error) {
	if err := r.credit(ctx, p, from...); err != nil {
		return rat.Rat{}, err
	}
	for _, own := range slices.Backward(r.sets) {
		r.worth[own.sequence] = r.worth[own.sequence].Add(slices.MaxFunc(r.worthOfMoves(own.set), rat.Rat.Cmp))
	}
	return r.worth[0], nil
}

func (r *replier) ends(root, v tree.Node) bool { return r.t.IsLeaf(v) || r.cuts[v] && v != root }

func (r *replier) moversBelow(root tree.Node) []tree.Player {
	r.movers = r.movers[:0]
	for v := root; v < r.t.End(root); {
		if r.ends(root, v) {
			v = r.t.End(v)
			continue
		}
		if p := r.t.Mover(r.t.SetOf(v)); p != tree.Chance {
			r.movers = append(r.movers, p)
		}
		v++
	}
	slices.Sort(r.movers)
	return slices.Compact(r.movers)
}

// credit gives each sequence of p the payoffs that it reaches with no further
// move of p's, and lists p's sets so that each follows those that lead to it.
func (r *replier) credit(ctx context.Context, p tree.Player, from ...visit) error {
	t, root := r.t, from[0].node
	for _, own := range r.sets {
		r.places[own.set] = 0
	}
	r.sets, r.worth = r.sets[:0], append(r.worth[:0], rat.Rat{})
	for r.pending = append(r.pending[:0], from...); len(r.pending) > 0; {
		at := r.pending[len(r.pending)-1]
		r.pending = r.pending[:len(r.pending)-1]
		s := t.SetOf(at.node)
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case at.reach.TooLong() || r.worth[at.sequence].TooLong():
			return fault.TooLong("the expected payoff of a reply")
		case r.ends(root, at.node):
			r.worth[at.sequence] = r.worth[at.sequence].Add(at.reach.Mul(r.Payoff(at.node, p)))
		case t.Mover(s) == p:
			if r.places[s] == 0 {
				r.places[s], r.sets = len(r.worth), append(r.sets, ownSet{s, at.sequence})
				r.worth = append(r.worth, make([]rat.Rat, t.NumMoves(s))...)
			}
			for move, child := range t.Children(at.node) {
				r.pending = append(r.pending, visit{child, r.places[s] + move, at.reach})
			}
		default:
			for move, child := range t.Children(at.node) {
				if probability := r.Profile.Probability(s, move); !probability.IsZero() {
					r.pending = append(r.pending, visit{child, at.sequence, at.reach.Mul(probability)})
				}
			}
		}
	}
	return nil
}

func (r *replier) worthOfMoves(s tree.Set) []rat.Rat { return r.worth[r.places[s]:][:r.t.NumMoves(s)] }

// changes returns where the best reply leaves the profile, among the sets that
// it reaches. Where the profile is already best, the reply keeps to it.
func (r *replier) changes() (changes []Change) {
	played := make([]bool, len(r.worth))
	played[0] = true
	for _, own := range r.sets {
		if !played[own.sequence] {
			continue
		}
		worth := r.worthOfMoves(own.set)
		most := slices.MaxFunc(worth, rat.Rat.Cmp)
		moves, keep := played[r.places[own.set]:][:len(worth)], true
		for move := range worth {
			moves[move] = !r.Profile.Probability(own.set, move).IsZero()
			keep = keep && (!moves[move] || worth[move].Equal(most))
		}
		if !keep {
			best := slices.IndexFunc(worth, most.Equal)
			clear(moves)
			moves[best], changes = true, append(changes, Change{own.set, best})
		}
	}
	slices.SortFunc(changes, func(a, b Change) int { return int(a.Set - b.Set) })
	return changes
}
