package explain

import (
	"strconv"

	"github.com/zermelo-solver/zermelo/internal/expression"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/calculator"
	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
	"github.com/zermelo-solver/zermelo/internal/words"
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
	if trace != nil {
		d.Add("Steps", append(simplification(trace), difference(c))...)
	}
	return d
}

// difference says how each side fares in the difference, moving first.
func difference(c calculator.Comparison) report.Paragraph {
	if c.Difference == "" {
		return "The difference is too large to work out."
	}
	loses := [...]bool{
		partisan.Left:  c.Relation == expression.Equal || c.Relation == expression.Less,
		partisan.Right: c.Relation == expression.Equal || c.Relation == expression.Greater,
	}
	var fates [2]string
	for side, move := range c.WinningMoves {
		fates[side] = words.If(loses[side], "loses", "wins") + words.If(move == "", "", " by going to "+move)
	}
	return paragraph("The difference is %s. Moving first in it, Left %s, and Right %s.", c.Difference, fates[partisan.Left], fates[partisan.Right])
}
