package chess

import (
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/games/grid"
)

const digits = "0123456789"

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

// Parse reads a FEN, "startpos" or nothing, and then any moves, in algebraic or UCI notation.
// A FEN may stop after any field. Its clocks are ignored, and so are an EPD's operations.
func (r *Rules) Parse(words []string) (p Position, err error) {
	p, tokens := r.Start(), grid.Split(words)
	for _, word := range []string{"position", "fen"} { // as an engine is told of one
		if len(tokens) > 1 && strings.EqualFold(tokens[0].Text, word) {
			tokens = tokens[1:]
		}
	}
	switch {
	case len(tokens) == 0:
	case strings.EqualFold(tokens[0].Text, "startpos"):
		tokens = tokens[1:]
	case strings.Contains(tokens[0].Text, "/"):
		p, tokens, err = readFEN(tokens)
		if err != nil {
			return Position{}, err
		}
	}
	for _, t := range tokens {
		text := withoutNumber(t.Text)
		if isFiller(text) {
			continue
		}
		m, err := p.readMove(text)
		if err != nil {
			return Position{}, t.BlameAt(len(t.Text)-len(text), err)
		}
		p = p.after(m)
	}
	return p, nil
}

// withoutNumber drops the "12." or "12..." before a move.
func withoutNumber(text string) string {
	if rest := strings.TrimLeft(text, digits); strings.HasPrefix(rest, ".") {
		return strings.TrimLeft(rest, ".")
	}
	return text
}

// isFiller reports whether text is no move, but is usual in a list of them.
func isFiller(text string) bool {
	return slices.Contains([]string{"", "moves", "e.p.", "1-0", "0-1", "1/2-1/2", "*"}, text)
}

// looksLikeMove reports whether text can start a list of moves.
func looksLikeMove(text string) bool {
	text = withoutNumber(text)
	_, ok := parsePattern(text, White)
	return ok || isFiller(text)
}
