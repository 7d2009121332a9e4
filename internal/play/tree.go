package play

import (
	"context"
	"iter"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/explain"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

// Tree returns a tree of perfect recall, with the values of a subgame-perfect equilibrium.
func Tree(view *explain.Tree, values *strategy.Values) Game {
	t := values.Profile.Tree
	g := Game{Players: t.Players(), Title: view.Title(), Rules: view.Rules(), Hidden: !t.PerfectInformation()}
	g.Start = treeNode{&treeGame{t, view, values, g.Hidden}, tree.Root}
	for s := range t.Decisions() {
		g.Opener = int(t.Mover(s))
		break
	}
	return g
}

type treeGame struct {
	t      *tree.Tree
	view   *explain.Tree
	values *strategy.Values
	hidden bool
}

// treeNode goes only by the information set of v in all that it shows, so it gives away nothing of v itself.
type treeNode struct {
	game *treeGame
	v    tree.Node
}

func (n treeNode) set() tree.Set { return n.game.t.SetOf(n.v) }
func (n treeNode) mover() int    { return int(n.game.t.Mover(n.set())) }

// alike returns the nodes that the mover cannot tell apart.
func (n treeNode) alike() []tree.Node {
	t, s := n.game.t, n.set()
	if n.mover() == explain.Chance {
		return []tree.Node{n.v}
	}
	var nodes []tree.Node
	for v := t.FirstNode(s); len(nodes) < t.SetSize(s); v++ {
		if t.SetOf(v) == s {
			nodes = append(nodes, v)
		}
	}
	return nodes
}

func (n treeNode) picture() []report.Block {
	if n.game.t.IsLeaf(n.v) {
		return nil
	}
	return n.game.view.Picture(n.alike())
}

func (n treeNode) ending() *explain.Ending {
	if !n.game.t.IsLeaf(n.v) {
		return nil
	}
	return n.game.view.Ending(n.game.values.Result(n.v))
}

func (n treeNode) moves() iter.Seq[move] {
	t := n.game.t
	return indexed(t.NumMoves(n.set()),
		func(i int) string { return t.MoveName(n.set(), i) },
		func(i int) Position { return treeNode{n.game, t.Child(n.v, i)} })
}

// odds is the equilibrium's. After a player has left it, it may be no best reply, and then one takes its place.
func (n treeNode) odds(ctx context.Context) ([]rat.Rat, error) {
	g := n.game
	odds := make([]rat.Rat, g.t.NumMoves(n.set()))
	for i := range odds {
		odds[i] = g.values.Profile.Probability(n.set(), i)
	}
	if !g.hidden || n.mover() == explain.Chance || g.t.Ranked() || !g.reach(n.v, true).IsZero() {
		return odds, nil
	}
	payoffs, err := g.expectations(ctx, n.alike())
	if err != nil {
		return nil, err
	}
	best := slices.MaxFunc(payoffs, rat.Rat.Cmp)
	if rat.Dot(odds, payoffs).Equal(best) {
		return odds, nil
	}
	return certain(len(payoffs), slices.IndexFunc(payoffs, best.Equal)), nil
}

func (n treeNode) values(ctx context.Context) (worths []explain.Worth, err error) {
	g, nodes := n.game, n.alike()
	if g.hidden && !g.t.Ranked() {
		payoffs, err := g.expectations(ctx, nodes)
		for _, payoff := range payoffs {
			worths = append(worths, g.view.Payoff(payoff))
		}
		return worths, err
	}
	// Nobody mixes here, so the others' play leads to at most one of the nodes.
	believed := nodes[slices.IndexFunc(g.beliefs(nodes), func(p rat.Rat) bool { return !p.IsZero() })]
	for _, child := range g.t.Children(believed) {
		if g.t.Ranked() {
			worths = append(worths, explain.Worth{Result: g.values.Result(child).Name})
		} else {
			worths = append(worths, g.view.Payoff(g.values.Payoff(child, tree.Player(n.mover()))))
		}
	}
	return worths, nil
}
