package explain

import (
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// ChessCaveat says where the rules differ from the game as people play it.
const ChessCaveat = "There is no fifty-move rule, and endless play is a draw."

// ChessEnding is a whole ending of chess.
type ChessEnding struct {
	Finding
	Title string
	// MateIn is 0 if White never wins. Otherwise Example and Picture show that mate.
	MateIn  int
	Example string
	Picture []string
}

// Document gives the longest mate, and the counts.
func (e *ChessEnding) Document() *report.Document {
	d := &report.Document{Title: e.Title}
	if e.MateIn == 0 {
		d.Add("", report.Facts{{Label: "Longest mate", Value: "none, since White never wins"}})
	} else {
		d.Add("", report.Facts{
			{Label: "Longest mate", Value: "White mates in " + words.Count(e.MateIn, "move")},
			{Label: "From", Value: e.Example},
		}, report.Lines(e.Picture))
	}
	d.Add("", report.Paragraph(e.level()+" "+ChessCaveat))
	e.addPositions(d)
	return d
}

// ChessEndingInfo describes an ending.
func ChessEndingInfo(title string) *report.Document {
	d := &report.Document{Title: title}
	d.Add("", report.Facts{{Label: "Kind", Value: "every legal position with these men; White has those named first"}}, report.Paragraph(ChessCaveat))
	return d
}
