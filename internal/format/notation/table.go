package notation

import (
	"bufio"
	"context"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"github.com/zermelo-solver/zermelo/internal/format/grid"
	"github.com/zermelo-solver/zermelo/internal/format/texttable"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/table"
)

// csvPadding is the empty cells that a spreadsheet adds to a header line.
const csvPadding = ",;"

// ReadTable returns the table in text. Any headers are the notation's, and the
// cells after them may be typed, pasted or saved as CSV.
func ReadTable(ctx context.Context, text source.Text) (*table.Table, source.Notes, error) {
	o := &outline{Text: text}
	heading, start, err := o.tableHeading()
	if err != nil {
		return nil, source.Notes{}, err
	}
	t, notes, err := texttable.Read(ctx, text, start, heading)
	notes.Doubts = slices.Concat(o.doubts.sentences, notes.Doubts)
	return t, notes, err
}

// tableHeading reads the headers, and returns the offset after the last.
func (o *outline) tableHeading() (heading grid.Heading, start int, err error) {
	var h header
	for line := range o.Lines(0) {
		content, _, _ := line.Cut(commentMark)
		if content.Text == "" {
			continue
		}
		key, value, found := cutOwnColon(content)
		if !found || !isHeaderKey(key) && !misspeltHeader(key, h) {
			return grid.Heading{Title: h.title, Players: h.players, Comment: o.commentBefore(line.At)}, start, nil
		}
		value = value.Before(len(strings.TrimRight(value.Text, csvPadding)))
		if err := o.headerLine(&h, key, value); err != nil {
			return heading, 0, err
		}
		if h.players != nil && len(h.players) != 2 {
			return heading, 0, o.Errorf(value.At, "a table in this form has two players, and this line names %s", words.Number(len(h.players))).
				WithHint("put a comma between the names; an .nfg file holds a table of any number of players")
		}
		_, start = o.LineAt(line.At)
	}
	return heading, start, nil
}

// misspeltHeader tells a slip from a title such as "Table 2: Chicken".
func misspeltHeader(key source.Piece, before header) bool {
	if strings.ContainsFunc(key.Text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		return false
	}
	_, near := words.Nearest(key.Text, headerKeys)
	return before.seen != nil || near && !strings.EqualFold(key.Text, "table")
}

// WriteTable writes a table of two players, and returns a warning for each thing
// that the notation cannot hold.
func WriteTable(out io.Writer, t *table.Table) (warnings []string, err error) {
	l, err := grid.NewLayout(t, "game")
	if err != nil {
		return nil, err
	}
	w := &writer{Writer: bufio.NewWriter(out)}
	w.header(l.Title, l.Players)
	w.comment(t.Comment())

	rows, columns := labels(l.Rows), labels(l.Columns)
	cell := func(i, j int) string {
		switch {
		case i == 0 && j == 0:
			return ""
		case i == 0:
			return columns[j-1]
		case j == 0:
			return rows[i-1]
		}
		return l.Pair(i-1, j-1)
	}
	// One long cell must not pad every other in its column.
	const widest, gap = 40, 2
	widths := make([]int, 1+len(columns))
	for i := range 1 + len(rows) {
		for j := range widths {
			widths[j] = max(widths[j], min(uniseg.StringWidth(cell(i, j)), widest))
		}
	}
	for i := range 1 + len(rows) {
		for j, width := range widths[:len(columns)] {
			text := cell(i, j)
			w.text(text, strings.Repeat(" ", gap+max(width-uniseg.StringWidth(text), 0)))
		}
		w.text(cell(i, len(columns)), "\n")
	}
	return l.Warnings, w.Flush()
}

// labels quotes the names that could be taken for payoffs, or for drawing.
func labels(names []string) []string {
	written := make([]string, len(names))
	for i, name := range names {
		written[i] = source.QuoteIfNeeded(name, special+";|│\\`")
		if slices.ContainsFunc(strings.Fields(name), grid.IsFigure) || !strings.ContainsFunc(name, unicode.IsLetter) {
			written[i] = source.Quote(name)
		}
	}
	return written
}
