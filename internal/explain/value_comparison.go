package explain

import (
	"fmt"
	"strconv"

	"github.com/zermelo-solver/zermelo/internal/expression"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/calculator"
	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
)

// relations words how two games stand, and says who then wins their difference.
var relations = map[expression.Relation]struct {
	phrase  string
	outcome partisan.Outcome
}{
	expression.Equal:    {"equal to", partisan.PreviousWins},
	expression.Less:     {"less than", partisan.RightWins},
	expression.Greater:  {"greater than", partisan.LeftWins},
	expression.Confused: {"confused with", partisan.NextWins},
}

// Comparison says whether a comparison is true, and how the games do stand. The
// trace may be nil.
func Comparison(c calculator.Comparison, trace *calculator.Trace) *report.Document {
	relation := relations[c.Relation]
	d := &report.Document{}
	d.Add("", report.Facts{
		{Label: "Result", Value: strconv.FormatBool(c.Holds)},
		{Label: "In fact", Value: c.X + " " + string(c.Relation) + " " + c.Y},
	}, paragraph("The first game is %s the second: in their difference, %s.", relation.phrase, winners[relation.outcome]))
	if trace == nil {
		return d
	}
	if c.Difference == "" {
		d.Add("Steps", append(simplification(trace), report.Paragraph("The difference is too large to work out."))...)
		return d
	}
	conclusion := "The difference is " + c.Difference + "."
	for side, move := range c.WinningMoves {
		player := partisan.Side(side)
		switch loser := [...]partisan.Outcome{partisan.Left: partisan.RightWins, partisan.Right: partisan.LeftWins}[side]; {
		case move != "":
			conclusion += fmt.Sprintf(" Moving first, %s wins by going to %s.", player, move)
		case relation.outcome == loser || relation.outcome == partisan.PreviousWins:
			conclusion += fmt.Sprintf(" Moving first, %s has no winning move.", player)
		}
	}
	d.Add("Steps", append(simplification(trace), report.Paragraph(conclusion))...)
	return d
}
