package explain

import (
	"fmt"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/count"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

// Shape is the facts about a tree that take work to find.
type Shape struct {
	Strategies []count.Product
	// Sets are the players' information sets, player by player.
	Sets     []tree.Set
	Subgames int
	// Sum is what the payoffs always add up to, if ConstantSum.
	Sum         rat.Rat
	ConstantSum bool
	// Forgetful is a node whose mover forgets, unless PerfectRecall.
	Forgetful     tree.Node
	PerfectRecall bool
}

// Info says what kind of tree this is, and how large.
func (e *Tree) Info(shape Shape) *report.Document {
	t, d := e.t, e.described(e.t.Comment())
	d.Add("", report.Facts{
		{Label: "Kind", Value: "a tree of " + words.If(t.PerfectInformation(), "perfect", "imperfect") + " information, " +
			words.If(t.HasChance(), "with", "without") + " chance"},
		{Label: "Players", Value: words.Join(t.Players(), ", ")},
		{Label: "Payoffs", Value: e.payoffKind(t.Ranked(), shape.Sum, shape.ConstantSum) +
			words.If(t.HasInnerPayoffs(), "; some are paid at inner nodes", "")},
		{Label: "Nodes", Value: words.Number(t.NumNodes())},
		{Label: "Leaves", Value: words.Number(t.NumLeaves())},
		{Label: "Length", Value: words.Count(t.Length(), "move") + " in the longest play"},
		{Label: "Information sets", Value: words.Number(len(shape.Sets))},
		{Label: "Subgames", Value: words.Number(shape.Subgames) + words.If(shape.Subgames > 0, ", counting the whole game", "")},
		{Label: "Perfect recall", Value: e.recall(shape)},
	})
	var strategies report.Facts
	for p, product := range shape.Strategies {
		strategies = append(strategies, report.Fact{Label: e.player(tree.Player(p)), Value: strategyCount(product)})
	}
	d.Add("Pure strategies", strategies)
	d.Add("Information sets", e.sets(shape.Sets)...)
	return d
}

func (e *Tree) recall(shape Shape) string {
	if !shape.PerfectRecall {
		return "no: " + e.Forgets(shape.Forgetful)
	}
	return "yes"
}

// Forgets says how the mover at v forgets what they knew or did.
func (e *Tree) Forgets(v tree.Node) string {
	return fmt.Sprintf("%s cannot tell the node %s from the one %s, and so forgets an earlier move or what was known then",
		e.mover(v), e.place(e.t.FirstNode(e.t.SetOf(v))), e.place(v))
}

func strategyCount(product count.Product) string {
	n := product.Count()
	if n.Readable() {
		return n.String()
	}
	return product.String() + " (" + n.String() + ")"
}

func (e *Tree) sets(all []tree.Set) []report.Block {
	const nodesEach = 4
	t, shown := e.t, all[:min(len(all), e.limit)]
	if len(shown) == 0 {
		return nil
	}
	members := make(map[tree.Set][]tree.Node, len(shown))
	for _, s := range shown {
		members[s] = []tree.Node{t.FirstNode(s)}
	}
	for v := tree.Root; int(v) < t.NumNodes() && !t.PerfectInformation(); v++ {
		if nodes := members[t.SetOf(v)]; nodes != nil && len(nodes) < nodesEach && v != nodes[0] {
			members[t.SetOf(v)] = append(nodes, v)
		}
	}
	table := report.Table{Header: []string{"Player", "Where", "Moves"}}
	for _, s := range shown {
		name := e.player(t.Mover(s)) + words.If(t.SetName(s) != "", " ["+words.Clip(t.SetName(s))+"]", "")
		table.Rows = append(table.Rows, []string{name, e.place(members[s][0]), words.Or(words.Clipped(t.Moves(s)))})
		for _, v := range members[s][1:] {
			table.Rows = append(table.Rows, []string{"", "or " + e.place(v)})
		}
		if rest := t.SetSize(s) - nodesEach; rest > 0 {
			table.Rows = append(table.Rows, []string{"", "or at " + words.Count(rest, "more node")})
		}
	}
	return slices.Concat([]report.Block{table}, more(len(shown), len(all), "set"))
}
