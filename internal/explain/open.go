package explain

import (
	"slices"
	"strconv"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/winning"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// Open is a solved open game on the infinite binary tree.
type Open struct {
	// Graph has two edges from each vertex, for the bits 0 and 1 in that order.
	Graph    *graph.Graph
	Solution *winning.Solution
	// States is the size of the automaton.
	States int
	// Played has the bits that lead to the graph's start.
	Played string
	Limit  int
	// Steps adds the automaton, and Brief leaves out the strategy.
	Steps, Brief bool
}

// Document says who wins, and gives the winner's strategy.
func (e Open) Document() *report.Document {
	d := &report.Document{Title: words.Clip(e.Graph.Title())}
	start := e.Graph.Start()
	winner, rank := e.Solution.Winners[start], int(e.Solution.Ranks[start])
	name := e.Graph.Players()[winner]
	facts := report.Facts{{Label: "Winner", Value: name}}
	if e.Played != "" {
		d.Title += ", after " + words.Clip(e.Played)
	}
	var how string
	switch further := words.If(e.Played == "", "", "more "); {
	case rank == 0:
		how = words.If(e.Played == "", "The empty prefix matches, so First has won before any move.", "A prefix has matched, so First has won.")
	case e.settled(start):
		how = "No prefix can match, whatever is played."
	case winner == graph.First:
		how = "First can force a prefix to match within " + words.Count(rank, further+"bit") + "."
	default:
		how = "Second can keep every prefix from matching, for ever."
	}
	turn := words.If(e.Played == "", "First begins", words.If(len(e.Played)%2 == 0, "First", "Second")+" is next")
	d.Add("", facts, paragraph("The players pick bits in turn, and %s. %s", turn, how))
	if !e.Brief && !e.settled(start) {
		d.Add(name+"'s strategy", e.strategy(winner)...)
	}
	if e.Steps {
		d.Add("The automaton and its ranks", e.automaton()...)
	}
	return d
}

func (e Open) settled(v graph.Vertex) bool {
	return slices.Equal(e.Graph.Successors(v), []graph.Vertex{v, v})
}

// strategy lists the states that can come up when the winner follows it.
func (e Open) strategy(winner graph.Player) []report.Block {
	g := e.Graph
	table := report.Table{Header: []string{"Memory", "Play", "Next on 0", "Next on 1"}}
	var end string
	met := map[graph.Vertex]bool{g.Start(): true}
	for queue := []graph.Vertex{g.Start()}; len(queue) > 0; queue = queue[1:] {
		v := queue[0]
		if e.settled(v) {
			end = "At " + words.Quote(g.Name(v)) + " the game is won. "
			continue
		}
		play, next := "wait", []string{"-", "-"}
		chosen := slices.Index(g.Successors(v), e.Solution.Moves[v])
		for bit, w := range g.Successors(v) {
			if g.Owner(v) == winner {
				if bit != chosen {
					continue
				}
				play = strconv.Itoa(bit)
			}
			next[bit] = g.Name(w)
			if !met[w] {
				met[w], queue = true, append(queue, w)
			}
		}
		table.Rows = append(table.Rows, append([]string{g.Name(v), play}, next...))
	}
	return append([]report.Block{paragraph("Begin at the top row. Play its bit, or wait for %s's, and go to the row that the bit leads to. "+
		"%sEach row is named after the shortest play that leads to it.", g.Players()[winner.Opponent()], end)}, e.cut(table)...)
}

func (e Open) automaton() []report.Block {
	g := e.Graph
	table := report.Table{Header: []string{"Vertex", "To move", "Next on 0", "Next on 1", "Rank"}}
	for v := range graph.Vertex(g.NumVertices()) {
		next, rank := g.Successors(v), int(e.Solution.Ranks[v])
		table.Rows = append(table.Rows, []string{
			g.Name(v), words.If(e.settled(v), "-", g.Players()[g.Owner(v)]), g.Name(next[0]), g.Name(next[1]),
			words.If(rank == winning.NoRank, "none", words.Number(rank)),
		})
	}
	return append([]report.Block{paragraph("The least automaton that tells whether a prefix has matched has %s. "+
		"With whose turn it is, that makes %s. A match has rank 0. Elsewhere the rank is one more than the lower of the next two if "+
		"First is to move, and than the higher if Second is. First wins just where there is a rank.",
		words.Count(e.States, "state"), words.Count(g.NumVertices(), "vertex"))}, e.cut(table)...)
}

func (e Open) cut(table report.Table) []report.Block {
	total := len(table.Rows)
	table.Rows = first(table.Rows, e.Limit)
	return append([]report.Block{table}, more(len(table.Rows), total, "row")...)
}
