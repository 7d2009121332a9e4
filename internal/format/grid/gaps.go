package grid

import (
	"slices"

	"github.com/zermelo-solver/zermelo/internal/words"
)

const bothHint = `two players' payoffs go in one cell, as in "3, 0"`

func (row Row) isAfterGap() bool { return row.AfterGap }

// weighEmptyRows deals with an empty row among rows that otherwise touch. What
// follows it may be a note, or the other player's matrix.
func (r *reader) weighEmptyRows() error {
	rest := r.body[1:]
	i := slices.IndexFunc(rest, Row.isAfterGap)
	if i < 0 || !slices.ContainsFunc(rest, func(row Row) bool { return !row.AfterGap }) {
		return nil
	}
	switch last := len(rest); {
	case r.labels == nil:
		r.doubt(rest[i].Cells[0], "the rows before and after the empty one are taken as one table; "+bothHint)
	case !slices.ContainsFunc(rest[i].Cells, func(c Cell) bool { return !isSurePair(c) }): // notes are not pairs
	case i+1 == last && !IsPair(rest[i].Cells[0].Text) && (breaksList(r.labels) || endsInVariable(r.labels)):
		r.leaveOutNotes()
		r.doubtNote(r.labels[last])
		r.body, r.labels = r.body[:last], r.labels[:last]
	default:
		r.doubt(r.labels[i+1], "the row %s is taken as a strategy, though it comes after an empty row; if it is a note or another matrix, remove it",
			words.Quote(r.labels[i+1].Text))
	}
	return nil
}

// doubtEmptyColumn warns of columns that are not evenly spaced.
func (r *reader) doubtEmptyColumn(row []Cell) {
	step := 1
	if r.spread {
		step = 2
	}
	for i := 2 * step; i < len(row) && !r.Loose; i += step {
		if row[i].Column-row[i-step].Column != row[step].Column-row[0].Column {
			r.doubt(row[i], "the columns before and after the empty one are taken as one table; "+bothHint)
			return
		}
	}
}
