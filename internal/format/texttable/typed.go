package texttable

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/format/grid"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/table"
)

var commentMark = source.NewMarks("#")

func isWall(r rune) bool { return r == '\t' || r == '|' || r == '│' || r == '\u3000' }

// cutAtGaps cuts a typed line at each tab, bar or run of spaces.
func (c *cutter) cutAtGaps(line source.Piece) {
	const tabWidth = 8
	text, column := line.Text, 0
	if hash, _ := line.Index(commentMark); hash >= 0 {
		text = text[:hash]
	}
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRuneInString(text[i:])
		switch {
		case r == '\t':
			column += tabWidth - column%tabWidth
		case isWall(r) || source.IsSpace(r):
			column++
		default:
			kind := grid.Name
			if size = source.QuotedLength(text[i:]); size == 0 {
				size, kind = cellLength(text[i:]), grid.Plain
			}
			c.columns = column
			c.add(source.Piece{Text: text[i : i+size]}.Name(), line.At+i, kind)
			column += utf8.RuneCountInString(text[i : i+size])
		}
		i += size
	}
}

// cellLength returns the length of the cell that starts s. It runs on over any
// spaces in brackets or after a comma, since pairs are often lined up so.
func cellLength(s string) int {
	start := bracketedLength(s)
	end, spaces := start, 0
	for i, r := range s[start:] {
		switch {
		case isWall(r):
			return end
		case source.IsSpace(r):
			spaces++
		case spaces > 0 && source.IsQuote(r), spaces > 1 && !endsInComma(s[:end]):
			return end
		default:
			_, size := utf8.DecodeRuneInString(s[start+i:])
			end, spaces = start+i+size, 0
		}
	}
	return end
}

func endsInComma(s string) bool { return strings.HasSuffix(s, ",") || strings.HasSuffix(s, ";") }

// wordsOf cuts a cell at single spaces, but not those inside a pair, a corner or an amount.
func wordsOf(cell grid.Cell) (cells []grid.Cell) {
	text := cell.Text
	for start, i := 0, bracketedLength(text); start < len(text); i++ {
		if i < len(text) && (text[i] != ' ' || strings.ContainsAny(text[i-1:i], `,;\/`) || strings.ContainsAny(text[i+1:i+2], `,;\/%`)) {
			continue
		}
		cells = append(cells, grid.Cell{Text: text[start:i], At: cell.At + int32(start), Column: cell.Column + int32(start)})
		start = min(i+1, len(text))
		i += bracketedLength(text[start:])
	}
	return cells
}

// splitWords cuts the payoffs in a row apart at single spaces too, and leaves
// the words of a label together.
func splitWords(row []grid.Cell) (cells []grid.Cell) {
	for _, cell := range row {
		if cell.Kind == grid.Name || !strings.Contains(cell.Text, " ") {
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

// finer is a typed grid cut at single spaces as well.
type finer struct {
	*grid.Grid
	first  *grid.Cell // the first cell of the coarse grid that holds payoffs to cut
	header bool       // whether the header needed cutting
	// sure reports that some of the cuts are not inside a number such as 1 500.
	sure bool
	// payoffs reports that some of the cuts are not inside a label such as "bid 2".
	payoffs bool
}

func refine(coarse *grid.Grid) finer {
	g := *coarse
	g.Rows = slices.Clone(g.Rows)
	f := finer{Grid: &g}
	for i, row := range g.Rows {
		cells := splitWords(row.Cells)
		if len(cells) == len(row.Cells) {
			continue
		}
		g.Rows[i].Cells = cells
		for j, cell := range row.Cells {
			if parts := splitWords(row.Cells[j : j+1]); len(parts) > 1 {
				if f.first == nil {
					f.first = &row.Cells[j]
				}
				f.sure = f.sure || len(row.Cells) == 1 || !grid.IsSpacedNumber(cell.Text)
				f.payoffs = f.payoffs || len(row.Cells) == 1 && i > 0 || parts[len(parts)-2].IsFigure() || grid.IsPair(parts[len(parts)-1].Text)
			}
		}
	}
	top := slices.IndexFunc(g.Rows, func(row grid.Row) bool { return slices.ContainsFunc(row.Cells, grid.Cell.IsFigure) }) - 1
	if top >= 0 && len(g.Rows[top].Cells) == 1 && g.Rows[top].Cells[0].Kind == grid.Plain {
		g.Rows[top].Cells = wordsOf(g.Rows[top].Cells[0])
		f.header = len(g.Rows[top].Cells) > 1
	}
	return f
}

// readGrid reads a typed grid both with and without cuts at single spaces, and
// insists that they do not give two games.
func readGrid(ctx context.Context, g *grid.Grid) (*table.Table, source.Notes, error) {
	t, notes, err := g.Table(ctx)
	if !g.Loose {
		return t, notes, err
	}
	f := refine(g)
	if !f.sure && (f.first != nil || !f.header) {
		return t, notes, err
	}
	fine, fineNotes, fineErr := f.Table(ctx)
	narrow := err != nil || t.NumStrategies(1) == 1 // "1 2" is not a table of one column
	switch {
	case fineErr != nil && (!f.payoffs || !narrow):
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
