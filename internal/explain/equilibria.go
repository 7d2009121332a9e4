package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/bimatrix"
	"github.com/zermelo-solver/zermelo/internal/solve/pure"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
)

// Search is how a list of mixed equilibria was found.
type Search struct {
	Method string
	// All says that all were sought, and Complete that all were found. If not,
	// the list was cut by its limit, unless the search was Stopped.
	All, Complete, Stopped bool
	// Why says why only one was sought, if the user did not ask for that.
	Why        string
	Components []bimatrix.Component
	// Regret is the most that a player gains in an approximate equilibrium.
	Regret rat.Rat
}

// Approximation is how near regret minimization came.
type Approximation struct {
	Method         string
	Iterations     int
	Exploitability rat.Rat
}

// entry is an equilibrium in a list: its result, then a cell for each player, then its marks.
type entry struct {
	strategy.Result
	cells []string
}

// listing numbers the entries: a line each if that fits a page, or else a block each.
func (e *cast) listing(entries []entry, headers []string, expected bool) []report.Block {
	const pageWidth = 110
	if len(entries) == 0 {
		return nil
	}
	table := report.Table{Header: slices.Concat([]string{"", e.headline(entries[0].Result, expected).Label}, headers)}
	widest := 0
	for i, entry := range entries {
		table.Rows = append(table.Rows, slices.Concat([]string{words.Number(i + 1), e.result(entry.Result)}, entry.cells))
		widest = max(widest, uniseg.StringWidth(strings.Join(table.Rows[i], "  ")))
	}
	if widest <= pageWidth && len(entries) > 1 {
		return []report.Block{table}
	}
	blocks := make([]report.Block, len(entries))
	for i, row := range table.Rows {
		var facts report.Facts
		for column, cell := range row {
			facts = append(facts, report.Fact{Label: words.If(column == 0, "Equilibrium", table.Header[column]), Value: cell})
		}
		if len(entries) == 1 {
			facts = facts[1:]
		}
		blocks[i] = facts
	}
	return blocks
}

// mixed words a list of mixed equilibria.
func (e *cast) mixed(s Search, entries []entry) *report.Document {
	d, n := e.document(), len(entries)
	connected := len(s.Components) > 0 && len(s.Components) < n
	var lead report.Paragraph
	switch {
	case !s.All:
		lead = e.one(s.Method, s.Regret) + paragraph(" There may be others%s.", words.If(s.Why == "", "", ": "+s.Why))
	case s.Stopped:
		lead = paragraph("The search found %s before it stopped. The list is not complete.", words.Count(n, "equilibrium"))
	case !s.Complete:
		lead = paragraph("--limit stops the list at %s, and there are more.", words.Count(n, "extreme equilibrium"))
	case connected:
		lead = paragraph("The game has infinitely many Nash equilibria. They form %s, whose corners are these %s. The list is complete.",
			words.Count(len(s.Components), "connected component"), words.Count(n, "extreme equilibrium"))
	default:
		lead = paragraph("The game has %s. The list is complete.", words.If(n == 1, "just one Nash equilibrium", words.Count(n, "Nash equilibrium")))
	}
	d.Add("", slices.Concat([]report.Block{lead}, e.listing(entries, e.players, len(entries) == 1))...)
	if connected {
		d.Add("Components", components(s.Components)...)
	}
	return d
}

// one says what kind of equilibrium a single one is.
func (e *cast) one(method string, regret rat.Rat) report.Paragraph {
	if regret.IsZero() {
		return paragraph("This is an exact Nash equilibrium, found by %s.", phrase(method))
	}
	return paragraph("This is an approximate Nash equilibrium, found by %s: no player can gain more than %s. "+
		"It could not be rounded to an exact one.", phrase(method), rounded(regret, 2))
}

// phrase makes the name of a method fit after "found by".
func phrase(method string) string {
	return cmp.Or(map[string]string{
		"pure search": "a search for a pure one", "linear program": "a linear program", "Lemke-Howson": "the path of Lemke and Howson",
		"logit path": "following the logit path", "best reply": "taking the best moves",
	}[method], method)
}

func components(all []bimatrix.Component) []report.Block {
	numbers := func(indices []int) string {
		texts := make([]string, len(indices))
		for i, index := range indices {
			texts[i] = words.Number(index + 1)
		}
		return "{" + strings.Join(texts, ", ") + "}"
	}
	list := report.List{First: 1}
	for _, c := range all {
		item := numbers(c.Extreme)
		switch {
		case len(c.Extreme) == 1:
			item += ", on its own"
		case c.Convex == nil:
			item += ", in too many convex parts to list"
		case len(c.Convex) == 1:
			item += ", one convex part"
		default:
			parts := make([]string, len(c.Convex))
			for i, part := range c.Convex {
				parts[i] = glued(numbers(part))
			}
			item += ", in the convex parts " + strings.Join(parts, " ")
		}
		list.Items = append(list.Items, item)
	}
	return []report.Block{
		report.Paragraph("Within a convex part, any mixture of one player's strategies is an equilibrium with any mixture of the other's."), list,
	}
}

// counted says how many pure equilibria there are, with how many outcomes.
func counted(t pure.Summary, noun string, listed int) report.Paragraph {
	switch {
	case t.Count.Is(0) && t.Partial:
		return paragraph("The search found no %s before it stopped.", noun)
	case t.Count.Is(0):
		return paragraph("The game has no %s.", noun)
	case t.Count.Is(1) && !t.Partial:
		return paragraph("The game has just one %s.", noun)
	}
	least, n := words.If(t.Partial, "at least ", ""), t.Count.String()
	text := paragraph("The game has %s%s %s, with %s%s.", least, words.If(t.Partial, strings.TrimPrefix(n, "about "), n),
		words.If(t.Count.Is(1), noun, words.Plural(noun)), least, words.Count(len(t.Results), "distinct outcome"))
	switch {
	case t.Partial || listed == 0:
		return text
	case t.Count.Is(listed):
		return text + " The list is complete."
	}
	return text + paragraph(" The list has %s of them; --limit shows more.", words.Number(listed))
}

// outcomes lists the results, if the list of equilibria may not show them all.
func (e *cast) outcomes(t pure.Summary, listed int) []report.Block {
	var list report.List
	for _, r := range first(t.Results, e.limit) {
		list.Items = append(list.Items, e.result(r))
	}
	if list.Items == nil || t.Count.Is(listed) {
		return nil
	}
	return slices.Concat([]report.Block{list}, more(len(list.Items), len(t.Results), "outcome"))
}

// approximated opens the answer of regret minimization.
func (e *cast) approximated(a Approximation, r strategy.Result) *report.Document {
	e.approximate = !a.Exploitability.IsZero()
	d := e.document()
	how := paragraph("It comes from %s of %s.", words.Count(a.Iterations, "iteration"), a.Method)
	if a.Iterations == 0 {
		how = paragraph("It was found by %s.", phrase(a.Method))
	}
	kind := "This is an approximate Nash equilibrium. Its exploitability, measured exactly, is the sum of what the players could gain by best replies."
	d.Add("", report.Facts{e.headline(r, true), {Label: "Exploitability", Value: words.If(e.approximate, rounded(a.Exploitability, 3), "0")}},
		report.Paragraph(fmt.Sprint(words.If(e.approximate, kind, "This is an exact Nash equilibrium."), " ", how)))
	return d
}
