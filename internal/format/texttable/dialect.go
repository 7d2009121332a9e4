package texttable

import (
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
	lines := sample(text, start)
	if len(lines) > 0 {
		first := strings.Trim(lines[0].Text, `" `)
		if mark, ok := strings.CutPrefix(strings.ToLower(first), "sep="); ok && mark != "" && slices.Contains(dialects, dialect(mark[0])) {
			_, rows = text.LineAt(lines[0].At)
			return dialect(mark[0]), rows
		}
	}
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

// score counts the lines that d cuts into a row of payoffs, and the header over them.
func (d dialect) score(text source.Text, lines []source.Piece) int {
	// Cutting prose counts too, but only where no dialect finds payoffs.
	const row, certain = 1 << 10, 1 << 20
	score, afterHeader, tabColumns := 0, false, 0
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
		if d == spaces {
			c.cells = splitWords(c.cells)
		}
		switch {
		case c.isCSV() && c.opensLikeCSV(line):
			return certain
		case len(c.cells) == 0:
		case !c.fits():
			afterHeader = false
		case !c.cells[len(c.cells)-1].IsFigure():
			score, afterHeader = score+1, true
		case afterHeader && score < row:
			score += 2 * row
		default:
			score += row
		}
	}
	return score
}

// opensLikeCSV reports whether a line starts with an empty corner, or with one
// that names the players.
func (c *cutter) opensLikeCSV(line source.Piece) bool {
	if line.Text[0] == byte(c.dialect) {
		return true
	}
	return len(c.cells) > 1 && line.Text[0] == '"' && c.cells[0].Text[0] != '"' && strings.Contains(c.cells[0].Text, ` \ `)
}

// fits reports whether the row is cut, into cells that ask for no more cutting.
func (c *cutter) fits() bool {
	if c.dialect == spaces {
		return len(c.cells) > 1
	}
	for _, cell := range c.cells {
		raw, _, _ := strings.Cut(c.Body[cell.At:], string(c.dialect))
		raw, _, _ = strings.Cut(raw, "#")
		raw = strings.TrimSpace(raw)
		hasGap := strings.Contains(raw, "  ") || strings.ContainsAny(raw, "\t|")
		if !strings.HasPrefix(raw, `"`) && (hasGap && c.dialect != tabs || c.isCSV() && c.cutsAPair(cell)) {
			return false
		}
	}
	return c.columns > 1
}

func (c *cutter) isCSV() bool { return c.dialect == commas || c.dialect == semicolons }

// cutsAPair reports whether a cell looks like what is left of "3,3 0,5" or of
// "up 3,3", if those are cut at their commas.
func (c *cutter) cutsAPair(cell grid.Cell) bool {
	space := strings.LastIndexByte(cell.Text, ' ')
	return grid.IsSpacePair(cell.Text) || len(c.cells) == 2 && cell == c.cells[0] && space >= 0 && grid.IsFigure(cell.Text[space+1:])
}
