package texttable

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/format/grid"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/table"
)

// wordsOf cuts a cell at single spaces, but not those inside a pair, a corner or an amount.
func wordsOf(cell grid.Cell) (cells []grid.Cell) {
	text := cell.Text
	for start, i := 0, bracketedLength(text); start < len(text); i++ {
		if i < len(text) && (text[i] != ' ' || holdsTogether(text[start:i], text[i+1:])) {
			continue
		}
		cells = append(cells, grid.Cell{Text: text[start:i], At: cell.At + int32(start), Column: cell.Column + int32(start)})
		start = min(i+1, len(text))
		i += bracketedLength(text[start:])
	}
	return cells
}

func holdsTogether(word, rest string) bool {
	return word == "-" || strings.ContainsAny(word[len(word)-1:], `,;\/`) || strings.ContainsAny(rest[:1], `,;\/%`)
}

// splitWords cuts the payoffs in a row apart at single spaces too, and leaves
// the words of a label together.
func splitWords(row []grid.Cell) (cells []grid.Cell) {
	if !slices.ContainsFunc(row, hasWords) {
		return row
	}
	for _, cell := range row {
		if !hasWords(cell) {
			cells = append(cells, cell)
			continue
		}
		inLabel := false
		for _, word := range wordsOf(cell) {
			isText := !word.IsFigure()
			if last := len(cells) - 1; inLabel && isText {
				cells[last].Text = cell.Text[cells[last].At-cell.At : int(word.At-cell.At)+len(word.Text)]
				continue
			}
			cells, inLabel = append(cells, word), isText
		}
	}
	return cells
}

func hasWords(cell grid.Cell) bool {
	return cell.Kind != grid.Name && strings.Count(cell.Text, " ") > strings.Count(cell.Text, ", ")
}

// finer is a typed grid cut at single spaces as well.
type finer struct {
	*grid.Grid
	first  *grid.Cell // the first cell of the coarse grid that holds payoffs to cut
	header bool       // whether the header was cut
	// Whether some cut is not inside a number such as 1 500, and whether some is
	// not inside a label such as "bid 2".
	beyondNumbers, beyondLabels bool
}

func refine(coarse *grid.Grid) *finer {
	g := *coarse
	g.Rows = slices.Clone(g.Rows)
	f := &finer{Grid: &g}
	for i := headRows(g.Rows); i < len(g.Rows); i++ {
		row := g.Rows[i].Cells
		if cells := splitWords(row); len(cells) > len(row) {
			g.Rows[i].Cells = cells
			f.noteCuts(row, i == 0)
		}
	}
	top := slices.IndexFunc(g.Rows, func(row grid.Row) bool { return slices.ContainsFunc(row.Cells, grid.Cell.IsFigure) }) - 1
	if top >= 0 && len(g.Rows[top].Cells) == 1 && g.Rows[top].Cells[0].Kind == grid.Plain {
		g.Rows[top].Cells = wordsOf(g.Rows[top].Cells[0])
		f.header = len(g.Rows[top].Cells) > 1
	}
	return f
}

// headRows returns how many rows are the header and what is above it, where
// the 2 of "Player 2" is no payoff.
func headRows(rows []grid.Row) (n int) {
	for i, row := range rows {
		cells := splitWords(row.Cells)
		last := cells[len(cells)-1]
		switch {
		case !slices.ContainsFunc(cells, grid.Cell.IsFigure):
			n = i + 1
		case slices.ContainsFunc(row.Cells, grid.Cell.IsFigure), grid.IsPair(last.Text), last.IsFigure() && cells[len(cells)-2].IsFigure():
			return n
		case len(row.Cells) > 1:
			n = i + 1
		}
	}
	return n
}

func (f *finer) noteCuts(row []grid.Cell, mayBeTitle bool) {
	hasGaps := len(row) > 1
	for i, cell := range row {
		parts := splitWords(row[i : i+1])
		if len(parts) < 2 {
			continue
		}
		f.first = cmp.Or(f.first, &row[i])
		f.beyondNumbers = f.beyondNumbers || !hasGaps || !grid.IsSpacedNumber(cell.Text)
		likeALabel := !parts[len(parts)-2].IsFigure() && !grid.IsPair(parts[len(parts)-1].Text) && (hasGaps || mayBeTitle)
		f.beyondLabels = f.beyondLabels || !likeALabel
	}
}

// readGrid reads a typed grid both with and without cuts at single spaces, and
// insists that they do not give two games.
func readGrid(ctx context.Context, g *grid.Grid) (*table.Table, source.Notes, error) {
	t, notes, err := g.Table(ctx)
	if !g.Loose {
		return t, notes, err
	}
	f := refine(g)
	if !f.beyondNumbers && (f.first != nil || !f.header) {
		return t, notes, err
	}
	fine, fineNotes, fineErr := f.Table(ctx)
	narrow := err != nil || t.NumStrategies(1) == 1 // "1 2" is not a table of one column
	switch {
	case fineErr != nil && (!f.beyondLabels || !narrow):
		return t, notes, err
	case narrow:
		return fine, fineNotes, fineErr
	case fine.NumCells() != t.NumCells() && f.first != nil:
		return nil, notes, g.Locate(*f.first, fault.New("%s may be one cell or several", words.Quote(f.first.Text))).
			WithHint(`put two spaces between cells, a comma in a pair, and quotes round a label such as "bid 2"`)
	case f.header:
		return fine, fineNotes, nil
	}
	return t, notes, nil
}
