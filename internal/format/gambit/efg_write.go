package gambit

import (
	"bufio"
	"io"

	"github.com/zermelo-solver/zermelo/tree"
)

// WriteEFG writes t in the strict form that every release of Gambit reads, and
// returns a warning for each thing that this form cannot hold.
func WriteEFG(out io.Writer, t *tree.Tree) (warnings []string, err error) {
	w := treeWriter{writer: writer{Writer: bufio.NewWriter(out)}, t: t}
	w.number()
	w.header(efg, t.Title(), t.Players())
	w.comment(t.Comment())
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
	return append(warnings, w.warnings()...), w.Flush()
}

type treeWriter struct {
	writer
	t          *tree.Tree
	setNumbers []int // among the mover's sets, from 1
	setNames   map[tree.Set]string
	nodeNames  map[tree.Node]string
}

// number gives each set its number, and sets and nodes their distinct names.
func (w *treeWriter) number() {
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

func rename[Key comparable](w *treeWriter, keys []Key, name func(Key) string, into map[Key]string) {
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = name(key)
	}
	for i, name := range w.distinct(names) {
		into[keys[i]] = name
	}
}

func (w *treeWriter) node(v tree.Node) {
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

func (w *treeWriter) set(s tree.Set) {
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
