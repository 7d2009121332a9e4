package texttable

import (
	"cmp"
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/format/grid"
	"github.com/zermelo-solver/zermelo/internal/source"
)

// dialect is the character that splits cells.
type dialect byte

const (
	bars       dialect = '|'
	tabs       dialect = '\t'
	semicolons dialect = ';'
	commas     dialect = ','
	spaces     dialect = ' ' // or tabs and bars that are there only for the look
)

// dialects is in order of preference, for those that fit equally well.
var dialects = []dialect{bars, tabs, semicolons, commas, spaces}

func (d dialect) origin() grid.Origin {
	return map[dialect]grid.Origin{tabs: grid.Pasted, commas: grid.Commas, semicolons: grid.Semicolons}[d]
}

// chooseDialect returns the dialect of the text from an offset on, and where its
// rows start: after Excel's "sep=;" line, if there is one.
func chooseDialect(text source.Text, start int) (best dialect, rows int) {
	first, next := text.LineAt(start)
	for _, d := range dialects {
		declaration := "sep=" + string(d)
		if strings.EqualFold(strings.TrimRight(first.Text, string(d)+" ")+string(d), declaration) || first.Text == `"`+declaration+`"` {
			return d, next
		}
	}
	lines := sample(text, start)
	best, most := spaces, 0
	for _, d := range dialects {
		if score := d.score(text, lines); score > most {
			best, most = d, score
		}
	}
	return best, start
}

// sample returns the first lines with content.
func sample(text source.Text, start int) (lines []source.Piece) {
	const enoughLines, fewestLines, enoughBytes = 200, 4, 64 << 10
	size := 0
	for line := range text.Lines(start) {
		if content := line.Trim().Text; content == "" || strings.HasPrefix(content, "# ") || isRule(content) {
			continue
		}
		lines, size = append(lines, line), size+len(line.Text)
		if len(lines) == enoughLines || len(lines) >= fewestLines && size > enoughBytes {
			break
		}
	}
	return lines
}

// score counts the lines that d cuts into a row of payoffs, and the header over
// them. Cuts in prose, and at single spaces, count only if there are no such rows.
func (d dialect) score(text source.Text, lines []source.Piece) int {
	const strong, certain = 1 << 10, 1 << 20
	rows, weak, afterHeader, tabColumns := 0, 0, false, 0
	for _, line := range lines {
		c := cutter{Text: source.Text{Body: text.Body[:line.At+len(line.Text)]}, dialect: d}
		_, _ = c.cutRow(line, 0) // a quote may close on a later line
		if d == tabs && c.columns > 1 {
			// A spreadsheet pads its rows to one length. Other tabs only line things up.
			if tabColumns > 0 && c.columns != tabColumns {
				return 0
			}
			tabColumns = c.columns
		}
		switch {
		case c.isCSV() && c.opensLikeCSV(line):
			return certain
		case len(c.cells) == 0:
		case !c.fits():
			afterHeader = false
			if d == spaces && len(splitWords(c.cells)) > 1 {
				weak += 2
			}
		case !c.endsInFigure():
			weak, afterHeader = weak+1, true
		case afterHeader && rows == 0:
			rows += 2
		default:
			rows++
		}
	}
	return cmp.Or(rows*strong, weak)
}

func (c *cutter) endsInFigure() bool {
	last := c.cells[len(c.cells)-1:]
	if c.dialect == spaces {
		last = splitWords(last)
	}
	return last[len(last)-1].IsFigure()
}

// opensLikeCSV reports whether a line starts with an empty corner, or with one
// that names the players.
func (c *cutter) opensLikeCSV(line source.Piece) bool {
	if line.Text[0] == byte(c.dialect) {
		return true
	}
	return len(c.cells) > 1 && opensQuote(line.Text) && !slices.ContainsFunc(c.bare, opensQuote) && strings.Contains(c.cells[0].Text, ` \ `)
}

func opensQuote(text string) bool { return strings.HasPrefix(text, `"`) }

// fits reports whether the row is cut, into cells that ask for no other cutting.
func (c *cutter) fits() bool {
	if c.dialect == spaces {
		return len(c.cells) > 1
	}
	for i, text := range c.bare {
		text = strings.TrimSpace(text)
		hasGap := strings.Contains(text, "  ") || strings.ContainsAny(text, "\t|") && c.dialect != bars
		switch {
		case opensQuote(text), hasGap && (c.dialect != tabs || grid.IsFigure(text)):
			return false
		case c.isCSV() && (grid.IsSpacePair(text) || opensSecondPair(text) || i == 0 && c.columns == 2 && endsInNumber(text)):
			return false // what is left of "3,3 0,5", of "(3,3) (0,5)", or of "up 3,3"
		}
	}
	return c.columns > 1
}

func (c *cutter) isCSV() bool { return c.dialect == commas || c.dialect == semicolons }

func opensSecondPair(text string) bool {
	first := bracketedLength(text)
	return first > 0 && strings.ContainsAny(text[first:], "([") && grid.IsFigure(text)
}

func endsInNumber(label string) bool {
	space := strings.LastIndexByte(label, ' ')
	return space >= 0 && !grid.IsFigure(label) && grid.IsFigure(label[space+1:])
}
