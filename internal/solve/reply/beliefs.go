package reply

import (
	"context"
	"errors"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/solve/lp"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/internal/whole"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

// Belief is how likely the mover at an information set takes each node to be.
type Belief struct {
	Set   tree.Set
	Nodes []tree.Node
	// OnPath reports that play can reach the set, so that Bayes' rule gives the
	// probabilities. Off the path they are one belief that supports the profile.
	OnPath        bool
	Probabilities []rat.Rat
	// Least and Most bound each probability over all supporting beliefs. They are
	// nil on the path, with ranks, and at a large set.
	Least, Most []rat.Rat
	// Conditions describes those beliefs in full, if the mover does not move again:
	// each row, weighted by the belief, sums to at least 0.
	Conditions [][]rat.Rat
}

// Assessment says whether a Nash equilibrium is weak perfect Bayesian: whether
// there are beliefs, by Bayes' rule on the path and any at all off it, under
// which no player at any set gains by going on in another way.
type Assessment struct {
	// Unsupported is the first set where no belief will do, or tree.NoSet.
	Unsupported tree.Set
	// Beliefs are those at the first sets of several nodes, if none is unsupported.
	Beliefs []Belief
	// Complete reports that they are those of all such sets.
	Complete bool
}

// Holds reports whether the profile is weak perfect Bayesian.
func (a Assessment) Holds() bool { return a.Unsupported == tree.NoSet }

// Bayes returns, for each of the players' sets, its nodes and what Bayes' rule says.
func Bayes(ctx context.Context, p *strategy.Profile) (beliefs []Belief, err error) {
	t := p.Tree
	places, reach := make([]int, t.NumSets()), []rat.Rat{rat.Int(1)} // reach is by depth
	for v := range tree.Node(t.NumNodes()) {
		s, depth := t.SetOf(v), t.Depth(v)
		if s == tree.NoSet {
			continue
		}
		if v != tree.Root {
			parent, move := t.Parent(v)
			reach = append(reach[:depth], reach[depth-1].Mul(p.Probability(t.SetOf(parent), move)))
		}
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case reach[depth].TooLong():
			return nil, fault.TooLong("the probability of a play")
		case t.Mover(s) == tree.Chance:
			continue
		case v == t.FirstNode(s):
			places[s], beliefs = len(beliefs), append(beliefs, Belief{Set: s})
		}
		b := &beliefs[places[s]]
		b.Nodes, b.Probabilities, b.OnPath = append(b.Nodes, v), append(b.Probabilities, reach[depth]), b.OnPath || !reach[depth].IsZero()
	}
	for i, b := range beliefs {
		beliefs[i].Probabilities = nil
		if b.OnPath {
			beliefs[i].Probabilities = whole.Shares(b.Probabilities)
		}
	}
	return beliefs, nil
}

// Assess tests a Nash equilibrium, and keeps up to limit beliefs. Being Nash, it
// is already a best reply at every set on the path. Off it, each set's belief is
// free of all the others, so each is a search of its own.
func Assess(ctx context.Context, values *strategy.Values, limit int) (Assessment, error) {
	beliefs, err := Bayes(ctx, values.Profile)
	if err != nil {
		return Assessment{}, err
	}
	r, a := newReplier(values), Assessment{Unsupported: tree.NoSet, Complete: true}
	for _, b := range beliefs {
		listed := len(b.Nodes) > 1 && len(a.Beliefs) < limit
		if !b.OnPath {
			err := (&supporter{replier: r, Belief: &b, mover: r.t.Mover(b.Set)}).support(ctx, listed)
			if errors.Is(err, lp.ErrInfeasible) {
				return Assessment{Unsupported: b.Set, Complete: true}, nil
			} else if err != nil {
				return Assessment{}, err
			}
		}
		if listed {
			a.Beliefs = append(a.Beliefs, b)
		}
		a.Complete = a.Complete && (listed || len(b.Nodes) == 1)
	}
	return a, nil
}

// supporter finds the beliefs at a set under which the profile is a best reply.
// Each other way to go on rules out a half-space of them. There are exponentially
// many, so it meets only those that are the best reply to a belief that it tries.
type supporter struct {
	*replier
	*Belief
	mover  tree.Player
	losses [][]rat.Rat // for each way met, what it loses at each node
}

