package efg

import (
	"bufio"
	"io"
	"strconv"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

// Write writes t in the strict form that every release of Gambit reads, and
// returns a warning for each thing that this form cannot hold.
func Write(out io.Writer, t *tree.Tree) (warnings []string, err error) {
	w := writer{Writer: bufio.NewWriter(out), t: t}
	w.number()
	w.text("EFG 2 R")
	w.quoted(w.prose(t.Title()))
	w.text(" {")
	for _, name := range w.distinct(t.Players()) {
		w.quoted(name)
	}
	w.text(" }\n\"" + escape(w.prose(t.Comment())) + "\"\n\n")
	for v := range tree.Node(t.NumNodes()) {
		w.node(v)
		if err := w.WriteByte('\n'); err != nil {
			return nil, err
		}
	}
	if t.Ranked() {
		warnings = append(warnings, ".efg has no rankings, so the ranks are written as payoffs, 0 for the worst; "+
			"pure equilibria stay the same, but mixed ones would mean nothing")
	}
	if w.changed {
		warnings = append(warnings, "some names are changed: Gambit takes no repeated name, "+
			"stray space, control character or final backslash")
	}
	return warnings, w.Flush()
}

type writer struct {
	*bufio.Writer
	t          *tree.Tree
	setNumbers []int // among the mover's sets, from 1
	setNames   map[tree.Set]string
	nodeNames  map[tree.Node]string
	changed    bool
}

// number gives each set its number, and sets and nodes their distinct names.
func (w *writer) number() {
	t := w.t
	w.setNumbers, w.setNames = make([]int, t.NumSets()), map[tree.Set]string{}
	counts, named := map[tree.Player]int{}, map[tree.Player][]tree.Set{}
	for s := range tree.Set(t.NumSets()) {
		p := t.Mover(s)
		counts[p]++
		w.setNumbers[s] = counts[p]
		if t.SetName(s) != "" {
			named[p] = append(named[p], s)
		}
	}
	for _, sets := range named {
		rename(w, sets, t.SetName, w.setNames)
	}
	var nodes []tree.Node
	for v := range tree.Node(t.NumNodes()) {
		if t.NodeName(v) != "" {
			nodes = append(nodes, v)
		}
	}
	w.nodeNames = make(map[tree.Node]string, len(nodes))
	rename(w, nodes, t.NodeName, w.nodeNames)
}

func rename[Key comparable](w *writer, keys []Key, name func(Key) string, into map[Key]string) {
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = name(key)
	}
	for i, name := range w.distinct(names) {
		into[keys[i]] = name
	}
}

func (w *writer) node(v tree.Node) {
	t, s := w.t, w.t.SetOf(v)
	switch {
	case s == tree.NoSet:
		w.text("t")
		w.quoted(w.nodeNames[v])
	case t.Mover(s) == tree.Chance:
		w.text("c")
		w.quoted(w.nodeNames[v])
		w.set(s)
	default:
		w.text("p")
		w.quoted(w.nodeNames[v])
		w.integer(int(t.Mover(s)) + 1)
		w.set(s)
	}
	o := t.OutcomeAt(v)
	w.integer(int(o))
	if o == tree.NoOutcome {
		return
	}
	w.quoted(w.label(t.OutcomeName(o)))
	w.text(" {")
	for p := range tree.Player(t.NumPlayers()) {
		if p > 0 {
			w.text(",")
		}
		w.rational(t.OutcomePayoff(o, p))
	}
	w.text(" }")
}

func (w *writer) set(s tree.Set) {
	w.integer(w.setNumbers[s])
	w.quoted(w.setNames[s])
	w.text(" {")
	for move, name := range w.distinct(w.t.Moves(s)) {
		w.quoted(name)
		if w.t.Mover(s) == tree.Chance {
			w.rational(w.t.Probability(s, move))
		}
	}
	w.text(" }")
}

// The buffered writer keeps its first error, and Write collects it at each line.

func (w *writer) text(s string)      { _, _ = w.WriteString(s) }
func (w *writer) quoted(s string)    { w.text(` "` + escape(s) + `"`) }
func (w *writer) integer(n int)      { w.text(" " + strconv.Itoa(n)) }
func (w *writer) rational(x rat.Rat) { w.text(" " + x.String()) }

func escape(s string) string { return strings.ReplaceAll(s, `"`, `\"`) }

// distinct turns names, in place, into labels that differ from each other.
func (w *writer) distinct(names []string) []string {
	for i, name := range names {
		names[i] = w.label(name)
	}
	w.changed = words.Distinct(names) || w.changed
	return names
}

// label returns name on one line, with single spaces between its words.
func (w *writer) label(name string) string {
	tidy := words.OneLine(name)
	w.changed = w.changed || tidy != name
	return w.prose(tidy)
}

// prose returns text without a final backslash, which would hide the closing quote.
func (w *writer) prose(text string) string {
	if rest, ok := strings.CutSuffix(text, `\`); ok {
		w.changed = true
		return rest + "/"
	}
	return text
}
