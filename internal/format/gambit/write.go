package gambit

import (
	"bufio"
	"strconv"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
)

// writer writes tokens, and mends the names that Gambit would refuse.
type writer struct {
	*bufio.Writer
	changed bool
}

func (w *writer) header(sig signature, title string, players []string) {
	w.text(sig.word + " " + sig.version + " R")
	w.quoted(w.prose(title))
	w.names(players)
}

func (w *writer) names(names []string) {
	w.text(" {")
	for _, name := range w.distinct(names) {
		w.quoted(name)
	}
	w.text(" }")
}

func (w *writer) comment(text string) { w.text("\n\"" + escape(w.prose(text)) + "\"\n\n") }

func (w *writer) warnings() []string {
	if !w.changed {
		return nil
	}
	return []string{"some names are changed: Gambit takes no repeated name, stray space, control character or final backslash"}
}

// The buffered writer keeps its first error, which is collected at each line.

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