// support fills in the belief, or returns lp.ErrInfeasible.
func (s *supporter) support(ctx context.Context, describe bool) (err error) {
	const mostRanged = 12 // nodes; each takes two programs
	if s.t.Ranked() {
		return s.supportByOneNode(ctx)
	}
	s.Probabilities = slices.Repeat([]rat.Rat{rat.New(1, int64(len(s.Nodes)))}, len(s.Nodes))
	refuted, err := s.refute(ctx, s.Probabilities)
	if refuted {
		s.Probabilities, err = s.extreme(ctx, 0, 0)
	}
	if err != nil || !describe || len(s.Nodes) > mostRanged {
		return err
	}
	for node := range s.Nodes {
		least, err := s.extreme(ctx, node, -1)
		if err != nil {
			return err
		}
		most, err := s.extreme(ctx, node, 1)
		if err != nil {
			return err
		}
		s.Least, s.Most = append(s.Least, least[node]), append(s.Most, most[node])
	}
	s.Conditions = s.lastMoveConditions()
	return nil
}

// supportByOneNode tries only certainty, since ranks cannot be averaged.
func (s *supporter) supportByOneNode(ctx context.Context) error {
	for node := range s.Nodes {
		s.Probabilities = make([]rat.Rat, len(s.Nodes))
		s.Probabilities[node] = rat.Int(1)
		if refuted, err := s.refute(ctx, s.Probabilities); !refuted {
			return err
		}
	}
	return lp.ErrInfeasible
}

// extreme returns a supporting belief with the most weight × that of a node.
func (s *supporter) extreme(ctx context.Context, node int, weight int64) ([]rat.Rat, error) {
	for {
		var p lp.Problem
		belief, total := make([]lp.Var, len(s.Nodes)), p.Exactly(rat.Int(1))
		for i := range belief {
			belief[i] = p.NonNegative()
			p.Add(total, belief[i], rat.Int(1))
		}
		for _, losses := range s.losses {
			row := p.AtMost(rat.Rat{})
			for i, loss := range losses {
				p.Add(row, belief[i], loss.Neg())
			}
		}
		p.Gain(belief[node], rat.Int(weight))
		optimum, err := p.Maximize(ctx)
		if err != nil {
			return nil, err
		}
		if refuted, err := s.refute(ctx, optimum.All(belief)); !refuted {
			return optimum.All(belief), err
		}
	}
}

// refute reports whether the mover has a better way to go on under a belief, and
// then notes what that way loses at each node.
func (s *supporter) refute(ctx context.Context, belief []rat.Rat) (refuted bool, err error) {
	from, now := make([]visit, len(s.Nodes)), make([]rat.Rat, len(s.Nodes))
	for i, v := range s.Nodes {
		from[i], now[i] = visit{v, 0, belief[i]}, s.Payoff(v, s.mover)
	}
	best, err := s.bestReply(ctx, s.mover, from...)
	if err != nil || best.Equal(rat.Dot(belief, now)) {
		return false, err
	}
	moves := make(map[tree.Set]int, len(s.sets))
	for _, own := range s.sets {
		worth := s.worthOfMoves(own.set)
		moves[own.set] = slices.IndexFunc(worth, slices.MaxFunc(worth, rat.Rat.Cmp).Equal)
	}
	for i, v := range s.Nodes {
		if err := s.credit(ctx, s.mover, visit{v, 0, rat.Int(1)}); err != nil {
			return false, err
		}
		for _, own := range slices.Backward(s.sets) {
			s.worth[own.sequence] = s.worth[own.sequence].Add(s.worthOfMoves(own.set)[moves[own.set]])
		}
		now[i] = now[i].Sub(s.worth[0])
	}
	s.losses = append(s.losses, now)
	return true, nil
}

// lastMoveConditions returns what each other move loses at each node, leaving
// out those that never gain; or nil if the mover moves again.
func (s *supporter) lastMoveConditions() (conditions [][]rat.Rat) {
	if len(s.sets) > 1 { // as the latest best reply met them
		return nil
	}
	for move := range s.t.NumMoves(s.Set) {
		losses := make([]rat.Rat, len(s.Nodes))
		for i, v := range s.Nodes {
			losses[i] = s.Payoff(v, s.mover).Sub(s.Payoff(s.t.Child(v, move), s.mover))
		}
		if slices.MinFunc(losses, rat.Rat.Cmp).Sign() < 0 {
			conditions = append(conditions, losses)
		}
	}
	return conditions
}
