package explain

import (
	"math/big"
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// Finding is who wins a position in which two players move in turn, and how.
type Finding struct {
	Outcome game.Outcome
	Ended   bool
	// Strong says that best play is known from every position that can arise.
	Strong bool
	// Sided says that the players have sides of their own, as on a board.
	Sided bool
	Custom
	Grundy *big.Int

	Moves    []Move
	AllMoves bool
	// MoreBy is the flag that would give the other moves.
	MoreBy string

	// Timed says that Plies was asked for.
	Timed bool
	Plies int
	Tally *oracle.Tally
	// List has the first of the NumListed positions whose outcome is Listed, if it is not nil.
	List      []string
	NumListed int
	Listed    game.Outcome
}

// Move is a move's name, and the position that it leads to unless that is huge.
type Move struct{ Name, To string }

const playerToMove = "the player to move"

func outcomeFor(outcome game.Outcome, mover string) string {
	return "a " + outcome.String() + " for " + mover + [...]string{" (a P-position)", "", " (an N-position)"}[outcome-game.Loss]
}

func (f *Finding) length(plies int) string {
	return words.Count(plies, words.If(f.Chess, "half-move", "move"))
}

// addResult says who wins, and by which moves.
func (f *Finding) addResult(d *report.Document, mover string) {
	facts := report.Facts{{Label: "Outcome", Value: outcomeFor(f.Outcome, mover)}}
	if f.Sided {
		facts[0].Value = "a " + f.Outcome.String() + " for " + mover
	}
	if f.Grundy != nil {
		facts = append(facts, report.Fact{Label: "Grundy value", Value: f.Grundy.String()})
	}
	if f.Timed && f.Outcome != game.Draw {
		mate := words.If(f.Chess && f.Plies > 0, " (mate in "+words.Number((f.Plies+1)/2)+")", "")
		facts = append(facts, report.Fact{Label: "Lasts", Value: f.length(f.Plies) + mate + ", if the winner hurries and the loser stalls"})
	}
	if f.Ended {
		inChess := words.If(f.Outcome == game.Draw, "it is stalemate", "it is mate")
		d.Add("", facts, paragraph("There is no move: %s.", words.If(f.Chess, inChess, "the game is over")))
		return
	}
	d.Add("", facts)
	if len(f.Moves) == 0 {
		return
	}
	heading := words.If(f.Outcome == game.Win, "Winning move", "Drawing move") + words.If(len(f.Moves) > 1, "s", "")
	blocks := []report.Block{f.moveBlock()}
	if !f.AllMoves {
		cut := "The list is not complete; " + f.MoreBy + " shows more."
		blocks = append(blocks, report.Paragraph(words.If(f.MoreBy == "--all", "--all shows any others.", cut)))
	}
	d.Add(heading, blocks...)
}

// moveBlock leaves out a board's positions, which as names are no help to people.
func (f *Finding) moveBlock() report.Block {
	if !f.Sided {
		return moveTable(f.Moves)
	}
	names := make([]string, len(f.Moves))
	for i, m := range f.Moves {
		names[i] = m.Name
	}
	return report.Paragraph(strings.Join(names, ", "))
}

func moveTable(moves []Move) report.Block {
	const longest = 200
	var lines report.Lines
	table := report.Table{Header: []string{"Move", "Leaves"}}
	for _, m := range moves {
		switch {
		case m.To == m.Name:
			lines = append(lines, "to "+m.Name)
		case m.To == "" || len(m.To) > longest:
			lines = append(lines, m.Name)
		}
		table.Rows = append(table.Rows, []string{m.Name, m.To})
	}
	if len(lines) == len(moves) {
		return lines
	}
	return table
}

// level says how much has been solved. Courses differ on the names.
func (f *Finding) level() string {
	return words.If(f.Strong, "This solves the game strongly: it gives best play from every position that can arise.",
		"This solves the game weakly: it gives best play from here, but not from every position that can arise.")
}

// addPositions counts and lists the positions that play can reach.
func (f *Finding) addPositions(d *report.Document) {
	if t := f.Tally; t != nil {
		d.Add(words.If(f.Chess, "Legal positions, for the player to move", "Positions that play can reach"), report.Facts{
			{Label: "In all", Value: words.Number(t.Positions())},
			{Label: "Wins", Value: words.Number(t.Wins)},
			{Label: "Losses", Value: words.Number(t.Losses)},
			{Label: "Draws", Value: words.Number(t.Draws)},
			{Label: "Longest", Value: f.length(t.Longest) + " of best play"},
		})
	}
	if f.List == nil {
		return
	}
	heading := [...]string{"Losses (P-positions)", "Draws", "Wins (N-positions)"}[f.Listed-game.Loss]
	blocks := more(len(f.List), f.NumListed, "position")
	if len(f.List) > 0 {
		blocks = slices.Insert(blocks, 0, report.Block(report.Lines(f.List)))
	} else if f.NumListed == 0 {
		blocks = []report.Block{report.Paragraph("Play reaches none.")}
	}
	d.Add(heading, blocks...)
}

func lastMove(misere bool) string {
	return words.If(misere, "misère: a player who cannot move wins", "normal: a player who cannot move loses")
}
