// Package texttable reads a table of two players that is laid out in text, and
// writes one as CSV or Markdown.
//
// The cells may be split by spaces, tabs, commas, semicolons or bars. Which it
// is comes from the look of the first lines, and never from which would read
// without an error: a ragged table may well be a sound one in another dialect.
package texttable

import (
	"context"
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/format/grid"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/table"
)

// Read returns the table that text holds from an offset on.
func Read(ctx context.Context, text source.Text, start int, heading grid.Heading) (*table.Table, source.Notes, error) {
	d, start := chooseDialect(text, start)
	if d == bars && heading.Title == "" && heading.Players == nil {
		heading = markdownHeading(heading)
	}
	g := &grid.Grid{Heading: heading, Loose: d == spaces, Origin: d.origin()}
	g.Locate = func(c grid.Cell, err *fault.Error) *fault.Error { return text.Locate(int(c.At), err) }
	if d == spaces && strings.Contains(text.Body[start:], "\t") {
		g.Origin = grid.Pasted
	}
	c := cutter{Text: text, dialect: d}
	if err := c.cutRows(ctx, g, start); err != nil {
		return nil, source.Notes{}, err
	}
	t, notes, err := readGrid(ctx, g)
	notes.Doubts = slices.Concat(doubtEncoding(text), c.doubts, notes.Doubts)
	return t, notes, err
}

func doubtEncoding(text source.Text) []string {
	word, found := text.Garbled()
	if !found {
		return nil
	}
	doubt := text.Errorf(word.At, "%s looks garbled: the file is not UTF-8, and is taken as Windows-1252; save it as UTF-8", words.Quote(word.Text))
	return []string{doubt.Error()}
}

// cutter cuts text into cells.
type cutter struct {
	source.Text
	dialect dialect
	cells   []grid.Cell // of the current row
	bare    []string    // of the current row, as spelt: the cells that are not in quotes
	columns int         // of the current row, with the empty ones
	doubts  []string
}

func (c *cutter) cutRows(ctx context.Context, g *grid.Grid, start int) error {
	gap := false
	for at := start; at < len(c.Body); {
		line, next := c.LineAt(at)
		if c.skips(line.Trim()) {
			at = next
			continue
		}
		next, err := c.cutRow(line, next)
		if err == nil {
			err = ctx.Err()
		}
		if err != nil {
			return err
		}
		if len(c.cells) > 0 {
			g.Rows = append(g.Rows, grid.Row{Cells: slices.Clone(c.cells), AfterGap: gap})
		}
		at, gap = next, len(c.cells) == 0
	}
	return nil
}

// cutRow fills c.cells from a line, and returns where the next row starts. That
// is further on than the next line if a quoted cell holds a line end.
func (c *cutter) cutRow(line source.Piece, next int) (int, error) {
	c.cells, c.bare, c.columns = c.cells[:0], c.bare[:0], 0
	switch c.dialect {
	case spaces:
		c.cutAtGaps(line)
	case bars:
		c.cutAtBars(line)
	case tabs, semicolons, commas:
		return c.cutFields(line.At)
	}
	return next, nil
}

func (c *cutter) add(text string, at int, kind grid.Kind) {
	if text != "" {
		c.cells = append(c.cells, grid.Cell{Text: text, At: int32(at), Column: int32(c.columns), Kind: kind})
	}
	c.columns++
}

// skips reports whether a line is a comment, or only drawing.
func (c *cutter) skips(line source.Piece) bool {
	rest, hash := strings.CutPrefix(line.Text, "#")
	if !hash {
		return isRule(line.Text)
	}
	if rest == "" || rest[0] == ' ' || rest[0] == '#' {
		return true
	}
	// With no space after it, the # may be part of a label such as #1.
	first, _, split := strings.Cut(line.Text, string(c.dialect))
	endsInPayoff := strings.ContainsAny(rest[len(rest)-1:], `0123456789)"`)
	switch {
	case split && c.dialect != spaces && (first == "#" || grid.IsFigure(first)):
		return false
	case endsInPayoff && c.doubts == nil:
		c.doubts = []string{c.Errorf(line.At, "# starts a comment, so this line is left out; put a label that starts with # in quotes").Error()}
	}
	return true
}

// isRule reports whether a line is drawn between rows, or fences a block of Markdown.
func isRule(line string) bool {
	if strings.HasPrefix(line, "```") {
		return true
	}
	drawing := func(r rune) bool { return strings.ContainsRune("-=+:| \t", r) || '─' <= r && r <= '╿' }
	return strings.TrimLeftFunc(line, drawing) == "" && strings.Trim(line, "| \t") != ""
}
