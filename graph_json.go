package zermelo

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strconv"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// MarshalJSON implements [json.Marshaler].
func (a GraphSolution) MarshalJSON() ([]byte, error) {
	var text bytes.Buffer
	err := a.WriteJSON(&text)
	return text.Bytes(), err
}

// WriteJSON writes the answer's JSON on a line, without holding it all in memory.
func (a *GraphSolution) WriteJSON(w io.Writer) error {
	type fields GraphSolution // without these methods
	short := fields(*a)
	short.Winners = ""
	head, err := json.Marshal(short)
	if err != nil {
		return err
	}
	const chunk = 64 << 10
	out := bufio.NewWriterSize(w, chunk)
	_, _ = out.Write(bytes.TrimSuffix(head, []byte("}"))) // a failure comes up again at Flush
	if a.Winners != "" {
		for _, text := range []string{`,"winners":"`, a.Winners, `"`} {
			_, _ = out.WriteString(text)
		}
	}
	if a.solution != nil && !a.valueOnly {
		if a.hasRanks() {
			a.writeList(out, "ranks", a.appendRank)
		}
		a.writeList(out, "strategy", a.appendMove)
	}
	fmt.Fprintln(out, "}")
	return out.Flush()
}

func (a *GraphSolution) writeList(out *bufio.Writer, field string, appendItem func([]byte, graph.Vertex) []byte) {
	fmt.Fprintf(out, ",%q:", field)
	separator := byte('[')
	for v := range graph.Vertex(a.g.NumVertices()) {
		_, _ = out.Write(appendItem(append(out.AvailableBuffer(), separator), v))
		separator = ','
	}
	fmt.Fprint(out, "]")
}

func (a *GraphSolution) appendRank(text []byte, v graph.Vertex) []byte {
	if rank, ok := a.Rank(v); ok {
		return strconv.AppendInt(text, int64(rank), 10)
	}
	return append(text, "null"...)
}

func (a *GraphSolution) appendMove(text []byte, v graph.Vertex) []byte {
	switch move := a.Move(v); {
	case move == graph.None:
		return append(text, "null"...)
	case a.g.Named():
		quoted, _ := json.Marshal(a.g.Name(move)) // a string cannot fail
		return append(text, words.Printable(string(quoted))...)
	default:
		return append(strconv.AppendInt(append(text, '"'), int64(a.g.ID(move)), 10), '"')
	}
}
