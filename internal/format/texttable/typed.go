package texttable

import (
	"strings"
	"unicode/utf8"

	"github.com/zermelo-solver/zermelo/internal/format/grid"
	"github.com/zermelo-solver/zermelo/internal/source"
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
