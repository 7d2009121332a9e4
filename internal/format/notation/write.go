package notation

import (
	"bufio"
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/zermelo-solver/zermelo/internal/files"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/tree"
)

const (
	indentStep = "  "
	special    = ":,#[]()<>=：，、≻"
)

// Write writes t, and returns a warning for each thing that the notation cannot hold.
func Write(out io.Writer, t *tree.Tree) (warnings []string, err error) {
	// Indentation makes the size quadratic in the depth.
	indentation := 0
	for v := range tree.Node(t.NumNodes()) {
		indentation += t.Depth(v) * len(indentStep)
		if indentation > files.MaxSize {
			return nil, files.TooLarge("this tree, once indented,").WithHint("an .efg file holds a deep tree in little room")
		}
	}
	w := &writer{Writer: bufio.NewWriter(out), t: t, indent: strings.Repeat(indentStep, t.Length())}
	w.tagSets()
	w.header(t.Title(), t.Players())
	if t.Ranked() {
		w.rankings()
	}
	w.comment(t.Comment())
	for v := range tree.Node(t.NumNodes()) {
		w.line(v)
		if err := w.WriteByte('\n'); err != nil {
			return nil, err
		}
	}
	return w.warnings(), w.Flush()
}

type writer struct {
	*bufio.Writer
	t        *tree.Tree // nil for a table
	indent   string
	players  []string
	outcomes map[tree.Outcome]string // of a ranked game
	tags     map[tree.Set]string
	moves    [][]string // by depth, for the nodes above the current one
	renamed  bool
}

// text leaves errors to the buffered writer, which keeps the first.
func (w *writer) text(parts ...string) {
	for _, part := range parts {
		_, _ = w.WriteString(part)
	}
}

// names returns distinct names as they are written, each on one line.
func (w *writer) names(names []string) []string {
	for i, name := range names {
		if strings.ContainsFunc(name, unicode.IsControl) {
			names[i], w.renamed = words.OneLine(name), true
		}
	}
	w.renamed = words.Distinct(names) || w.renamed
	for i, name := range names {
		names[i] = source.QuoteIfNeeded(name, special)
	}
	return names
}

// tagSets tags each set that has a name or needs one.
func (w *writer) tagSets() {
	t := w.t
	sets, names := make([][]tree.Set, t.NumPlayers()), make([][]string, t.NumPlayers())
	counts := make([]int, t.NumPlayers())
	for s := range t.Decisions() {
		p := t.Mover(s)
		counts[p]++
		if t.SetName(s) != "" || t.SetSize(s) > 1 {
			sets[p] = append(sets[p], s)
			names[p] = append(names[p], cmp.Or(t.SetName(s), "set "+strconv.Itoa(counts[p])))
		}
	}
	w.tags = map[tree.Set]string{}
	for p := range sets {
		for i, name := range w.names(names[p]) {
			w.tags[sets[p][i]] = name
		}
	}
}

func (w *writer) header(title string, players []string) {
	w.players = w.names(players)
	for p, name := range w.players {
		if isChance(source.Piece{Text: name}) || strings.HasSuffix(name, ";") {
			w.players[p] = source.Quote(name)
		}
	}
	if line := words.Squeeze(title, unicode.IsControl); line != "" {
		w.renamed = w.renamed || line != title
		needsQuotes := "#" + line[len(strings.TrimRight(line, csvPadding)):]
		w.text("title: ", source.QuoteIfNeeded(line, needsQuotes), "\n")
	}
	if len(players) > 0 {
		w.text("players: ", strings.Join(w.players, ", "), "\n")
	}
}

func (w *writer) comment(comment string) {
	for line := range strings.Lines(strings.ReplaceAll(strings.ReplaceAll(comment, "\r\n", "\n"), "\r", "\n")) {
		w.text(strings.TrimSpace("# "+line), "\n")
	}
	w.text("\n")
}

func (w *writer) rankings() {
	t := w.t
	var outcomes []tree.Outcome
	var names []string
	w.outcomes = map[tree.Outcome]string{}
	for v := range t.Leaves() {
		if o := t.OutcomeAt(v); w.outcomes[o] == "" {
			w.outcomes[o] = t.OutcomeName(o)
			outcomes, names = append(outcomes, o), append(names, t.OutcomeName(o))
		}
	}
	for i, name := range w.names(names) {
		w.outcomes[outcomes[i]] = name
	}
	for p := range tree.Player(t.NumPlayers()) {
		better := func(a, b tree.Outcome) int { return t.OutcomePayoff(b, p).Cmp(t.OutcomePayoff(a, p)) }
		order := slices.SortedStableFunc(slices.Values(outcomes), better)
		w.text(w.players[p], " prefers: ", w.outcomes[order[0]])
		for i, o := range order[1:] {
			relation := " > "
			if better(order[i], o) == 0 {
				relation = " = "
			}
			w.text(relation, w.outcomes[o])
		}
		w.text("\n")
	}
}

func (w *writer) line(v tree.Node) {
	t, depth := w.t, w.t.Depth(v)
	if v != tree.Root {
		_, move := t.Parent(v)
		w.text(w.indent[:depth*len(indentStep)], w.moves[depth-1][move], ": ")
	}
	s := t.SetOf(v)
	switch {
	case s == tree.NoSet && t.Ranked():
		w.text(w.outcomes[t.OutcomeAt(v)])
	case s == tree.NoSet:
		w.text(t.Payoff(v, 0).String())
		for p := 1; p < t.NumPlayers(); p++ {
			w.text(", ", t.Payoff(v, tree.Player(p)).String())
		}
	case t.Mover(s) == tree.Chance:
		w.text("chance")
		w.moves = append(w.moves[:depth], w.chanceMoves(s))
	default:
		w.text(w.players[t.Mover(s)])
		if w.tags[s] != "" {
			w.text(" [", w.tags[s], "]")
		}
		w.moves = append(w.moves[:depth], w.names(t.Moves(s)))
	}
}

func (w *writer) chanceMoves(s tree.Set) []string {
	moves := w.names(w.t.Moves(s))
	for move := range moves {
		p := w.t.Probability(s, move)
		if strings.HasSuffix(moves[move], "/") { // it would run into the probability
			moves[move] = source.Quote(moves[move])
		}
		moves[move] += " " + p.String()
		if p.IsInt() {
			moves[move] += ".0" // a bare 0 or 1 could be part of the name
		}
	}
	return moves
}

func (w *writer) warnings() (warnings []string) {
	t := w.t
	if t.HasInnerPayoffs() {
		warnings = append(warnings, "the notation has no payoffs on inner nodes, so they are added to the leaves below")
	}
	var nodes, outcomes, draws bool
	for v := range tree.Node(t.NumNodes()) {
		s := t.SetOf(v)
		nodes = nodes || t.NodeName(v) != ""
		outcomes = outcomes || !t.Ranked() && t.OutcomeName(t.OutcomeAt(v)) != ""
		draws = draws || s != tree.NoSet && t.Mover(s) == tree.Chance && t.SetName(s) != ""
	}
	for _, lost := range []struct {
		is   bool
		what string
	}{{nodes, "nodes"}, {outcomes, "outcomes with payoffs"}, {draws, "chance's information sets"}} {
		if lost.is {
			warnings = append(warnings, "the notation has no names for "+lost.what+", so they are left out")
		}
	}
	if w.renamed {
		warnings = append(warnings, "some names are changed: the notation takes no control character and no repeated tag")
	}
	return warnings
}
