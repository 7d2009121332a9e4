package grid

import (
	"slices"
	"strings"
	"unicode"

	"github.com/zermelo-solver/zermelo/internal/words"
)

const cornerHint = `leave the corner empty, or write the players in it, as in Ann \ Bob`

// findParts tells the header and the body from what is above and below them.
func (r *reader) findParts() error {
	first := r.firstRow()
	if first < 0 {
		var start Cell
		if len(r.body) > 0 {
			start = r.body[0].Cells[0]
		}
		return r.errorf(start, "there are no payoffs here").WithHint(`a table has cells such as "3, 0", or one number in each if it is zero-sum`)
	}
	r.above, r.body = r.body[:first], r.body[first:]
	if namesPlayers(r.body) {
		r.takeHeader()
		r.corner = &r.header[0]
	} else if r.headerIsAbove() {
		r.takeHeaderAbove()
	}
	r.findSideNames()
	r.dropNotes()
	if r.header == nil {
		r.findUnusualHeader()
	}
	return nil
}

// firstRow returns the first row that has payoffs or a corner, or -1.
func (r *reader) firstRow() int {
	rows, start := r.body, 0
	// A title may be a number, if what follows is clearly a fresh start.
	wide := slices.IndexFunc(rows, func(row Row) bool { return !row.isLone() })
	if wide > 0 && (rows[wide].AfterGap || !rows[wide].holdsPayoffs() || namesPlayers(rows[wide:])) {
		start = wide
	}
	for i := start; i < len(rows); i++ {
		if rows[i].holdsPayoffs() || namesPlayers(rows[i:]) {
			return i
		}
	}
	return -1
}

// namesPlayers reports whether the first row starts with a corner such as
// Ann \ Bob, which makes it the header whatever its labels look like.
func namesPlayers(rows []Row) bool {
	corner := rows[0].Cells[0]
	if len(rows) < 2 || rows[0].isLone() || corner.Kind != Plain {
		return false
	}
	return strings.Contains(corner.Text, spacedBackslash) || strings.Contains(corner.Text, `\`) && !strings.Contains(rows[1].Cells[0].Text, `\`)
}

func (r *reader) takeHeader() { r.header, r.body = r.body[0].Cells, r.body[1:] }

func (r *reader) headerIsAbove() bool {
	if len(r.above) == 0 || r.body[0].AfterGap && r.startsWithNumbers() {
		return false
	}
	row := r.above[len(r.above)-1]
	return !row.isLone() && !row.isCaption()
}

func (r *reader) takeHeaderAbove() {
	last := len(r.above) - 1
	r.header, r.above = r.above[last].Cells, r.above[:last]
}

// dropNotes takes from the end of the body the rows that are too short for it,
// and stand apart or are prose.
func (r *reader) dropNotes() {
	full, start := len(r.body[0].Cells), len(r.body)
	for i := len(r.body) - 1; i > 0 && (r.body[i].isProse() || len(r.body[i].Cells) < full); i-- {
		if row := r.body[i]; row.AfterGap || row.isProse() && isSentence(row.Cells[0].Text) {
			start = i
		}
	}
	notes := r.body[start:]
	if len(notes) == 0 {
		return
	}
	r.body = r.body[:start]
	r.leaveOutNotes()
	if i := slices.IndexFunc(notes, Row.holdsPayoffs); i >= 0 || !notes[0].AfterGap {
		r.doubtNote(notes[max(i, 0)].Cells[0])
	}
}

func (r *reader) leaveOutNotes() { r.change("the notes under the table are left out") }

func (r *reader) doubtNote(first Cell) {
	r.doubt(first, "the row that starts %s is taken as a note, not as part of the table", words.Quote(first.Text))
}

// isSentence tells a note from the label of a row that has lost its payoffs.
func isSentence(text string) bool {
	const longestLabel = 3 // words
	return strings.ContainsAny(text, ":*") || strings.HasSuffix(text, ".") || strings.Count(text, " ") >= longestLabel
}

// startsWithNumbers reports whether the first row is labels that are numbers,
// after an empty corner.
func (r *reader) startsWithNumbers() bool {
	if len(r.body) < 2 {
		return false
	}
	top, next := r.body[0].Cells, r.body[1].Cells
	if len(top) >= len(next) || slices.ContainsFunc(top, isSurePair) {
		return false
	}
	return r.rightOf(top[0], next[0]) || top[0].IsFigure() && next[0].isText()
}

// findUnusualHeader looks for labels that are numbers, or for a single one.
func (r *reader) findUnusualHeader() {
	top := r.body[0].Cells
	switch {
	case r.startsWithNumbers():
		r.takeHeader()
		r.doubtUnordered(r.header, "column")
	case r.hasWordInCorner():
		r.takeHeader()
		r.corner = &r.header[0]
		if !strings.Contains(r.corner.Text, "/") || r.body[0].Cells[0].isText() || !inOrder(top[1:]) {
			r.doubt(top[0], "%s is taken as the corner, and the rest of its row as labels; to make sure, "+cornerHint, words.Quote(top[0].Text))
		}
	case len(r.above) > 0 && r.labelsOneColumn(r.above[len(r.above)-1], top):
		r.takeHeaderAbove()
	case r.topMayBeLabels():
		r.doubt(top[1], "this row counts up like labels, but is taken as payoffs; over numbers that are labels, "+cornerHint)
	}
}

// hasWordInCorner reports whether the first cell is a word unlike those under it,
// beside numbers.
func (r *reader) hasWordInCorner() bool {
	top := r.body[0].Cells
	corner := top[0]
	if len(r.body) < 2 || len(top) < 2 || corner.IsFigure() || slices.ContainsFunc(top[1:], isSurePair) {
		return false
	}
	below := firstCells(r.body[1:])
	if hasSlash(corner) && !slices.ContainsFunc(below, hasSlash) && inOrder(top[1:]) {
		return true
	}
	return !unicode.IsDigit(rune(corner.Text[0])) && !slices.ContainsFunc(below, Cell.isText)
}

func hasSlash(c Cell) bool { return c.Kind == Plain && strings.Contains(c.Text, "/") && c.isText() }

func (r *reader) labelsOneColumn(row Row, below []Cell) bool {
	if !row.isLone() {
		return false
	}
	label := row.Cells[0]
	return len(below) == 2 && (r.rightOf(label, below[0]) || r.Loose && below[0].isText()) ||
		len(below) == 1 && !r.body[0].AfterGap && label.isText()
}

func (r *reader) doubtUnordered(labels []Cell, line string) {
	if !slices.ContainsFunc(labels, Cell.isText) && !inOrder(labels) {
		r.doubt(labels[0], "%s is taken as the label of a %s; if it is a payoff, a cell or a label is missing", words.Quote(labels[0].Text), line)
	}
}

func firstCells(rows []Row) []Cell {
	cells := make([]Cell, len(rows))
	for i, row := range rows {
		cells[i] = row.Cells[0]
	}
	return cells
}
