// Package explain words the solvers' results for people, as report documents.
package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

// Tree words the answers about one tree.
type Tree struct {
	t        *tree.Tree
	from     []string
	limit    int
	decimals bool
}

// NewTree returns the wording for t, which is the subgame after the moves in
// from. Lists that can be long stop at limit.
func NewTree(t *tree.Tree, from []string, limit int) *Tree {
	return &Tree{t: t, from: from, limit: limit, decimals: paysDecimals(t)}
}

func (e *Tree) document() *report.Document {
	title := e.t.Title()
	switch {
	case len(e.from) == 0:
	case title == "":
		title = "The subgame " + words.Place(e.from)
	default:
		title += ": the subgame " + words.Place(e.from)
	}
	return &report.Document{Title: title}
}

func paragraph(format string, args ...any) report.Paragraph {
	return report.Paragraph(fmt.Sprintf(format, args...))
}

func capital(s string) string { return strings.ToUpper(s[:1]) + s[1:] }

// glued keeps a short phrase on one line.
func glued(s string) string {
	const short = 40
	if len(s) > short {
		return s
	}
	return strings.ReplaceAll(s, " ", report.Glue)
}

// player puts "Player" before a name that is a number, so it is not taken for a payoff.
func (e *Tree) player(p tree.Player) string {
	name := words.Clip(e.t.PlayerName(p))
	return words.If(strings.Trim(name, "0123456789") == "", "Player ", "") + name
}

func (e *Tree) mover(v tree.Node) string { return e.player(e.t.Mover(e.t.SetOf(v))) }

func (e *Tree) move(s tree.Set, move int) string { return words.Clip(e.t.MoveName(s, move)) }

func (e *Tree) players() []string {
	names := make([]string, e.t.NumPlayers())
	for p := range names {
		names[p] = e.player(tree.Player(p))
	}
	return names
}

// place writes "after yes → no". For a deep node it names the last moves only,
// in time that does not grow with the depth.
func (e *Tree) place(v tree.Node) string {
	const whole, kept = 8, 3
	depth := e.t.Depth(v)
	if depth <= whole {
		return words.Place(e.t.Path(v))
	}
	last := make([]string, kept)
	for i := range slices.Backward(last) {
		last[i] = e.t.LastMove(v)
		v, _ = e.t.Parent(v)
	}
	return fmt.Sprintf("after %s ending %s", words.Count(depth, "move"), words.Join(last, words.Then))
}

// setPlace says where an information set is: by its tag, if it has several nodes.
func (e *Tree) setPlace(s tree.Set) string {
	t := e.t
	switch {
	case t.SetSize(s) == 1:
		return e.place(t.FirstNode(s))
	case t.SetName(s) != "":
		return "at [" + words.Clip(t.SetName(s)) + "]"
	}
	return fmt.Sprintf("%s and at %s like it", e.place(t.FirstNode(s)), words.Count(t.SetSize(s)-1, "node"))
}

// result writes "(4, 3, 3)", or a ranked outcome's name.
func (e *Tree) result(r strategy.Result) string {
	if e.t.Ranked() {
		return words.Clip(r.Name)
	}
	return glued("(" + e.numbers(r.Payoffs) + ")")
}

func (e *Tree) numbers(payoffs []rat.Rat) string {
	texts := make([]string, len(payoffs))
	for p, payoff := range payoffs {
		texts[p] = e.number(payoff)
	}
	return strings.Join(texts, ", ")
}

// headline is the first line of an answer: who gets what.
func (e *Tree) headline(r strategy.Result) report.Fact {
	if e.t.Ranked() {
		return report.Fact{Label: "Outcome", Value: r.Name}
	}
	shares := make([]string, len(r.Payoffs))
	for p, payoff := range r.Payoffs {
		shares[p] = glued(e.player(tree.Player(p)) + " gets " + e.number(payoff))
	}
	label := "Payoffs"
	if e.t.HasChance() {
		label = "Expected payoffs"
	}
	return report.Fact{Label: label, Value: e.numbers(r.Payoffs) + " (" + words.And(shares) + ")"}
}

// strategies lists what each player does at each information set.
func (e *Tree) strategies(p *strategy.Profile) []report.Block {
	table := report.Table{Header: []string{"Player", "Where", "Move"}}
	for player, sets := range strategy.SetsByPlayer(e.t) {
		name := e.player(tree.Player(player))
		for _, s := range sets {
			table.Rows, name = append(table.Rows, []string{name, e.setPlace(s), e.choice(p, s)}), ""
		}
	}
	if table.Rows == nil {
		return nil
	}
	return []report.Block{table}
}

// choice writes "fight", or "fight 1/3 + share 2/3".
func (e *Tree) choice(p *strategy.Profile, s tree.Set) string {
	if move, ok := p.Pure(s); ok {
		return e.move(s, move)
	}
	var terms []string
	for move, probability := range p.Probabilities(s) {
		if !probability.IsZero() {
			terms = append(terms, e.move(s, move)+" "+fraction(probability))
		}
	}
	return strings.Join(terms, " + ")
}

// deepestDrawing is the longest play that is drawn whole: each move indents.
const deepestDrawing = 50

// small reports whether the whole tree fits in an answer.
func (e *Tree) small() bool {
	const nodes = 100
	return e.t.NumNodes() <= max(nodes, e.limit) && e.t.Length() <= deepestDrawing
}

// more says that a list was cut.
func more(shown, total int, noun string) []report.Block {
	if shown >= total {
		return nil
	}
	return []report.Block{paragraph("That is %s of %s; --limit shows more.", words.Number(shown), words.Count(total, noun))}
}
