package explain

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/movegraph"
	"github.com/zermelo-solver/zermelo/internal/proof"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/plain"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// Labelled words a game whose positions all have their labels.
type Labelled struct {
	*plain.Labels
	Name  func(movegraph.Vertex) string
	Limit int
}

// Graph is for a graph of moves. The Grundy values are nil in misère play.
func (e Labelled) Graph(g *movegraph.Graph, f *Finding, values []int32, steps bool) *report.Document {
	d := &report.Document{Title: g.Title}
	mover := playerToMove
	if len(g.Players) > 0 {
		mover = words.Clip(g.Players[0]) + ", who moves"
	}
	f.addResult(d, mover+" at "+words.Quote(g.Names[g.Start]))
	rules := paragraph("A vertex without moves is a %s. One with a move to a loss is a win (N), "+
		"and one whose moves all lead to wins is a loss (P).%s %s",
		words.If(g.Misere, "win, since play is misère", "loss"),
		words.If(slices.Contains(e.Outcomes, game.Draw), " The rest are draws, where play goes on for ever.", ""), f.level())
	d.Add("Vertices", slices.Concat([]report.Block{rules}, e.vertices(values))...)
	if steps {
		d.Add("Steps", e.steps()...)
		d.Add("Grundy values", e.mexSteps(values)...)
	}
	f.addPositions(d)
	return d
}

func (e Labelled) vertices(values []int32) []report.Block {
	table := report.Table{Header: []string{"Vertex", "Outcome", "Moves to the end", "Grundy value", "Best moves"}}
	for v := range movegraph.Vertex(min(len(e.Outcomes), e.Limit)) {
		row := []string{words.Clip(e.Name(v)), [...]string{"loss (P)", "draw", "win (N)"}[e.Outcomes[v]-game.Loss], "", "", e.some(e.Best(v))}
		if e.Outcomes[v] != game.Draw {
			row[2] = words.Number(int(e.Plies[v]))
		}
		if values != nil && values[v] != plain.NoValue {
			row[3] = strconv.Itoa(int(values[v]))
		}
		table.Rows = append(table.Rows, row)
	}
	blocks := more(len(table.Rows), len(e.Outcomes), "vertex")
	if values == nil {
		table = withoutColumn(table, 3)
	} else if slices.Contains(values, plain.NoValue) {
		blocks = append(blocks, report.Paragraph("A vertex from which play can reach a cycle gets no Grundy value."))
	}
	return slices.Insert(blocks, 0, report.Block(table))
}

func withoutColumn(t report.Table, column int) report.Table {
	t.Header = slices.Delete(t.Header, column, column+1)
	for i, row := range t.Rows {
		t.Rows[i] = slices.Delete(row, column, column+1)
	}
	return t
}

// some names the first few vertices.
func (e Labelled) some(vertices []movegraph.Vertex) string {
	return few(len(vertices), ", ", func(i int) string { return words.Clip(e.Name(vertices[i])) })
}

// few joins the first of n items.
func few(n int, separator string, item func(int) string) string {
	const most = 8
	items := make([]string, min(n, most))
	for i := range items {
		items[i] = item(i)
	}
	return strings.Join(items, separator) + words.If(n > most, separator+"…", "")
}

// steps applies the three rules, from the end of the game backwards.
func (e Labelled) steps() []report.Block {
	order := make([]movegraph.Vertex, len(e.Outcomes))
	for v := range order {
		order[v] = movegraph.Vertex(v)
	}
	when := func(v movegraph.Vertex) int32 {
		if e.Outcomes[v] == game.Draw {
			return math.MaxInt32
		}
		return e.Plies[v]
	}
	slices.SortStableFunc(order, func(v, w movegraph.Vertex) int { return cmp.Compare(when(v), when(w)) })
	list := report.List{First: 1}
	for _, v := range first(order, e.Limit) {
		list.Items = append(list.Items, words.Quote(e.Name(v))+" is a "+e.Outcomes[v].String()+": "+e.reason(v)+".")
	}
	return slices.Insert(more(len(list.Items), len(order), "step"), 0, report.Block(list))
}

func (e Labelled) reason(v movegraph.Vertex) string {
	switch moves := e.Moves.From(v); {
	case len(moves) == 0:
		return "play ends there"
	case e.Outcomes[v] == game.Loss:
		return "every move leads to a win for the opponent (" + e.some(moves) + ")"
	case e.Outcomes[v] == game.Win:
		return "the move to " + words.Quote(e.Name(e.Best(v)[0])) + " leaves the opponent a loss"
	}
	return "no move leads to a loss, and the move to " + words.Quote(e.Name(e.Best(v)[0])) + " leads to no win"
}

const mexRule = "A Grundy value is the least number from 0 up that no move leads to: the mex of the values one move away."

func (e Labelled) mexSteps(values []int32) []report.Block {
	order := e.Moves.EndsFirst()
	if values == nil || len(order) == 0 {
		return nil
	}
	table := report.Table{Header: []string{"Vertex", "Moves to", "Their values", "Mex"}}
	for _, v := range first(order, e.Limit) {
		moves := e.Moves.From(v)
		theirs := few(len(moves), ", ", func(i int) string { return strconv.Itoa(int(values[moves[i]])) })
		table.Rows = append(table.Rows, []string{words.Clip(e.Name(v)), e.some(moves), theirs, strconv.Itoa(int(values[v]))})
	}
	return slices.Concat([]report.Block{report.Paragraph(mexRule), table}, more(len(table.Rows), len(order), "vertex"))
}

// GraphInfo describes a graph of moves, and one of its cycles if it has any.
func GraphInfo(g *movegraph.Graph, cycle []movegraph.Vertex) *report.Document {
	d := (&cast{title: g.Title}).described(g.Comment)
	cycles := "none"
	if cycle != nil {
		cycles = "such as " + words.Path(g.Named(slices.Concat(cycle, cycle[:1])))
	}
	d.Add("", report.Facts{
		{Label: "Kind", Value: "a graph of moves, " + words.If(g.Impartial(), "impartial", "with Left's and Right's arrows")},
		{Label: "Size", Value: words.Count(len(g.Names), "vertex") + " and " + words.Count(g.Moves.NumArrows(), "arrow")},
		{Label: "Start", Value: words.Clip(g.Names[g.Start])},
		{Label: "Play", Value: lastMove(g.Misere)},
		{Label: "Cycles", Value: cycles},
	})
	return d
}

// GraphProof says whether a labelling holds.
func GraphProof(g *movegraph.Graph, v proof.Verdict) *report.Document {
	return (&cast{title: g.Title}).proof(v, words.If(v.Vertex == "", "", "at "+words.Quote(v.Vertex)), false,
		paragraph("At %s, the label obeys the three rules of P- and N-positions, and the ranks fall along the winner's play. "+
			"So this is the outcome for the player to move at %s.", words.Count(len(g.Names), "vertex"), words.Quote(g.Names[g.Start])))
}
