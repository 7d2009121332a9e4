package cli

import (
	"bytes"
	"io"
	"slices"

	"github.com/zermelo-solver/zermelo"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
)

const (
	gambitFormat = "gambit"
	// mostGambitLines stands in for the usual limit, since Gambit has none.
	mostGambitLines = 1_000_000
)

type gambitWriter interface {
	zermelo.Answer
	WriteGambit(io.Writer) error
}

// printGambit warns of what the lines themselves cannot say: that some are missing.
func (a *app) printGambit(answer gambitWriter) error {
	var lines bytes.Buffer
	if err := answer.WriteGambit(&lines); err != nil {
		return err
	}
	var count *rat.Rat
	switch answer := answer.(type) {
	case *zermelo.Equilibria:
		count = answer.Count
	case *zermelo.TreeSolution:
		count = answer.Count
	case *zermelo.TableSolution:
		count = answer.Count
	}
	written := bytes.Count(lines.Bytes(), []byte("\n"))
	if count != nil && !count.Equal(rat.Int(int64(written))) || slices.Contains(answer.About().Omitted, "count") {
		a.warn([]string{"these are only " + words.Number(written) + " of the pure equilibria"})
	}
	_, err := lines.WriteTo(a.stdout)
	return err
}
