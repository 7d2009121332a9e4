package vertices_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/format/vertices"
	"github.com/zermelo-solver/zermelo/internal/source"
)

// graphs returns one with names, and one with the ids 0, 10, 20 and so on.
func graphs(tb testing.TB) (named, numbered *graph.Graph) {
	tb.Helper()
	a, b := graph.NewBuilder(graph.Reach, "A", "B"), graph.NewBuilder(graph.Reach, "A", "B")
	for i, name := range []string{"a", "side", "side door", "x, y", "(1)"} {
		a.Add(graph.First, 0)
		a.SetName(name)
		b.Add(graph.First, 0)
		b.SetID(graph.Vertex(10 * i))
	}
	named, errNamed := a.Build()
	numbered, errNumbered := b.Build()
	if err := errors.Join(errNamed, errNumbered); err != nil {
		tb.Fatal(err)
	}
	return named, numbered
}

func TestRead(t *testing.T) {
	named, numbered := graphs(t)
	for _, c := range []struct {
		g          *graph.Graph
		text, want string
	}{
		{numbered, " ", "list:1:1: the list of vertices is blank"},
		{numbered, "{}", "[]"},
		{numbered, "10,0, 40,", "[1 0 4]"},
		{numbered, "[10,\r\n 20]\r\n", "[1 2]"},
		{numbered, "# ids\n10  20\t30 # and no more\n\n", "[1 2 3]"},
		{numbered, `["10", "20"]`, "[1 2]"},
		{numbered, "10\n20 5", `list:2:4: the graph has no vertex "5"`},
		{numbered, "10-30", `list:1:1: the graph has no vertex "10-30"`},
		{numbered, "4294967306", `list:1:1: the graph has no vertex "4294967306"`},
		{named, `A; Side  door, "x, y"`, "[0 2 3]"},
		{named, "a side", "[0 1]"},
		{named, "(1)", "[4]"},
		{named, "a, back door", `list:1:4: the graph has no vertex "back door"`},
		{named, "a, side dor", `list:1:4: the graph has no vertex "side dor"`},
	} {
		list, err := vertices.Read(source.Text{Name: "list", Body: c.text}, c.g)
		got := fmt.Sprint(list)
		if e, ok := errors.AsType[*fault.Error](err); ok {
			got = fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, e.Column, e.Message)
		}
		if got != c.want {
			t.Errorf("%q gives %s, want %s", c.text, got, c.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	named, numbered := graphs(f)
	f.Add("{a, \"x, y\"; side door} # all\n10 20")
	f.Fuzz(func(t *testing.T, body string) {
		text, err := source.Decode("list", []byte(body))
		if err != nil {
			return
		}
		for _, g := range []*graph.Graph{named, numbered} {
			list, err := vertices.Read(text, g)
			if err != nil && fault.From(err).Line == 0 {
				t.Errorf("the error has no place: %v", err)
			}
			for _, v := range list {
				if v < 0 || int(v) >= g.NumVertices() {
					t.Errorf("vertex %d is not in the graph", v)
				}
			}
		}
	})
}
