package explain

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
)

// Choices is some moves of a player in a match.
type Choices struct {
	Player string
	Moves  []string
	// Worths is nil, or has one for each move.
	Worths             []Worth
	Complete, Numbered bool
	// Guessed is for a hint that is not proved best.
	Guessed bool
}

// Worth is what a move brings the player who makes it. At most one of Outcome, Payoff,
// Chance and Result is set, and none if that is unknown.
type Worth struct {
	Outcome *game.Outcome
	// Plies is the moves to the end, this one included, or 0.
	Plies          int
	Payoff, Chance *rat.Rat
	Result         string
	// Odds is the probability with which the computer would make the move, if that is known.
	Odds *rat.Rat

	written string // the payoff, as its game writes numbers
}

// Payoff returns the worth of an expected payoff.
func (e *cast) Payoff(x rat.Rat) Worth { return Worth{Payoff: &x, written: e.sized(x)} }

func (w Worth) String() string {
	switch {
	case w.Outcome != nil:
		return w.Outcome.String() + words.If(w.Plies > 0, " in "+words.Number(w.Plies), "")
	case w.Chance != nil:
		return new(cast).sized(*w.Chance)
	}
	return cmp.Or(w.written, words.Clip(w.Result), "unknown")
}

func (w Worth) known() bool {
	return w.Outcome != nil || w.Payoff != nil || w.Chance != nil || w.Result != ""
}

// measure says what a worth is, as a heading and before its text in a sentence.
func (w Worth) measure() (heading, lead string) {
	switch {
	case w.Payoff != nil:
		return "Expected payoff", "an expected payoff of "
	case w.Chance != nil:
		return "Chance to win", "a chance to win of "
	case w.Result != "":
		return "Outcome", "the outcome "
	}
	return "Value", "a "
}

// List shows the moves, with their worths if it has them.
func (c *Choices) List() *report.Document {
	d := new(report.Document)
	switch {
	case len(c.Moves) == 0:
	case c.Worths == nil:
		d.Add("", report.Paragraph(inline(c.Moves, c.Numbered)))
	default:
		d.Add("", c.table())
	}
	var notes []string
	if slices.ContainsFunc(c.Worths, func(w Worth) bool { return w.Plies > 0 }) {
		notes = append(notes, "A distance counts the moves of both players, this one included.")
	}
	if slices.ContainsFunc(c.Worths, func(w Worth) bool { return !w.known() }) {
		notes = append(notes, "An unknown value was not found within the limits; a longer --think may find it.")
	}
	if !c.Complete {
		notes = append(notes, "There are more moves, and any of them can be typed; a larger --limit lists more.")
	}
	if notes != nil {
		d.Add("", report.Paragraph(strings.Join(notes, " ")))
	}
	return d
}

func (c *Choices) table() report.Table {
	measure, _ := c.Worths[0].measure()
	t := report.Table{Header: []string{"", "Move", measure + " for " + words.Clip(c.Player), "Perfect play"}}
	for i, w := range c.Worths {
		odds := ""
		if w.Odds != nil && !w.Odds.IsZero() {
			odds = words.If(w.Odds.IsInt(), "yes", new(cast).sized(*w.Odds))
		}
		t.Rows = append(t.Rows, []string{strconv.Itoa(i + 1), c.Moves[i], w.String(), odds})
	}
	if c.Worths[0].Odds == nil {
		t = withoutColumn(t, len(t.Header)-1)
	}
	if !c.Numbered {
		t = withoutColumn(t, 0)
	}
	return t
}

// Hint words the moves as advice.
func (c *Choices) Hint() *report.Document {
	w, advice := c.Worths[0], c.Moves[0]
	if len(c.Moves) > 1 {
		odds := make([]rat.Rat, len(c.Worths))
		for i, w := range c.Worths {
			odds[i] = *w.Odds
		}
		advice = "mix " + (&cast{approximate: c.Guessed}).mixture(odds, func(i int) string { return c.Moves[i] })
	}
	switch _, lead := w.measure(); {
	case !w.known() && c.Guessed:
		advice += ", which is not proved best. A longer --think may do better."
	case !w.known():
		advice += ", the only move."
	case w.Outcome != nil && *w.Outcome == game.Loss:
		advice += ", though every move loses against perfect play" + words.If(w.Plies > 0, "; this is a "+w.String(), "") + "."
	default:
		advice += ", for " + lead + w.String() + words.If(c.Guessed, ". The equilibrium is approximate.", ".")
	}
	d := new(report.Document)
	d.Add("", report.Facts{{Label: "Hint", Value: advice}})
	return d
}
