package play

import (
	"context"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/explain"
	"github.com/zermelo-solver/zermelo/internal/whole"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

// seen returns what the plays to all nodes of the mover's information set have in common. With
// perfect recall they share the mover's own moves, so they are compared between those.
func (n treeNode) seen() (steps []explain.Step) {
	var common [][]explain.Step
	for i, v := range n.alike() {
		stretches := n.game.stretches(v)
		if i == 0 {
			common = stretches
		}
		for j := range common {
			common[j] = agreed(common[j], stretches[j])
		}
	}
	return slices.Concat(common...)
}

// stretches cuts the play up to v before and after each move of the player at v.
func (g *treeGame) stretches(v tree.Node) [][]explain.Step {
	player := g.t.Mover(g.t.SetOf(v))
	var path []explain.Step
	for v != tree.Root {
		parent, _ := g.t.Parent(v)
		path, v = append(path, explain.Step{Player: int(g.t.Mover(g.t.SetOf(parent))), Move: g.t.LastMove(v)}), parent
	}
	stretches := [][]explain.Step{nil}
	for _, step := range slices.Backward(path) {
		if last := len(stretches) - 1; step.Player == int(player) {
			stretches = append(stretches, []explain.Step{step}, nil)
		} else {
			stretches[last] = append(stretches[last], step)
		}
	}
	return stretches
}

// agreed blanks what differs between two stretches. If even their movers differ, it keeps
// their common start and end, with one step by nobody in place of the rest.
func agreed(a, b []explain.Step) []explain.Step {
	sameMover := func(x, y explain.Step) bool { return x.Player == y.Player }
	merged := func(a, b []explain.Step) []explain.Step {
		steps := slices.Clone(a)
		for i := range steps {
			if a[i].Move != b[i].Move {
				steps[i].Move = ""
			}
		}
		return steps
	}
	if slices.EqualFunc(a, b, sameMover) {
		return merged(a, b)
	}
	head, tail, shorter := 0, 0, min(len(a), len(b))
	for head < shorter && sameMover(a[head], b[head]) {
		head++
	}
	for head+tail < shorter && sameMover(a[len(a)-1-tail], b[len(b)-1-tail]) {
		tail++
	}
	return slices.Concat(merged(a[:head], b[:head]), []explain.Step{{Player: explain.Nobody}}, merged(a[len(a)-tail:], b[len(b)-tail:]))
}

// reach returns the probability of the moves to v that the player at v makes, or else of all the others.
func (g *treeGame) reach(v tree.Node, own bool) rat.Rat {
	player, product := g.t.Mover(g.t.SetOf(v)), rat.Int(1)
	for v != tree.Root {
		parent, move := g.t.Parent(v)
		if s := g.t.SetOf(parent); (g.t.Mover(s) == player) == own {
			product = product.Mul(g.values.Profile.Probability(s, move))
		}
		v = parent
	}
	return product
}

// beliefs follows Bayes' rule, or is even where the others have left the equilibrium.
func (g *treeGame) beliefs(nodes []tree.Node) []rat.Rat {
	weights := make([]rat.Rat, len(nodes))
	for i, v := range nodes {
		weights[i] = g.reach(v, false)
	}
	if whole.Total(weights).IsZero() {
		weights = slices.Repeat([]rat.Rat{rat.Int(1)}, len(nodes))
	}
	return whole.Shares(weights)
}

// expectations returns what each move at an information set brings its player, who goes on
// with best replies while the others keep to the equilibrium.
func (g *treeGame) expectations(ctx context.Context, nodes []tree.Node) ([]rat.Rat, error) {
	// An account is an information set of the player's, with what each move there earns.
	type account struct {
		earned []rat.Rat
		above  *rat.Rat // of the player's last move before the set
	}
	type visit struct {
		v      tree.Node
		weight rat.Rat
		credit *rat.Rat
	}
	t, player := g.t, g.t.Mover(g.t.SetOf(nodes[0]))
	var pending []visit
	for i, belief := range g.beliefs(nodes) {
		pending = append(pending, visit{v: nodes[i], weight: belief})
	}
	var accounts []account
	opened := map[tree.Set]int{}
	for len(pending) > 0 && ctx.Err() == nil {
		at := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch s := t.SetOf(at.v); {
		case at.weight.IsZero():
		case s == tree.NoSet:
			*at.credit = at.credit.Add(at.weight.Mul(g.values.Payoff(at.v, player)))
		case t.Mover(s) == player:
			if !has(opened, s) {
				opened[s], accounts = len(accounts), append(accounts, account{make([]rat.Rat, t.NumMoves(s)), at.credit})
			}
			for move, child := range t.Children(at.v) {
				pending = append(pending, visit{child, at.weight, &accounts[opened[s]].earned[move]})
			}
		default:
			for move, child := range t.Children(at.v) {
				pending = append(pending, visit{child, at.weight.Mul(g.values.Profile.Probability(s, move)), at.credit})
			}
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	for _, a := range slices.Backward(accounts[1:]) {
		*a.above = a.above.Add(slices.MaxFunc(a.earned, rat.Rat.Cmp))
	}
	return accounts[0].earned, nil
}
