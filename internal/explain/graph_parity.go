package explain

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/parity"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// Parity tells the solution of a parity or Büchi game.
func (e *Graph) Parity(s *parity.Solution) *report.Document {
	detail := column{"Priority", e.priority}
	if e.g.Aim() == graph.Buchi {
		detail = column{"Target", func(v graph.Vertex) string { return words.If(e.g.Marked(v), "yes", "") }}
	}
	facts := append(e.outcome(&s.Solution), e.aim())
	if s.Explanation == nil && e.g.NumVertices() > parity.MostExplained {
		facts = append(facts, report.Fact{Label: "Decided by", Value: deciders(s, e.g.NumVertices())})
	}
	d := e.solution(&s.Solution, facts, detail, "A winner who always makes these moves stays where that player wins, and beats every reply.")
	switch {
	case s.Explanation != nil:
		d.Add("Steps", e.explanation(s.Explanation)...)
	case e.Steps && e.g.NumVertices() <= parity.MostExplained:
		d.Add("Steps", report.Paragraph("The steps are those of Zielonka's algorithm; leave out --method to see them."))
	case e.Steps:
		d.Add("Steps", paragraph("The steps are those of Zielonka's algorithm, and are shown for games of up to %d vertices.", parity.MostExplained))
	}
	return d
}

func (e *Graph) priority(v graph.Vertex) string { return strconv.FormatUint(e.g.Priority(v), 10) }

func deciders(s *parity.Solution, vertices int) string {
	var shares []string
	for _, method := range slices.Sorted(maps.Keys(s.Finished)) {
		shares = append(shares, fmt.Sprintf("%s (%s)", method, words.Number(s.Finished[method])))
		vertices -= s.Finished[method]
	}
	if vertices > 0 {
		shares = append(shares, "preprocessing and attractors"+words.If(shares == nil, "", " ("+words.Number(vertices)+")"))
	}
	return strings.Join(shares, "; ")
}

func (e *Graph) explanation(x *parity.Explanation) (blocks []report.Block) {
	blocks = append(blocks, report.Paragraph("A player's attractor of a set is where that player can force a visit to it. "+
		"What an attractor leaves is again a game."))
	for p, won := range x.Stranding {
		if won != nil {
			blocks = append(blocks, paragraph("%s wins %s by forcing play to where %s cannot move. Take that away.", e.players[p], e.set(won), e.players[1-p]))
		}
	}
	switch {
	case x.Steps == nil:
	case e.g.Aim() == graph.Buchi:
		blocks = append(blocks, e.rounds(x.Steps))
	default:
		blocks = append(blocks, e.calls(x.Steps))
	}
	if x.Cut {
		blocks = append(blocks, report.Paragraph("There are more steps; --limit shows them."))
	}
	return blocks
}

// calls tells Zielonka's algorithm, with each call's steps under it.
func (e *Graph) calls(steps []parity.Step) (outline report.Nested) {
	for i, step := range steps {
		us, them := e.players[step.Player], e.players[step.Player.Opponent()]
		var text string
		switch {
		case step.Kind == parity.Descend:
			text = fmt.Sprintf("The %s priority is %s, at %s. %s's attractor of that is %s", e.deciding(), e.priority(step.Seeds[0]),
				e.set(step.Seeds), us, words.If(len(step.Rest) == 0, "all of ", "")+e.set(step.Set))
			text += words.If(len(step.Rest) == 0, ".", ". Solve the rest, "+e.set(step.Rest)+":")
		case step.Kind == parity.TakeAway:
			text = fmt.Sprintf("In the rest %s won %s, and so wins the attractor of that, %s. ", us, e.set(step.Seeds), e.set(step.Set))
			text += words.If(len(step.Rest) == 0, "Nothing is left.", "Take that away, and start again on "+e.set(step.Rest)+".")
		case steps[i-1].Kind == parity.Descend:
			outline[len(outline)-1].Text += fmt.Sprintf(" So %s can return to that priority for ever, and wins there.", us)
			continue
		case len(step.Rest) == 0:
			text = fmt.Sprintf("In the rest %s won nothing, so %s wins all of %s.", them, us, e.set(step.Set))
		default:
			text = fmt.Sprintf("In the rest %s won %s, and can attract nothing more to it. So %s wins the other vertices, %s.",
				them, e.set(step.Rest), us, e.set(step.Set))
		}
		outline = append(outline, report.Item{Depth: step.Depth, Text: text})
	}
	return outline
}

// rounds tells the same algorithm on a Büchi game, where an inner call has no targets.
func (e *Graph) rounds(steps []parity.Step) report.List {
	us, them, list := e.players[0], e.players[1], report.List{First: 1}
	for _, step := range steps {
		var text string
		switch {
		case step.Depth > 0, step.Kind == parity.Keep && step.Player == graph.Second:
		case step.Kind == parity.Descend && step.Player == graph.Second:
			list.Items = append(list.Items, fmt.Sprintf("There is no target in %s, so %s wins there.", e.set(step.Set), them))
		case step.Kind == parity.Descend:
			list.Items = append(list.Items, fmt.Sprintf("%s's attractor of the targets %s is %s.", us, e.set(step.Seeds), e.set(step.Set)))
			text = words.If(len(step.Rest) == 0, "", fmt.Sprintf(" In %s, %s can keep away from them for ever, and wins.", e.set(step.Rest), them))
		case step.Kind == parity.Keep:
			text = words.If(len(step.Rest) == 0, "", fmt.Sprintf(" %s can attract nothing more to that.", them)) +
				fmt.Sprintf(" So after each visit %s can force another, and wins %s.", us, e.set(step.Set))
		default:
			text = fmt.Sprintf(" So %s wins the attractor of that too, %s. ", them, e.set(step.Set)) +
				words.If(len(step.Rest) == 0, "Nothing is left.", "Take that away.")
		}
		list.Items[len(list.Items)-1] += text
	}
	return list
}
