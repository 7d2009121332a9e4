// Package vertices reads the vertices of a graph as people list them.
package vertices

import (
	"strconv"
	"strings"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
)

var (
	separators  = source.NewMarks(",，、;\t")
	commentMark = source.NewMarks("#")
)

// Read returns the vertices that text names, with commas or line ends between them. Spaces
// will do between names that hold none, and the list may stand in brackets.
func Read(text source.Text, g *graph.Graph) (list []graph.Vertex, err error) {
	f := finder{g: g}
	whole := source.Piece{Text: text.Body}.Trim()
	if whole.Text == "" { // as a failed export or an unset variable leaves it
		return nil, text.Errorf(0, "the list of vertices is blank").WithHint("for no vertex at all, write {}")
	}
	if g.ByName(whole.Text) == graph.None {
		whole = whole.Unbracket()
	}
	inside := source.Text{Body: text.Body[:whole.At+len(whole.Text)]}
	for line := range inside.Lines(whole.At) {
		content, _, _ := line.Cut(commentMark)
		for item := range content.Split(separators) {
			var unknown source.Piece
			if list, unknown = f.appendItem(list, item); unknown.Text != "" {
				return nil, text.Locate(unknown.At, f.missing(unknown.Name()))
			}
		}
	}
	return list, nil
}

// Find returns the vertex that a typed name means, or else the only one with that label.
func Find(g *graph.Graph, name string) (graph.Vertex, error) {
	f := finder{g: g}
	if v := f.find(name); v != graph.None {
		return v, nil
	}
	var labelled []graph.Vertex
	for v := range graph.Vertex(g.NumVertices()) {
		if name != "" && g.Label(v) == name {
			labelled = append(labelled, v)
		}
	}
	switch len(labelled) {
	case 0:
		return graph.None, f.missing(name)
	case 1:
		return labelled[0], nil
	}
	return graph.None, fault.New("%s have the label %s", words.Count(len(labelled), "vertex"), words.Quote(name)).
		WithHint("name one, such as %s", words.Clip(g.Name(labelled[0])))
}

type finder struct {
	g     *graph.Graph
	names *source.Names // made when a name is first not exact
}

// appendItem takes what stands between two separators as one name, or else as several.
func (f *finder) appendItem(list []graph.Vertex, item source.Piece) (_ []graph.Vertex, unknown source.Piece) {
	if v := f.find(item.Name()); v != graph.None {
		return append(list, v), unknown
	}
	rest := item
	for word := range strings.FieldsFuncSeq(item.Text, source.IsSpace) {
		v := f.find(source.Piece{Text: word}.Name())
		switch {
		case v != graph.None:
			list, rest = append(list, v), rest.From(len(word))
		case f.g.Named():
			return nil, item
		default:
			return nil, rest.Before(len(word))
		}
	}
	return list, unknown
}

func (f *finder) find(name string) graph.Vertex {
	if !f.g.Named() {
		id, err := strconv.Atoi(name)
		if err != nil {
			return graph.None
		}
		return f.g.ByID(id)
	}
	if v := f.g.ByName(name); v != graph.None {
		return v
	}
	if v, ok := f.allNames().Find(name); ok {
		return graph.Vertex(v)
	}
	return graph.None
}

func (f *finder) allNames() *source.Names {
	if f.names == nil {
		names := make([]string, f.g.NumVertices())
		for v := range names {
			names[v] = f.g.Name(graph.Vertex(v))
		}
		f.names = source.NewNames(names)
	}
	return f.names
}

func (f *finder) missing(name string) error {
	err := fault.New("the graph has no vertex %s", words.Quote(name))
	if f.g.Named() {
		return err.WithHint("%s", words.Suggest(name, f.allNames().List))
	}
	return err.WithHint("its vertices go by their ids, which run from %d to %d", f.g.ID(0), f.g.ID(graph.Vertex(f.g.NumVertices()-1)))
}
