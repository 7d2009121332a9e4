package grid

import (
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// mayBeLabels reports whether the first column could be labels under a corner
// that is not empty, and still leave a choice of columns.
func (r *reader) mayBeLabels(first []Cell) bool {
	texts := make([]string, len(first))
	for i, c := range first {
		texts[i] = c.Text
	}
	return len(first) > 1 && len(r.header) > 2 && len(r.header) == len(r.body[0].Cells) &&
		!opensList(r.header) && !slices.ContainsFunc(first, isSurePair) && words.Repeated(texts) < 0
}

// hasCornerOverNumbers reports whether the first column is likelier to be labels
// than payoffs: it is under a word such as Price, or it alone is in bold.
func (r *reader) hasCornerOverNumbers(first []Cell) bool {
	if !r.mayBeLabels(first) {
		return false
	}
	otherwiseBold := func(row Row) bool {
		return !row.Cells[0].Bold || slices.ContainsFunc(row.Cells[1:], func(c Cell) bool { return c.Bold })
	}
	return hasWordOf(r.header[0].Text, cornerWords) && !hasWordOf(r.header[1].Text, cornerWords) || !slices.ContainsFunc(r.body, otherwiseBold)
}

// doubtFirstColumn warns of payoffs that may be the rows' labels.
func (r *reader) doubtFirstColumn(first []Cell) {
	switch {
	case len(r.header) < 2 || opensList(r.header):
	case countsUp(first) || len(first) > 2 && rises(first):
		r.doubt(first[0], "this column counts up like labels, but is taken as payoffs; over numbers that are labels, "+cornerHint)
	// A spreadsheet or Markdown seldom labels its columns and not its rows.
	case r.mayBeLabels(first) && inOrder(first) && !slices.ContainsFunc(first, isNegative) && (!r.Loose || opensList(r.header[1:]) || areRound(first)):
		r.doubt(first[0], "the rows have no labels, so the column under %s is taken as payoffs; over numbers that are labels, "+cornerHint,
			words.Quote(r.header[0].Text))
	}
}

// topMayBeLabels reports whether the first row of a table without a header
// looks like one.
func (r *reader) topMayBeLabels() bool {
	top, side := r.body[0].Cells, firstCells(r.body)
	across, down := top[1:], side[1:]
	_, isResult := source.Result(top[0].Text) // a row may be called win
	switch {
	case len(down) == 0:
		return false
	case top[0].isText() || isResult:
		// Two digits rise half the time, so they need some other sign.
		likeLabels := len(across) > 2 || len(top[len(top)-1].Text) > 1 || opensList(down) || hasWordOf(top[0].Text, cornerWords)
		return !opensList(side) && (countsUp(across) || !r.Loose && rises(across) && likeLabels)
	case countsUp(top) && len(top) > 2 && len(down) > 1, countsUp(across) && (countsUp(down) || len(across) > 3):
		return true
	case top[0].Text != "0" || !rises(across) || !rises(down):
		return false
	}
	// A 0 may only fill the corner, but two short runs often rise by chance.
	same := slices.EqualFunc(across, down, func(c, d Cell) bool { return c.Text == d.Text })
	return same || areRound(across) && areRound(down) || len(across)+len(down) > 5
}

func isNegative(c Cell) bool { return strings.HasPrefix(c.Text, "-") }

// areRound reports whether the cells are all multiples of five.
func areRound(cells []Cell) bool {
	return !slices.ContainsFunc(cells, func(c Cell) bool {
		digits := trimSigns(c.Text)
		return !strings.HasSuffix(digits, "0") && !strings.HasSuffix(digits, "5")
	})
}
