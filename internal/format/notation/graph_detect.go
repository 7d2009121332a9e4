package notation

import (
	"strings"

	"github.com/zermelo-solver/zermelo/internal/source"
)

// DetectGraph reports whether text is meant as a graph of moves, even if it has
// mistakes. It looks only at the first lines.
func DetectGraph(text source.Text) bool {
	const enough = 100
	var lines, arrows, others int
	for line := range text.Lines(0) {
		content, _, _ := line.Cut(commentMark)
		key, _, hasColon := cutColon(content)
		before, _, after, hasArrow := cutArrow(content)
		switch name := strings.ToLower(key.Text); {
		case content.Text == "":
			continue
		case lines == arrows && hasColon && (name == "start" || name == "play"):
			return true
		case lines == 0 && hasColon && (isHeaderKey(key) || !hasArrow):
			continue
		case lines == 0 && hasArrow && isRowOfLabels(before, after):
			return false
		case hasArrow && !hasColon && !hasCells(after), strings.Contains(content.Text, " <- "):
			arrows++
		case hasArrow || hasColon || hasPayoff(content.Text) && strings.ContainsAny(content.Text, ",; \t|"):
			others++
		}
		lines++
		if lines == enough {
			break
		}
	}
	return arrows > others
}

// isRowOfLabels recognises the top of a table whose strategies are routes, such as A->B.
func isRowOfLabels(beforeArrow, afterArrow source.Piece) bool {
	_, _, _, hasSecond := cutArrow(afterArrow)
	return hasSecond && strings.ContainsAny(beforeArrow.Text, ",;|")
}

// hasCells reports whether there is a gap between cells that no comma explains.
func hasCells(p source.Piece) bool {
	for item := range p.Split(vertexMarks) {
		name, _, _, _ := cutArrow(item)
		if !name.Quoted() && (strings.Contains(name.Text, "  ") || strings.Contains(name.Text, "\t") || hasPayoffAfterBar(name.Text)) {
			return true
		}
	}
	return false
}

func hasPayoffAfterBar(text string) bool {
	_, after, found := strings.Cut(text, "|")
	return found && (after == "" || hasPayoff(after))
}
