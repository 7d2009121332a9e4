package notation

import (
	"strings"
	"unicode"

	"github.com/zermelo-solver/zermelo/internal/source"
)

// DetectOwned reports whether text is meant as a graph with owners, even if it has
// mistakes. It looks only at the aim's list and the first other lines.
func DetectOwned(text source.Text) bool {
	const enough = 100
	var l ownedLook
	for line := range text.Lines(0) {
		if content, _, _ := line.Cut(commentMark); content.Text != "" {
			l.add(content)
		}
		if l.lines == enough {
			break
		}
	}
	if !l.hasAim {
		return l.owned > l.others
	}
	// A tree's move or a table's row may be called "safe", so an aim alone is not enough.
	vertices := l.owned + l.maybe
	return vertices >= l.others && (vertices > 0 || l.misspelt == 0)
}

// ownedLook is the evidence in the first lines.
type ownedLook struct {
	look           // for the players and the number of lines
	hasAim, inList bool
	last           source.Piece // the latest part of the aim's list

	owned    int // the lines of vertices with owners
	maybe    int // the lines that are vertices if there is an aim: their owners are missing or unknown
	misspelt int // the lines that may be headers, with an unknown key
	others   int // the lines that are neither vertices nor headers
}

func (l *ownedLook) add(line source.Piece) {
	if l.inList = l.inList && continuesList(l.last, line); l.inList {
		l.last = line
		return
	}
	l.lines++
	key, value, isHeader := cutHeader(line)
	switch {
	case !isHeader:
		l.addVertex(line)
	case aims[keyword(key)] != "" && l.others == 0:
		l.hasAim, l.inList, l.last = true, true, value
	case isOwnedHeaderKey(key):
		l.header(key, value)
	case l.others+l.maybe > 0:
		l.others++
	default:
		l.misspelt++
	}
}

func (l *ownedLook) addVertex(line source.Piece) {
	v := cutVertexLine(line)
	_, _, hasColon := cutColon(line)
	wellFormed := !hasColon && v.name.Text != "" && v.stray.Text == ""
	isArrow := v.hasArrow && !hasColon && !hasCells(v.moves)
	isOwner := isChance(v.owner) || l.players != nil && l.players.Has(v.owner.Name())
	// The moves of f(x) -> f(y) show that its brackets belong to the names.
	likeAnOwner := wellFormed && strings.ContainsFunc(v.owner.Text, unicode.IsLetter) && !hasOwnerOrArrow(v.moves)
	switch {
	case isOwner && (l.hasAim || wellFormed), likeAnOwner && isArrow:
		l.owned++
	case isArrow || likeAnOwner:
		l.maybe++
	default:
		l.others++
	}
}
