package pgsolver

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// Write writes a max-parity game in which every vertex has the winner that it has in g.
// The ids count from 0 in g's order. The warnings say what had to change.
func Write(w io.Writer, g *graph.Graph) (warnings []string, err error) {
	if g.HasChance() {
		return nil, fault.New("PGSolver's format cannot hold chance").WithHint("write the game as .game")
	}
	e, err := newEncoding(g)
	if err != nil {
		return nil, err
	}
	out := bufio.NewWriterSize(w, standard.chunk)
	fmt.Fprintf(out, "parity %d;\n", g.NumVertices()-1)
	if g.Start() != graph.None {
		fmt.Fprintf(out, "start %d;\n", g.Start())
	}
	var line []byte
	for v := range graph.Vertex(g.NumVertices()) {
		line = appendVertex(line[:0], e, v)
		if _, err := out.Write(line); err != nil {
			return nil, err
		}
	}
	return append(e.warnings(), losses(g)...), out.Flush()
}

func appendVertex(line []byte, e encoding, v graph.Vertex) []byte {
	priority, loops := e.at(v)
	successors := e.g.Successors(v)
	if loops {
		successors = []graph.Vertex{v}
	}
	line = append(strconv.AppendInt(line, int64(v), 10), ' ')
	line = append(strconv.AppendUint(line, priority, 10), ' ', '0'+byte(e.g.Owner(v)))
	separator := byte(' ')
	for _, w := range successors {
		line, separator = strconv.AppendInt(append(line, separator), int64(w), 10), ','
	}
	if label := labelOf(e.g, v); label != "" {
		line = appendQuoted(append(line, ' '), label)
	}
	return append(line, ";\n"...)
}

// labelOf keeps the name or the id by which v was known, where the file's id is not that.
func labelOf(g *graph.Graph, v graph.Vertex) string {
	if g.Named() || g.Label(v) == "" && hasGaps(g) {
		return g.Name(v)
	}
	return g.Label(v)
}

func hasGaps(g *graph.Graph) bool {
	last := g.NumVertices() - 1
	return g.ID(graph.Vertex(last)) != last
}

// losses says what the file does not hold, apart from the aim.
func losses(g *graph.Graph) (warnings []string) {
	warn := func(applies bool, text string) {
		if applies {
			warnings = append(warnings, text)
		}
	}
	players := g.Players()
	warn(players[0] != even || players[1] != odd,
		fmt.Sprintf("the players have no names: %s is 0, or Even, and %s is 1, or Odd", words.Quote(players[0]), words.Quote(players[1])))
	warn(g.Title() != "" || g.Comment() != "", "the title and the description are left out")
	warn(hasGaps(g) && !g.Named(), "the vertices are numbered again without gaps; one that had no label has its old id for one")
	warn(g.Named() && count(g, func(v graph.Vertex) bool { return g.Label(v) != "" }) > 0,
		"the names of the vertices take the place of their labels")
	warn(count(g, func(v graph.Vertex) bool { return strings.Contains(labelOf(g, v), `"`) }) > 0,
		"a quote in a label is written as an apostrophe, since PGSolver and Oink would end the label there")
	return warnings
}

func count(g *graph.Graph, has func(graph.Vertex) bool) (n int) {
	for v := range graph.Vertex(g.NumVertices()) {
		if has(v) {
			n++
		}
	}
	return n
}
