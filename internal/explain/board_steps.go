package explain

import (
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// Exchanges is the top of the argument for a board's outcome.
type Exchanges struct {
	// Winning is the move after which the Options come, if the position is a win.
	Winning string
	Options []Option
	// Timed says that the values of the options have their plies.
	Timed bool
	// Line is best play, and End the picture after it if that ends the game.
	Line, End []string
}

// Option is a move, what it is worth to the player who makes it, and the best reply
// unless the move ends the game.
type Option struct {
	Move  string
	Value oracle.Value
	Reply string
}

func (e *Exchanges) add(d *report.Document, f *Finding, limit int) {
	lead := [...]string{
		"Every move loses, and the reply shows how.",
		"No move wins, as the reply shows, and some move does not lose.",
		"The move " + words.Quote(e.Winning) + words.If(len(e.Options) > 0, " wins, since every move of the opponent then loses.", " wins at once."),
	}[f.Outcome-game.Loss]
	blocks := []report.Block{report.Paragraph(lead)}
	if len(e.Options) > 0 {
		blocks = slices.Concat(blocks, []report.Block{e.table(f, limit)}, more(min(limit, len(e.Options)), len(e.Options), "move"))
	}
	d.Add("Steps", blocks...)
	if len(e.Line) == 0 {
		return
	}
	line := report.Paragraph(strings.Join(words.Clipped(e.Line), words.Then))
	if e.End == nil {
		d.Add("Best play", line, report.Paragraph("Play goes on; --limit shows more."))
		return
	}
	d.Add("Best play", line, report.Lines(e.End))
}

func (e *Exchanges) table(f *Finding, limit int) report.Table {
	table := report.Table{Header: []string{"Move", "Comes to", "Reply"}}
	for _, option := range first(e.Options, limit) {
		worth := "a " + option.Value.Outcome().String()
		if e.Timed && option.Value != oracle.Drawn {
			worth += " in " + f.length(option.Value.Plies())
		}
		table.Rows = append(table.Rows, []string{words.Clip(option.Move), worth, words.Clip(option.Reply)})
	}
	return table
}
