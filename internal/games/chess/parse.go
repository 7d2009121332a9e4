package chess

import (
	"slices"
	"strings"
	"unicode"

	"github.com/zermelo-solver/zermelo/internal/fault"
)

const digits = "0123456789"

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

// token is text without spaces or commas, and where it stands among the words.
type token struct {
	text         string
	word, offset int
}

// blame places err so many bytes into t.
func (t token) blame(offset int, err *fault.Error) error { return err.InItem(t.word, t.offset+offset) }

func tokenize(words []string) (tokens []token) {
	isGap := func(r rune) bool { return r == ',' || unicode.IsSpace(r) }
	for i, word := range words {
		offset := 0
		for text := range strings.FieldsFuncSeq(word, isGap) {
			offset += strings.Index(word[offset:], text)
			tokens = append(tokens, token{text, i, offset})
			offset += len(text)
		}
	}
	return tokens
}

// Parse reads a FEN, "startpos" or nothing, and then any moves, in algebraic or UCI notation.
// A FEN may stop after any field. Its clocks are ignored, and so are an EPD's operations.
func (r *Rules) Parse(words []string) (p Position, err error) {
	p, tokens := r.Start(), tokenize(words)
	switch {
	case len(tokens) == 0:
	case strings.EqualFold(tokens[0].text, "startpos"):
		tokens = tokens[1:]
	case strings.Contains(tokens[0].text, "/"):
		p, tokens, err = readFEN(tokens)
		if err != nil {
			return Position{}, err
		}
	}
	for _, t := range tokens {
		text := withoutNumber(t.text)
		if isFiller(text) {
			continue
		}
		m, err := p.readMove(text)
		if err != nil {
			return Position{}, t.blame(len(t.text)-len(text), err)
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
