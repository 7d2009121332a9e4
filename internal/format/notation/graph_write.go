package notation

import (
	"bufio"
	"io"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/movegraph"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// WriteGraph writes g. The notation holds all of it, so there is never a warning.
func WriteGraph(out io.Writer, g *movegraph.Graph) (warnings []string, err error) {
	w := &writer{Writer: bufio.NewWriter(out)}
	names := make([]string, len(g.Names))
	for v, name := range g.Names {
		names[v] = quoteVertex(name)
	}
	w.header(g.Title, slices.Clone(g.Players))
	w.text("start: ", names[g.Start], "\n", words.If(g.Misere, "play: misere\n", ""))
	w.comment(g.Comment)
	back := g.Moves.Reversed()
	for v := range movegraph.Vertex(len(names)) {
		arrow := func(shaft string, moves []movegraph.Vertex) {
			for i, to := range moves {
				w.text(words.If(i == 0, names[v]+shaft, ", "), names[to], words.If(i == len(moves)-1, "\n", ""))
			}
		}
		switch {
		case len(g.Moves.From(v)) == 0 && len(back.From(v)) == 0:
			w.text(names[v], "\n")
		case g.Impartial():
			arrow(" -> ", g.Moves.From(v))
		default:
			arrow(" -Left-> ", g.Left.From(v))
			arrow(" -Right-> ", g.Right.From(v))
		}
	}
	return nil, w.Flush()
}
