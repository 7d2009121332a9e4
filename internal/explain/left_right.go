package explain

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/heaps"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/calculator"
	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// LeftRight words the solution of a position in which Left and Right have different moves.
type LeftRight struct {
	Title   string
	Drawing []string
	Value
	// Grundy is nil unless the value is a nimber.
	Grundy *big.Int
	// Parts is for a sum, and Vertices for a graph.
	Parts, Vertices []NamedValue
	// Winning has each side's winning first moves.
	Winning    [2][]Move
	AllWinning bool
	// With a Trace, Options has what the first of each side's moves lead to.
	Trace      *calculator.Trace
	Options    [2][]NamedValue
	NumOptions int
	Limit      int
}

// NamedValue is what something is worth. A long canonical form is left empty.
type NamedValue struct{ Name, Canonical, Outcome string }

// Document gives the value, then the moves that win.
func (e *LeftRight) Document() *report.Document {
	d := drawn(e.Title, e.Drawing)
	AddValue(d, e.Value)
	if e.Grundy != nil && e.Grundy.Sign() > 0 {
		d.Add("", paragraph("It equals a Nim heap: its Grundy value is %s.", heaps.Brief(e.Grundy)))
	}
	d.Add("Parts", e.values("Game", e.Parts, "part")...)
	for side, moves := range e.Winning {
		if len(moves) > 0 {
			d.Add(partisan.Side(side).String()+"'s winning move"+words.If(len(moves) > 1, "s", ""), moveTable(moves))
		}
	}
	if !e.AllWinning && len(e.Winning[partisan.Left])+len(e.Winning[partisan.Right]) > 0 {
		d.Add("", report.Paragraph("The moves are not all listed; --limit shows more."))
	}
	d.Add("Vertices", e.values("Vertex", e.Vertices, "vertex")...)
	if e.Trace != nil {
		left, right := e.Options[partisan.Left], e.Options[partisan.Right]
		d.Add("Options", slices.Concat(e.values("Left's move", left, "move"), e.values("Right's move", right, "move"),
			more(len(left)+len(right), e.NumOptions, "move"))...)
		AddSimplification(d, e.Trace)
	}
	return d
}

func (e *LeftRight) values(heading string, all []NamedValue, noun string) []report.Block {
	if len(all) == 0 {
		return nil
	}
	table := report.Table{Header: []string{heading, "Outcome", "Value"}}
	for _, v := range first(all, e.Limit) {
		table.Rows = append(table.Rows, []string{words.Clip(v.Name), v.Outcome, cmp.Or(words.Clip(v.Canonical), "too long to show")})
	}
	return slices.Insert(more(len(table.Rows), len(all), noun), 0, report.Block(table))
}

func drawn(title string, drawing []string) *report.Document {
	d := &report.Document{Title: title}
	if len(drawing) > 0 {
		d.Add("", report.Lines(drawing))
	}
	return d
}

// LeftRightInfo describes such a position.
func LeftRightInfo(title string, drawing []string) *report.Document {
	d := drawn(title, drawing)
	d.Add("", report.Facts{{Label: "Kind", Value: "a position in which Left and Right have different moves"}, {Label: "Play", Value: lastMove(false)}})
	return d
}
