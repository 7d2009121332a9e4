package grid

import (
	"slices"

	"github.com/zermelo-solver/zermelo/internal/words"
)

// weighCuts looks in CSV without a header for commas that were not meant to
// split cells.
func (r *reader) weighCuts() {
	row := r.body[0].Cells
	if r.Origin != Commas || len(row)%2 != 0 {
		return
	}
	// Of a single comma, the space shows nothing.
	alternates := (len(row) > 2 || r.labels != nil && !row[0].Spaced) && (r.spacesEvery(1) || len(row) > 2 && r.spacesEvery(0))
	switch {
	case alternates && r.isPadded():
		r.doubt(row[0], "%s and %s are taken as two cells; if they are a pair, put each pair in quotes", words.Quote(row[0].Text), words.Quote(row[1].Text))
	case alternates:
		r.spread = true
		r.doubt(row[0], "every other comma has a space, so %s and %s are taken as a pair; to make sure, put each pair in quotes",
			words.Quote(row[0].Text), words.Quote(row[1].Text))
	default:
		r.doubtCutDecimals()
	}
}

// spacesEvery reports whether the cells that follow a space are just those in
// the even places, or the odd, and all are numbers.
func (r *reader) spacesEvery(parity int) bool {
	for _, row := range r.body {
		for j, c := range row.Cells {
			if j > 0 && c.Spaced != (j%2 == parity) || IsPair(c.Text) {
				return false
			}
		}
	}
	return true
}

// isPadded reports whether the spaces bring the cells to one width, as in "-1, 2,-3, 4".
func (r *reader) isPadded() bool {
	width := func(c Cell) int {
		if c.Spaced {
			return len(c.Text) + 1
		}
		return len(c.Text)
	}
	model := width(r.body[0].Cells[1])
	return !slices.ContainsFunc(r.body, func(row Row) bool {
		return slices.ContainsFunc(row.Cells[1:], func(c Cell) bool { return width(c) != model })
	})
}

// doubtCutDecimals warns of two columns that may be one, of numbers such as 1,05.
func (r *reader) doubtCutDecimals() {
	var at *Cell
	var number string
	for _, row := range r.body {
		if len(row.Cells) != 2 || row.Cells[1].Spaced {
			return
		}
		joined := row.Cells[0].Text + "," + row.Cells[1].Text
		before, after, f := split(joined)
		if f != tight {
			return
		}
		if at == nil && likeADecimal(before, after) {
			at, number = &row.Cells[0], joined
		}
	}
	if at != nil {
		r.doubt(*at, "%s is taken as two cells; if it is a decimal, write it with a point", words.Quote(number))
	}
}
