package proof

import (
	"context"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

// Behaviour is a line of the proof for a tree with hidden information: the
// probability of each move at the information set of a node.
type Behaviour struct {
	Node          int       `json:"node"`
	Probabilities []rat.Rat `json:"probabilities"`
}

// checkHidden checks that the lines form a subgame-perfect profile. That is so
// if, in each subgame, no player gains by changing moves outside the smaller ones.
func checkHidden(ctx context.Context, t *tree.Tree, text source.Text) (Verdict, error) {
	if forgetful, ok := t.PerfectRecall(); !ok {
		return failure(forgetful, "the mover here forgets, and this kind of proof needs perfect recall"), nil
	}
	c := &hiddenChecker{t, make([][]rat.Rat, t.NumSets()), make([]Claim, t.NumNodes()), map[tree.Node]bool{}}
	verdict, err := readLines(ctx, text, Behaviour{Node: -1}, c.record)
	if err != nil || verdict.Reason != "" {
		return verdict, err
	}
	for s := range t.Decisions() {
		if c.moves[s] == nil {
			return failure(t.FirstNode(s), "the proof has no line for this information set"), nil
		}
	}
	if err := c.evaluate(ctx); err != nil {
		return Verdict{}, err
	}
	for _, root := range slices.Backward(t.Subgames()) {
		for p := range tree.Player(t.NumPlayers()) {
			best, err := c.bestReply(ctx, root, p)
			if now := c.values[root].Payoffs[p]; err != nil || best.Cmp(now) > 0 {
				return failure(root, "in the subgame from here %s can get %s, and gets only %s by the proof's moves",
					words.Clip(t.PlayerName(p)), words.Clip(best.String()), words.Clip(now.String())), err
			}
		}
		c.checked[root] = true
	}
	if t.Ranked() {
		c.values[tree.Root].Payoffs = nil
	}
	return verdict.against(c.values[tree.Root]), nil
}

type hiddenChecker struct {
	t       *tree.Tree
	moves   [][]rat.Rat // by set
	values  []Claim     // by node
	checked map[tree.Node]bool
}

func (c *hiddenChecker) record(b Behaviour, at int) Verdict {
	t, v := c.t, tree.Node(b.Node)
	if b.Node < 0 || b.Node >= t.NumNodes() || t.IsLeaf(v) || t.Mover(t.SetOf(v)) == tree.Chance {
		return failure(tree.Root, "line %d names no node where a player moves", at)
	}
	switch s := t.SetOf(v); {
	case c.moves[s] != nil:
		return failure(v, "the proof has two lines for one information set")
	case !isDraw(b.Probabilities, t.NumMoves(s)):
		return failure(v, "the numbers are not a probability for each move")
	case t.Ranked() && !slices.ContainsFunc(b.Probabilities, rat.Int(1).Equal):
		return failure(v, "the proof mixes moves, and rankings are not enough to judge a gamble")
	}
	c.moves[t.SetOf(v)] = b.Probabilities
	return Verdict{}
}

func (c *hiddenChecker) probability(v tree.Node, move int) rat.Rat {
	if s := c.t.SetOf(v); c.t.Mover(s) == tree.Chance {
		return c.t.Probability(s, move)
	}
	return c.moves[c.t.SetOf(v)][move]
}

func (c *hiddenChecker) evaluate(ctx context.Context) error {
	t := c.t
	for v := tree.Node(t.NumNodes() - 1); v >= tree.Root && ctx.Err() == nil; v-- { // children first
		own := Claim{Payoffs: t.Payoffs(v)}
		if !t.IsLeaf(v) {
			clear(own.Payoffs)
		} else if t.Ranked() {
			own.Outcome = t.OutcomeName(t.OutcomeAt(v))
		}
		for move, child := range t.Children(v) {
			if c.probability(v, move).IsZero() {
				continue
			}
			own.Outcome = c.values[child].Outcome
			for p, payoff := range c.values[child].Payoffs {
				own.Payoffs[p] = own.Payoffs[p].Add(c.probability(v, move).Mul(payoff))
				if own.Payoffs[p].TooLong() {
					return fault.TooLong("an expected payoff")
				}
			}
		}
		c.values[v] = own
	}
	return ctx.Err()
}

// bestReply returns the most that p gets from root by changing moves outside the
// subgames already checked. With perfect recall, p's last own move before a set
// is the same at all its nodes. So each move is worth what it collects before p
// moves again, plus the best move at each set that comes next.
func (c *hiddenChecker) bestReply(ctx context.Context, root tree.Node, p tree.Player) (rat.Rat, error) {
	type visit struct {
		node  tree.Node
		reach rat.Rat  // by the others' moves
		last  *rat.Rat // the worth of p's last move
	}
	var total rat.Rat
	var met []visit // one for each of p's sets, after those that lead to it
	t, worth := c.t, map[tree.Set][]rat.Rat{}
	for pending := []visit{{root, rat.Int(1), &total}}; len(pending) > 0; {
		at := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch {
		case ctx.Err() != nil:
			return total, ctx.Err()
		case at.reach.TooLong() || at.last.TooLong():
			return total, fault.TooLong("the expected payoff of a reply")
		case t.IsLeaf(at.node) || c.checked[at.node]:
			*at.last = at.last.Add(at.reach.Mul(c.values[at.node].Payoffs[p]))
			continue
		}
		s := t.SetOf(at.node)
		if t.Mover(s) == p && worth[s] == nil {
			worth[s], met = make([]rat.Rat, t.NumMoves(s)), append(met, at)
		}
		for move, child := range t.Children(at.node) {
			if t.Mover(s) == p {
				pending = append(pending, visit{child, at.reach, &worth[s][move]})
			} else {
				pending = append(pending, visit{child, at.reach.Mul(c.probability(at.node, move)), at.last})
			}
		}
	}
	for _, at := range slices.Backward(met) {
		*at.last = at.last.Add(slices.MaxFunc(worth[t.SetOf(at.node)], rat.Rat.Cmp))
	}
	return total, nil
}
