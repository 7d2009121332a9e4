package explain

import (
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/proof"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// Board is a position of a game that is given by its rules.
type Board struct {
	Title   string
	Picture []string
	// Mover is empty if the players have no names.
	Mover  string
	Caveat string
}

// Analysis is what has been found out about a board.
type Analysis struct {
	// Finding holds only if Solved.
	Finding
	Solved          bool
	AtLeast, AtMost game.Outcome
	Method          string
	Theory          *Theory
	Limit           int

	// Options and Line are the steps. End is the picture after a line that ends the game.
	Options    []Option
	StepsTimed bool
	Line, End  []string
}

// Option is a move, what it is worth to the player who makes it, and the best reply if
// the opponent can keep a win or a draw.
type Option struct {
	Move  string
	Value oracle.Value
	Reply string
}

func (b Board) document() *report.Document {
	d := &report.Document{Title: b.Title}
	d.Add("", report.Lines(b.Picture))
	return d
}

func (b Board) mover() string {
	if b.Mover == "" {
		return playerToMove
	}
	return words.Clip(b.Mover) + ", who moves"
}

func (b Board) addCaveat(d *report.Document) {
	if b.Caveat != "" {
		d.Add("", report.Paragraph(b.Caveat))
	}
}

// Info describes the position.
func (b Board) Info(players []string) *report.Document {
	d := b.document()
	facts := report.Facts{
		{Label: "Kind", Value: "a position of two players who move in turn"},
		{Label: "Players", Value: words.And(words.Clipped(players))},
	}
	if b.Mover != "" {
		facts = append(facts, report.Fact{Label: "To move", Value: words.Clip(b.Mover)})
	}
	d.Add("", facts)
	b.addCaveat(d)
	return d
}

// Solution says who wins and how, as far as that is known.
func (b Board) Solution(a *Analysis) *report.Document {
	d := b.document()
	switch {
	case a.Solved:
		a.addResult(d, b.mover())
	case a.AtLeast == a.AtMost:
		d.Add("", report.Facts{{Label: "Outcome", Value: "a " + a.AtLeast.String() + " for " + b.mover()}})
	default:
		d.Add("", report.Facts{{Label: "Outcome", Value: a.bounds(b.mover())}})
	}
	if t := a.Theory; t != nil && (!t.NoMove || !a.Solved) {
		d.Add(capital(t.Name), t.argument...)
	}
	d.Add("", report.Paragraph(a.level()))
	b.addCaveat(d)
	a.addSteps(d)
	a.addPositions(d)
	return d
}

func (a *Analysis) bounds(mover string) string {
	switch {
	case a.AtLeast == game.Draw:
		return "a win or a draw for " + mover
	case a.AtMost == game.Draw:
		return "a loss or a draw for " + mover
	}
	return "not known"
}

func (a *Analysis) level() string {
	switch {
	case a.Solved:
		return "The method is " + a.Method + ". " + a.Finding.level()
	case a.AtLeast == a.AtMost:
		return "This solves the game ultra-weakly (some say weakly): it says who wins, but no winning move is known."
	}
	return "The game is determined (some say very weakly solved): by Zermelo's theorem one player can force a win, " +
		"or both can force a draw. This answer does not say which."
}

func (a *Analysis) addSteps(d *report.Document) {
	if len(a.Options) == 0 {
		return
	}
	table := report.Table{Header: []string{"Move", "Leads to", "Best reply"}}
	for _, option := range first(a.Options, a.Limit) {
		worth := "a " + option.Value.Outcome().String()
		if a.StepsTimed && option.Value != oracle.Drawn {
			worth += " in " + words.Count(option.Value.Plies(), "move")
		}
		table.Rows = append(table.Rows, []string{words.Clip(option.Move), worth, words.Clip(option.Reply)})
	}
	d.Add("Steps", slices.Concat([]report.Block{
		report.Paragraph("A position is worth the best that any move leads to, for the player who makes it. " +
			"Where a move does not win, the reply shows why."),
		table,
	}, more(len(table.Rows), len(a.Options), "move"))...)
	if len(a.Line) == 0 {
		return
	}
	line := report.Paragraph(strings.Join(words.Clipped(a.Line), words.Then))
	if a.End == nil {
		d.Add("Best play", line, report.Paragraph("Play goes on; --limit shows more."))
		return
	}
	d.Add("Best play", line, report.Lines(a.End))
}

// Proof says whether the strategies of a proof hold.
func (b Board) Proof(v proof.Verdict) *report.Document {
	where := ""
	if v.Path != nil {
		where = words.Place(v.Path)
	}
	shown := words.If(v.Claim.Outcome == game.Draw.String(), "Neither player's strategy ever loses", "The winner's strategy always wins")
	return (&cast{title: b.Title}).proof(v, where, false,
		paragraph("%s against any reply, at the %s that play can then reach. So this is the outcome for %s.",
			shown, words.Count(v.Positions, "position"), b.mover()))
}
