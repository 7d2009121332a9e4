package explain

import (
	"maps"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/tree"
)

// Rules says how to read a picture.
func (e *Tree) Rules() []report.Block {
	if !e.t.Ranked() {
		return []report.Block{paragraph("At each end is what %s %s.", words.And(e.players), words.If(len(e.players) == 1, "gets", "get"))}
	}
	return []report.Block{report.Paragraph("At each end is the outcome. The players rank the outcomes so, the best first:"), e.rankings()}
}

func (e *Tree) rankings() (facts report.Facts) {
	t, named := e.t, map[string]tree.Outcome{}
	for v := range t.Leaves() {
		named[t.OutcomeName(t.OutcomeAt(v))] = t.OutcomeAt(v)
	}
	for p, player := range first(e.players, pictureLines) {
		worse := func(a, b string) int {
			return t.OutcomePayoff(named[b], tree.Player(p)).Cmp(t.OutcomePayoff(named[a], tree.Player(p)))
		}
		names := slices.Sorted(maps.Keys(named))
		slices.SortStableFunc(names, worse)
		facts = append(facts, report.Fact{Label: player, Value: few(len(names), " ", func(i int) string {
			if i == 0 {
				return words.Clip(names[0])
			}
			return words.If(worse(names[i-1], names[i]) == 0, "= ", "> ") + words.Clip(names[i])
		})})
	}
	return facts
}

// Picture draws what lies ahead of the nodes that a player cannot tell apart.
func (e *Tree) Picture(nodes []tree.Node) (blocks []report.Block) {
	const mostNodes = 6
	shown := first(nodes, mostNodes)
	if len(nodes) > 1 {
		tag := e.t.SetName(e.t.SetOf(nodes[0]))
		blocks = append(blocks, paragraph("%s%s cannot tell which of %s play is at:",
			e.mover(nodes[0]), words.If(tag == "", "", ", at ["+words.Clip(tag)+"],"), words.Count(len(nodes), "node")))
	}
	var lines report.Outline
	depth := e.levelsAhead(shown)
	for _, v := range shown {
		label := words.If(len(nodes) > 1, e.place(v)+": ", "") + e.node(v, depth == 0)
		lines = e.appendAhead(append(lines, report.Branch{Label: label, Strong: true}), v, 1, depth)
	}
	return append(append(blocks, lines), leftOut(len(nodes)-len(shown), "node")...)
}

// levelsAhead returns how many levels under some nodes fit a picture.
func (e *Tree) levelsAhead(level []tree.Node) (depth int) {
	for lines := len(level); len(level) > 0; depth++ {
		var next []tree.Node
		for _, v := range level {
			for _, child := range e.t.Children(v) {
				next, lines = append(next, child), lines+1
				if lines > pictureLines {
					return depth
				}
			}
		}
		level = next
	}
	return depth
}

func (e *Tree) appendAhead(lines report.Outline, v tree.Node, level, depth int) report.Outline {
	if level > depth {
		return lines
	}
	t, s := e.t, e.t.SetOf(v)
	for move, child := range t.Children(v) {
		branch := report.Branch{Depth: level, Label: e.move(s, move)}
		if t.Mover(s) == tree.Chance {
			branch.Label += " " + fraction(t.Probability(s, move))
		}
		switch {
		case !t.IsLeaf(child):
			branch.Label += ": " + e.node(child, level == depth)
		case t.Ranked():
			branch.Note = words.Clip(t.OutcomeName(t.OutcomeAt(child)))
		default:
			branch.Note = e.result(strategy.Result{Payoffs: t.Payoffs(child)})
		}
		lines = e.appendAhead(append(lines, branch), child, level+1, depth)
	}
	return lines
}
