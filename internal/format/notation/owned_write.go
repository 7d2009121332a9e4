package notation

import (
	"bufio"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
)

// markedPerLine is how many vertices of the aim's list share a line.
const markedPerLine = 12

type ownedWriter struct {
	writer
	g        *graph.Graph
	vertices []string // as they are written, or nil if they go by their ids
}

// WriteOwned writes g, and returns a warning for each thing that the notation cannot hold.
func WriteOwned(out io.Writer, g *graph.Graph) (warnings []string, err error) {
	w := &ownedWriter{writer: writer{Writer: bufio.NewWriter(out)}, g: g}
	w.nameVertices()
	players := g.Players()
	w.header(w.oneLine(g.Title()), []string{w.oneLine(players[0]), w.oneLine(players[1])})
	for p, name := range w.players {
		if !strings.HasPrefix(name, `"`) {
			w.players[p] = source.QuoteIfNeeded(name, heads+commas+"（）")
		}
	}
	if g.Start() != graph.None {
		w.text("start: ")
		w.vertex(g.Start())
		w.text("\n")
	}
	w.aim()
	w.comment(strings.ToValidUTF8(g.Comment(), "\ufffd"))
	for v := range graph.Vertex(g.NumVertices()) {
		w.line(v)
		if err := w.WriteByte('\n'); err != nil {
			return nil, err
		}
	}
	return w.warnings(), w.Flush()
}

func (w *ownedWriter) nameVertices() {
	if !w.g.Named() {
		return
	}
	w.vertices = make([]string, w.g.NumVertices())
	for v := range w.vertices {
		w.vertices[v] = w.oneLine(w.g.Name(graph.Vertex(v)))
	}
	if w.renamed {
		words.Distinct(w.vertices)
	}
	for v, name := range w.vertices {
		w.vertices[v] = quoteVertex(name)
		if strings.HasSuffix(w.vertices[v], "/") { // it would run into a probability
			w.vertices[v] = source.Quote(name)
		}
	}
}

// oneLine returns s as a line of UTF-8 can hold it.
func (w *ownedWriter) oneLine(s string) string {
	line := strings.ToValidUTF8(s, "\ufffd")
	if strings.ContainsFunc(line, unicode.IsControl) {
		line = words.OneLine(line)
	}
	w.renamed = w.renamed || line != s
	return line
}

func (w *ownedWriter) vertex(v graph.Vertex) {
	if w.vertices == nil {
		w.number(uint64(w.g.ID(v)))
		return
	}
	w.text(w.vertices[v])
}

func (w *ownedWriter) number(n uint64) {
	_, _ = w.Write(strconv.AppendUint(w.AvailableBuffer(), n, 10))
}

func (w *ownedWriter) probability(p rat.Rat) {
	w.text(" ")
	_, _ = w.Write(append(w.AvailableBuffer(), p.String()...)) // which, unlike w.text, keeps the string off the heap
	if p.IsInt() {
		w.text(".0") // a bare 1 could be part of the name
	}
}

func (w *ownedWriter) aim() {
	aim := w.g.Aim()
	if aim.IsParity() {
		w.text("parity: ", words.If(aim == graph.MaxParity, "max", "min"), "\n")
		return
	}
	w.text(string(aim), ":")
	listed := 0
	for v := range graph.Vertex(w.g.NumVertices()) {
		if w.g.Marked(v) {
			w.text(words.If(listed == 0, " ", words.If(listed%markedPerLine == 0, ",\n"+indentStep, ", ")))
			w.vertex(v)
			listed++
		}
	}
	w.text("\n")
}

func (w *ownedWriter) line(v graph.Vertex) {
	g, owner := w.g, w.g.Owner(v)
	w.vertex(v)
	if owner == graph.Chance {
		w.text(" (chance")
	} else {
		w.text(" (", w.players[owner])
	}
	if g.Aim().IsParity() {
		w.text(", ")
		w.number(g.Priority(v))
	}
	w.text(")")
	for i, to := range g.Successors(v) {
		w.text(words.If(i == 0, " -> ", ", "))
		w.vertex(to)
		if owner == graph.Chance {
			w.probability(g.Probabilities(v)[i])
		}
	}
	if label := w.oneLine(g.Label(v)); label != "" {
		w.text("  # ", label)
	}
}

func (w *ownedWriter) warnings() (warnings []string) {
	g := w.g
	var priorities, marks bool
	for v := range graph.Vertex(g.NumVertices()) {
		priorities, marks = priorities || g.Priority(v) != 0, marks || g.Marked(v)
	}
	if priorities && !g.Aim().IsParity() {
		warnings = append(warnings, "the priorities are left out, as the aim does not go by them")
	}
	if marks && g.Aim().IsParity() {
		warnings = append(warnings, "the marks on vertices are left out, as the aim does not go by them")
	}
	if w.renamed {
		warnings = append(warnings, "some names or labels are changed: the notation takes only UTF-8, and no control character")
	}
	return warnings
}
