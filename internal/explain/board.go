package explain

import (
	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/proof"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// Board is a position of a game that is given by its rules.
type Board struct {
	Title   string
	Picture []string
	// Mover is empty if the players have no names.
	Mover string
	Custom
}

// Custom is what the wording must know of a game.
type Custom struct {
	// Chess counts moves in pairs, and has names for its endings.
	Chess   bool
	NoDraws bool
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
	Steps           *Exchanges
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
	if b.Chess {
		d.Add("", report.Paragraph(ChessCaveat))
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
	if a.Solved {
		d.Add("", report.Facts{{Label: "Method", Value: a.Method}})
	}
	d.Add("", report.Paragraph(a.level()))
	b.addCaveat(d)
	if a.Steps != nil {
		a.Steps.add(d, &a.Finding, a.Limit)
	}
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
		return a.Finding.level()
	case a.AtLeast == a.AtMost:
		return "This solves the game ultra-weakly (some say weakly): it says who wins, but no winning move is known."
	}
	return "The game is determined (some say very weakly solved): by Zermelo's theorem one player can force a win" +
		words.If(a.NoDraws, "", ", or both can force a draw") + ". This answer does not say which."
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
