// Package explain words the solvers' results for people, as report documents.
package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/proof"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
)

// cast is the wording that games of every kind share: players, and what they get.
type cast struct {
	title    string
	players  []string
	limit    int
	decimals bool
	// approximate says that the profile is rounded, so its fractions would tell nothing.
	approximate bool
}

func newCast(title string, from, players []string, limit int, decimals bool) cast {
	switch {
	case len(from) == 0:
	case title == "":
		title = "The subgame " + words.Place(from)
	default:
		title += ": the subgame " + words.Place(from)
	}
	for p, name := range players { // so that a name is not taken for a payoff
		players[p] = words.If(strings.Trim(name, "0123456789") == "", "Player ", "") + words.Clip(name)
	}
	return cast{title: title, players: players, limit: limit, decimals: decimals}
}

func (e *cast) document() *report.Document { return &report.Document{Title: e.title} }

// described returns a document that opens with the game's own description.
func (e *cast) described(comment string) *report.Document {
	d := e.document()
	if comment != "" {
		d.Add("", report.Paragraph(words.Squeeze(comment, func(r rune) bool { return r <= ' ' })))
	}
	return d
}

// result writes "(4, 3, 3)", or a ranked outcome's name.
func (e *cast) result(r strategy.Result) string {
	if r.Name != "" {
		return words.Clip(r.Name)
	}
	return glued("(" + e.numbers(r.Payoffs) + ")")
}

func (e *cast) numbers(payoffs []rat.Rat) string {
	texts := make([]string, len(payoffs))
	for p, payoff := range payoffs {
		texts[p] = e.number(payoff)
	}
	return strings.Join(texts, ", ")
}

// headline is the first line of an answer: who gets what.
func (e *cast) headline(r strategy.Result, expected bool) report.Fact {
	if r.Name != "" {
		return report.Fact{Label: "Outcome", Value: r.Name}
	}
	shares := make([]string, len(r.Payoffs))
	for p, payoff := range r.Payoffs {
		text := e.number(payoff)
		if len(text) > plainNumber && strings.ContainsAny(text, "/≈") {
			text = rounded(payoff, mostPlaces)
		}
		shares[p] = glued(e.players[p] + " gets " + text)
	}
	return report.Fact{Label: words.If(expected, "Expected payoffs", "Payoffs"), Value: e.numbers(r.Payoffs) + " (" + words.And(shares) + ")"}
}

// improvement writes "3 rather than 2", or of long numbers just the difference.
func (e *cast) improvement(before, after rat.Rat) string {
	if max(len(before.String()), len(after.String())) > longNumber {
		return rounded(after.Sub(before), mostPlaces) + " more"
	}
	return e.number(after) + " rather than " + e.number(before)
}

func (e *cast) value(x rat.Rat) report.Fact {
	return report.Fact{Label: "Value", Value: e.sized(x) + " for " + e.players[0]}
}

// assured says what the value of a constant-sum game means.
func (e *cast) assured(sum, value rat.Rat, expected bool) report.Paragraph {
	kind := words.If(sum.IsZero(), "The game is zero-sum", "The payoffs always sum to "+e.number(sum))
	return paragraph("%[1]s: %[2]s can make sure of at least %[4]s%[5]s, and %[3]s can hold %[2]s to at most that.", kind,
		e.players[0], e.players[1], words.If(len(e.number(value)) > longNumber, "the value", e.number(value)), words.If(expected, " on average", ""))
}

func (e *cast) payoffKind(ranked bool, sum rat.Rat, constant bool) string {
	switch {
	case ranked:
		return "rankings only"
	case !constant:
		return "not constant-sum"
	case sum.IsZero():
		return "zero-sum"
	}
	return "constant-sum, adding up to " + e.number(sum)
}

// mixture writes "fight", or "fight 1/3 + share 2/3".
func (e *cast) mixture(probabilities []rat.Rat, name func(int) string) string {
	var terms []string
	for i, p := range probabilities {
		switch {
		case p.Equal(rat.Int(1)):
			return words.Clip(name(i))
		case !p.IsZero():
			terms = append(terms, glued(apartFromNumbers(name(i))+" "+e.probability(p)))
		}
	}
	return strings.Join(terms, report.Glue+"+ ")
}

// apartFromNumbers quotes a name that would run into the probability after it.
func apartFromNumbers(name string) string {
	if strings.Trim(name, "0123456789./-%") == "" {
		return words.Quote(name)
	}
	return words.Clip(name)
}

func (e *cast) endings(all []strategy.Ending) []report.Block {
	if len(all) < 2 {
		return nil
	}
	table := report.Table{Header: []string{"Payoffs", "Probability"}}
	for _, ending := range first(all, e.limit) {
		table.Rows = append(table.Rows, []string{e.result(ending.Result), fraction(ending.Probability)})
	}
	return slices.Concat([]report.Block{table}, more(len(table.Rows), len(all), "outcome"))
}

// maybeRounded explains a gain so small that the mixtures may have been meant as an equilibrium.
func maybeRounded(gain rat.Rat) []report.Block {
	if gain.Cmp(rat.New(1, 100)) >= 0 {
		return nil
	}
	return []report.Block{paragraph("The gain is only %s. The check is exact, so if the probabilities are rounded, "+
		"give them as fractions such as 1/3.", rounded(gain, 2))}
}

func (e *cast) proof(v proof.Verdict, where string, expected bool, why report.Paragraph) *report.Document {
	d := e.document()
	if v.Reason == "" {
		claim := strategy.Result{Payoffs: v.Claim.Payoffs, Name: v.Claim.Outcome}
		d.Add("", report.Facts{{Label: "Proof", Value: "valid"}, e.headline(claim, expected)}, why)
		return d
	}
	facts := report.Facts{{Label: "Proof", Value: "not valid"}, {Label: "Where", Value: where}, {Label: "Reason", Value: v.Reason}}
	d.Add("", slices.DeleteFunc(facts, func(f report.Fact) bool { return f.Value == "" }))
	return d
}

func paragraph(format string, args ...any) report.Paragraph {
	return report.Paragraph(fmt.Sprintf(format, args...))
}

func capital(s string) string { return strings.ToUpper(s[:1]) + s[1:] }

func yesNo(holds bool) string { return words.If(holds, "yes", "no") }

// glued keeps a short phrase on one line.
func glued(s string) string {
	const short = 40
	if len(s) > short {
		return s
	}
	return strings.ReplaceAll(s, " ", report.Glue)
}

func first[T any](items []T, limit int) []T { return items[:min(len(items), limit)] }

// more says that a list was cut.
func more(shown, total int, noun string) []report.Block {
	if shown >= total {
		return nil
	}
	return []report.Block{paragraph("That is %s of %s; --limit shows more.", words.Number(shown), words.Count(total, noun))}
}
