package notation

import (
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/movegraph"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// doubtLabel warns where a side's name could be a label or the end of a vertex's name.
func (r *graphReader) doubtLabel(name, label source.Piece) {
	if label.Text != "" {
		if _, known := r.index[name.Name()+"-"+label.Text]; known && label.At == name.At+len(name.Text)+1 {
			r.doubt(label.At, "%s is taken as the arrow's label; if it ends a name, put a space after it", words.Quote(label.Text))
		}
		return
	}
	before, word := name.LastWord()
	_, isSide := sideOf(word)
	end := word.At + len(word.Text)
	if isSide && before.Text != "" && word.Text != "" && (word.Text != strings.ToLower(word.Text) || r.Body[end] != ' ') {
		r.doubt(word.At, "%s is taken as part of the vertex's name; one side's arrow is -Left-> or -Right->", words.Quote(word.Text))
	}
}

// doubtVertices warns of ends that may be slips of the pen, since any new name
// makes a vertex without moves.
func (r *graphReader) doubtVertices(g *movegraph.Graph) {
	loosely := func(name string) string { return strings.ToLower(strings.TrimRight(name, ".")) }
	alike := make(map[string]int, len(r.names))
	for _, name := range r.names {
		alike[loosely(name)]++
	}
	isVertex := func(name string) bool { _, ok := r.index[name]; return ok }
	for v, m := range r.vertices {
		name := r.names[v]
		switch {
		case len(g.Moves.From(movegraph.Vertex(v))) > 0:
		case !m.entered && movegraph.Vertex(v) != g.Start:
			r.doubt(m.first, "%s is taken as a vertex, but no arrow starts or ends there", words.Quote(name))
		case m.line >= 0:
		case slices.Contains(noMoves, loosely(name)):
			r.doubt(m.first, "%s is taken as a vertex, and so as a move; for no moves, write nothing after the arrow", words.Quote(name))
		case alike[loosely(name)] > 1:
			r.doubt(m.first, "%s is taken as a vertex without moves, and another differs from it just in letter case or a full stop", words.Quote(name))
		case strings.Contains(name, " ") && slices.ContainsFunc(strings.Fields(name), isVertex):
			r.doubt(m.first, "%s is taken as one vertex without moves; if it is several, put commas between them", words.Quote(name))
		}
	}
}
