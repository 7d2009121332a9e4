package gambit

import (
	"bufio"
	"io"

	"github.com/zermelo-solver/zermelo/table"
)

// WriteNFG writes t with a line of payoffs for each cell, and returns a warning
// if Gambit cannot hold its names.
func WriteNFG(out io.Writer, t *table.Table) (warnings []string, err error) {
	w := writer{Writer: bufio.NewWriter(out)}
	w.header(nfg, t.Title(), t.Players())
	w.text("\n{")
	shape := make([]int, t.NumPlayers())
	for p := range shape {
		shape[p] = t.NumStrategies(p)
		w.names(t.Strategies(p))
	}
	w.text(" }")
	w.comment(t.Comment())
	for c := range transposed(shape) {
		w.text(t.Payoff(table.Cell(c), 0).String())
		for p := 1; p < len(shape); p++ {
			w.rational(t.Payoff(table.Cell(c), p))
		}
		if err := w.WriteByte('\n'); err != nil {
			return nil, err
		}
	}
	return w.warnings(), w.Flush()
}
