package notation

import (
	"strings"
	"unicode"

	"github.com/zermelo-solver/zermelo/internal/format/grid"
	"github.com/zermelo-solver/zermelo/internal/source"
)

var anyPayoffMark = source.NewMarks(",，;")

// DetectTable reports whether text is meant as a table rather than a tree, even
// if it has mistakes. It looks only at the first lines.
func DetectTable(text source.Text) bool {
	const enough = 100
	var l look
	for line := range text.Lines(0) {
		content, _, _ := line.Cut(commentMark)
		if content.Text == "" {
			if startsWithNumberSign(line.Text) {
				l.rows++
			}
			continue
		}
		key, value, hasColon := cutOwnColon(content)
		if hasColon && l.lines == 0 && isHeaderKey(key) {
			if _, prefers := cutPrefers(key); prefers {
				return false
			}
			l.header(key, value)
			continue
		}
		l.add(line, content)
		if l.lines == enough {
			break
		}
	}
	return l.isTable()
}

// cutOwnColon is like cutColon, but leaves a row of Markdown its colons.
func cutOwnColon(line source.Piece) (before, after source.Piece, found bool) {
	before, after, found = cutColon(line)
	return before, after, found && !strings.HasPrefix(line.Text, "|")
}

// startsWithNumberSign recognises a row of CSV whose label is like #1.
func startsWithNumberSign(line string) bool {
	end := strings.IndexAny(line, ",;\t ")
	return end > 0 && line[end] != ' ' && grid.IsFigure(line[:end])
}

// look is the evidence in the lines after the headers.
type look struct {
	players     *source.Names
	lines       int
	indent      int  // of the first line
	hasMover    bool // whether the first line names who moves
	isList      bool // whether it has only the payoffs of a leaf
	nested      int  // the later lines that are indented under the first
	ruled       bool // whether a later line has a gap between cells
	moves, rows int
}

func (l *look) header(key, value source.Piece) {
	if !strings.EqualFold(key.Text, "players") {
		return
	}
	var names []string
	for name := range value.Split(listMarks) {
		names = append(names, name.Name())
	}
	l.players = source.NewNames(names)
}

func (l *look) add(line, content source.Piece) {
	const tab = 4
	indent := width(line.Text[:content.At-line.At], tab)
	key, afterColon, hasColon := cutOwnColon(content)
	if l.lines == 0 {
		l.isList = isList(content)
		mover, _, _ := content.Before(len(strings.TrimSuffix(content.Text, ":"))).Cut(tagMark)
		l.indent, l.hasMover = indent, isChance(mover) || l.players != nil && l.players.Has(mover.Name())
	} else {
		l.ruled = l.ruled || strings.Contains(content.Text, "  ") || strings.ContainsAny(content.Text, "\t|")
		if indent < l.indent {
			l.hasMover = false // it is the name over a table's columns
		}
		if indent > l.indent {
			l.nested++
		}
	}
	l.lines++
	// Without a sign of the notation, a colon may be in a title or in 9:00.
	likeAMove := l.players != nil || indent > l.indent || isHeaderKey(key) || followsLikeALeaf(content, afterColon)
	if hasColon && likeAMove {
		l.moves++
	} else if hasPayoff(line.Text) {
		l.rows++
	}
}

// followsLikeALeaf reports whether a colon has a space after it, and then no word.
func followsLikeALeaf(line, afterColon source.Piece) bool {
	return strings.HasSuffix(line.Text[:afterColon.At-line.At], " ") && !strings.ContainsFunc(afterColon.Text, unicode.IsLetter)
}

func isList(line source.Piece) bool {
	for item := range line.Unbracket().Split(anyPayoffMark) {
		if strings.ContainsFunc(item.Text, source.IsSpace) {
			return false
		}
	}
	return true
}

func hasPayoff(line string) bool {
	if strings.ContainsFunc(line, unicode.IsNumber) {
		return true
	}
	for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if _, ok := source.Result(word); ok {
			return true
		}
	}
	return false
}

func (l *look) isTable() bool {
	outline := l.lines > 1 && (l.hasMover || l.nested == l.lines-1 && !l.ruled)
	justALeaf := l.lines == 1 && l.players != nil && l.isList
	return l.rows > l.moves && !justALeaf && !outline
}
