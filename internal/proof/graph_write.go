package proof

import (
	"encoding/json"
	"fmt"
	"io"
	"strconv"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/winning"
)

// WriteGraph writes a solution of g as a proof.
func WriteGraph(w io.Writer, g *graph.Graph, s *winning.Solution) error {
	winners := s.Digits()
	if err := json.NewEncoder(w).Encode(header[graphClaim]{version, &graphClaim{winners, s.Values}}); err != nil {
		return err
	}
	return writeVertices(w, g, func(b []byte, v graph.Vertex) []byte {
		b = appendName(append(b, `{"vertex":`...), g, v)
		if g.HasChance() {
			b = strconv.AppendQuote(append(b, `,"value":`...), s.Values[v].String())
		} else {
			b = append(append(b, `,"winner":`...), winners[v])
		}
		if s.Moves[v] != graph.None {
			b = appendName(append(b, `,"move":`...), g, s.Moves[v])
		}
		if s.Ranks != nil && s.Ranks[v] != winning.NoRank {
			b = strconv.AppendInt(append(b, `,"rank":`...), int64(s.Ranks[v]), 10)
		}
		return append(b, "}\n"...)
	})
}

// WriteSol writes a solution of a game without chance in PGSolver's solution format.
func WriteSol(w io.Writer, g *graph.Graph, s *winning.Solution) error {
	if g.HasChance() {
		return noChanceInSol()
	}
	// One past the highest id is room enough, whichever meaning a reader gives the header.
	if _, err := fmt.Fprintf(w, "%s %d;\n", solKeyword, g.ID(graph.Vertex(g.NumVertices()-1))+1); err != nil {
		return err
	}
	return writeVertices(w, g, func(b []byte, v graph.Vertex) []byte {
		b = append(appendID(b, g, v), ' ', '0'+byte(s.Winners[v]))
		if s.Moves[v] != graph.None {
			b = appendID(append(b, ' '), g, s.Moves[v])
		}
		return append(b, ";\n"...)
	})
}

func writeVertices(w io.Writer, g *graph.Graph, appendLine func([]byte, graph.Vertex) []byte) error {
	const batch = 64 << 10
	var b []byte
	for v := range graph.Vertex(g.NumVertices()) {
		if len(b) >= batch {
			if _, err := w.Write(b); err != nil {
				return err
			}
			b = b[:0]
		}
		b = appendLine(b, v)
	}
	_, err := w.Write(b)
	return err
}

func appendID(b []byte, g *graph.Graph, v graph.Vertex) []byte {
	return strconv.AppendInt(b, int64(g.ID(v)), 10)
}

func appendName(b []byte, g *graph.Graph, v graph.Vertex) []byte {
	switch {
	case !g.Named():
		return append(appendID(append(b, '"'), g, v), '"')
	case isPlain(g.Name(v)):
		return append(append(append(b, '"'), g.Name(v)...), '"')
	}
	quoted, _ := json.Marshal(g.Name(v)) // a string cannot fail
	return append(b, quoted...)
}
