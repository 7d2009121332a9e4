package dot

import (
	"encoding/xml"
	"errors"
	"io"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/format/notation"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/winning"
	"github.com/zermelo-solver/zermelo/rat"
)

const (
	race = "title: Race\nplayers: A, B\nstart: a\nreach: b\n# Why.\na (A) -> b, b, c # here\nb (B)\nc (B) -> c"
	coin = "players: A, B\nsafe: a, c\na (A) -> a, c\nb (B)\nc (chance) -> a 1/3, b 2/3"
)

func game(t *testing.T, text string) *graph.Graph {
	t.Helper()
	g, _, err := notation.ReadOwned(t.Context(), source.Text{Body: text})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func drawn(t *testing.T, g *graph.Graph) string {
	t.Helper()
	var out strings.Builder
	if warnings, err := Write(&out, g); err != nil || warnings != nil {
		t.Fatal(warnings, err)
	}
	return out.String()
}

func checkHas(t *testing.T, drawing string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(drawing, part) {
			t.Errorf("%q is not in\n%s", part, drawing)
		}
	}
}

func TestWrite(t *testing.T) {
	const want = `digraph game {
	comment="Why."
	graph [rankdir=LR, labelloc=t, fontname=Helvetica, label="Race\nRound: A moves. Square: B moves.\nA wins by reaching a doubled vertex."]
	node [fontname=Helvetica]
	edge [fontname=Helvetica]
	start [shape=none, label="", width=0, height=0]
	start -> 0
	0 [label="a\nhere", shape=ellipse]
	1 [label="b", shape=box, peripheries=2]
	2 [label="c", shape=box]
	0 -> 1
	0 -> 1
	0 -> 2
	2 -> 2
}
`
	if got := drawn(t, game(t, race)); got != want {
		t.Errorf("wrote\n%s\nwant\n%s", got, want)
	}
	checkHas(t, drawn(t, game(t, coin)), `2 [label="c", shape=diamond, peripheries=2]`, `2 -> 1 [label="2/3"]`)
	checkHas(t, drawn(t, game(t, "players: A, B\nparity: min\na (B, 7)")), "lowest priority", `0 [label="a\npriority 7", shape=box]`)
}

func TestWriteSolved(t *testing.T) {
	var out strings.Builder
	err := WriteSolved(&out, game(t, race), &winning.Solution{
		Winners: []graph.Player{0, 0, 1}, Moves: []graph.Vertex{1, graph.None, 2}, Ranks: []int32{1, 0, winning.NoRank},
	})
	if err != nil {
		t.Fatal(err)
	}
	blue, orange := `, style=filled, fillcolor="`+fills[0]+`"]`, `, style=filled, fillcolor="`+fills[1]+`"]`
	checkHas(t, out.String(), `"a\nhere\nrank 1", shape=ellipse`+blue, `"c", shape=box`+orange,
		"0 -> 1 [penwidth=3]\n\t0 -> 1\n\t0 -> 2\n\t2 -> 2 [penwidth=3]", `"A wins", shape=plaintext`+blue, `"B wins", shape=plaintext`+orange)

	out.Reset()
	err = WriteSolved(&out, game(t, coin), &winning.Solution{
		Moves: []graph.Vertex{0, graph.None, graph.None}, Values: []rat.Rat{rat.Int(1), rat.Int(0), rat.New(1, 3)},
	})
	if err != nil {
		t.Fatal(err)
	}
	checkHas(t, out.String(), `value 1", shape=ellipse, peripheries=2`+blue, `value 0", shape=box`+orange, `value 1/3", shape=diamond, peripheries=2]`)
}

func TestWriteMoves(t *testing.T) {
	for text, want := range map[string][]string{
		"play: misere\nstart: b\na -> b":                    {"cannot move wins", "start -> 1", `1 [label="b"]`, "0 -> 1\n"},
		"a -> b\na -Left-> c\nb -Right-> c\nd -> c":         {"cannot move loses", "0 -> 1\n", "0 -> 2" + leftOnly, "1 -> 2" + rightOnly, "3 -> 2\n"},
		"players: Ann, Bob\na -Left-> b\na -Right-> b":      {"L: a move of Ann. R: a move of Bob.", "0 -> 1\n"},
		"players: Ann, Bob\ntitle: T\n\"<\\\\N>\" -> b & c": {`T\nAnn moves first`, `"<\\N>"`, `"b &amp; c"`},
	} {
		g, _, err := notation.ReadGraph(t.Context(), source.Text{Body: text})
		if err != nil {
			t.Fatal(err)
		}
		var out strings.Builder
		if _, err := WriteMoves(&out, g); err != nil {
			t.Fatal(err)
		}
		checkHas(t, out.String(), want...)
	}
}

func TestTextStaysText(t *testing.T) {
	long := strings.Repeat(`&\`, 10_000)
	lines := []string{`"], shape=star] \N \G \l <b>&lt;</b> {a|b}`, `ends in \`, "甲 é", long}
	b := graph.NewBuilder(graph.Reach, "A", "B")
	b.Describe("", "}\r--> }\n"+long)
	b.Add(graph.First, 0)
	b.SetName(strings.Join(lines, "\r\n"))
	b.SetLabel("bell\a")
	g, err := b.Build()
	if err != nil {
		t.Fatal(err)
	}
	drawing := drawn(t, g)
	checkHas(t, drawing, `"\"], shape=star] \\N \\G \\l <b>&amp;lt;</b> {a|b}\nends in \\\n甲 é\n`)
	if strings.ContainsAny(drawing, "\a\r") {
		t.Error("a control character is written")
	}

	if _, err := exec.LookPath("dot"); err != nil {
		t.Skip("the rest needs Graphviz")
	}
	render := exec.CommandContext(t.Context(), "dot", "-Tsvg")
	render.Stdin = strings.NewReader(drawing)
	svg, err := render.Output()
	if err != nil {
		t.Fatal(err)
	}
	var picture struct {
		Lines []string `xml:"g>g>text"`
	}
	if err := xml.Unmarshal(svg, &picture); err != nil {
		t.Fatal(err)
	}
	if len(picture.Lines) != len(lines)+1 || !slices.Equal(picture.Lines[:len(lines)], lines) {
		t.Errorf("Graphviz shows %.60q, want %.60q and the label", picture.Lines, lines)
	}
}

func TestWriteReportsFailure(t *testing.T) {
	reader, closed := io.Pipe()
	_ = reader.Close()
	if _, err := Write(closed, game(t, race)); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("the error is %v", err)
	}
}
