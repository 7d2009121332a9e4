package gambit

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
)

// scanner reads tokens. Between tokens it rests on the first byte of the next.
// Its first error moves it to the end of the text, where every loop stops, so
// callers check for one once per node.
type scanner struct {
	text    string
	at      int
	escaped bool // whether some string so far holds \"
	err     *fault.Error
	errAt   int
}

// span is the place of a string's content.
type span struct{ start, end int32 }

func (s *scanner) fail(at int, err *fault.Error) {
	if s.err == nil {
		s.err, s.errAt = err, at
	}
	s.at = len(s.text)
}

func (s *scanner) expected(what string) {
	switch {
	case s.err != nil:
	case s.atEnd():
		s.fail(source.Text{Body: s.text}.End(), fault.New("the file ends where %s should be", what))
	case s.atString():
		s.fail(s.at, fault.New("expected %s, found a name in quotes", what).
			WithHint(`is a quote missing before this? A quote inside a name is written \"`))
	default:
		s.fail(s.at, fault.New("expected %s, found %s", what, words.Quote(s.word())))
	}
}

func (s *scanner) atEnd() bool { return s.at >= len(s.text) }

func (s *scanner) peek() byte {
	if s.at < len(s.text) {
		return s.text[s.at]
	}
	return 0
}

// skipTo moves to the first token at or after i.
func (s *scanner) skipTo(i int) {
	// Nearly always there is one space or line end, and then plain ASCII.
	if text := s.text; i+1 < len(text) && class[text[i]] == space && class[text[i+1]] >= delimiter {
		s.at = i + 1
		return
	}
	s.skipSpace(i)
}

func (s *scanner) skipSpace(i int) {
	for i < len(s.text) && class[s.text[i]] < delimiter {
		r, size := utf8.DecodeRuneInString(s.text[i:])
		if !source.IsSpace(r) {
			break
		}
		i += size
	}
	s.at = i
}

const (
	space = iota + 1
	beyondASCII
	delimiter
	ordinary
)

var class = func() (class [256]uint8) {
	for c := range class {
		switch {
		case c >= utf8.RuneSelf:
			class[c] = beyondASCII
		case source.IsSpace(rune(c)):
			class[c] = space
		case strings.ContainsRune(`{},"`, rune(c)):
			class[c] = delimiter
		default:
			class[c] = ordinary
		}
	}
	return class
}()

// word returns the text up to the next space or delimiter, without moving. At a
// delimiter it returns that.
func (s *scanner) word() string {
	rest := s.text[s.at:]
	for i, r := range rest {
		if r < utf8.RuneSelf && class[r] == ordinary {
			continue
		}
		if r < utf8.RuneSelf || source.IsSpace(r) || source.IsQuote(r) {
			return rest[:cmp.Or(i, utf8.RuneLen(r))]
		}
	}
	return rest
}

// accept skips the next token if it is the delimiter c.
func (s *scanner) accept(c byte) bool {
	if s.peek() != c {
		return false
	}
	s.skipTo(s.at + 1)
	return true
}

func (s *scanner) atString() bool {
	c := s.peek()
	return c == '"' || c >= utf8.RuneSelf && s.atCurlyQuote()
}

func (s *scanner) atCurlyQuote() bool {
	r, _ := utf8.DecodeRuneInString(s.text[s.at:])
	return source.IsQuote(r)
}

// quoted reads a string; what names it if it is missing.
func (s *scanner) quoted(what string) span {
	if s.peek() != '"' {
		return s.curlyQuoted(what)
	}
	text, start := s.text, s.at+1
	for i := start; i < len(text); i++ {
		if text[i] != '"' {
			continue
		}
		if text[i-1] == '\\' {
			s.escaped = true
			continue
		}
		s.skipTo(i + 1)
		return span{int32(start), int32(i)}
	}
	s.unclosed()
	return span{}
}

// curlyQuoted reads a string from a word processor, which any quote may close.
func (s *scanner) curlyQuoted(what string) span {
	if !s.atString() {
		s.expected(what + " in quotes")
		return span{}
	}
	start := s.at + len("“")
	for i, r := range s.text[start:] {
		switch {
		case !source.IsQuote(r):
		case s.text[start+i-1] == '\\':
			s.escaped = true
		default:
			s.skipTo(start + i + utf8.RuneLen(r))
			return span{int32(start), int32(start + i)}
		}
	}
	s.unclosed()
	return span{}
}

func (s *scanner) unclosed() {
	s.fail(s.at, fault.New("this quote is never closed").
		WithHint(`a quote may be missing earlier; and a name cannot end in a backslash, since \" is a quote inside it`))
}

// value returns the text that a string stands for.
func (s *scanner) value(of span) string {
	raw := s.text[of.start:of.end]
	if s.escaped {
		return strings.ReplaceAll(raw, `\"`, `"`)
	}
	return raw
}

// digits reads a whole number from start that ends its token, if there is one that
// surely fits an int64.
func (s *scanner) digits(start int) (n int64, ok bool) {
	text := s.text
	n, i := plainDigits(text, start)
	if i == start || i-start > wordDigits {
		return 0, false
	}
	if i < len(text) && (class[text[i]] == ordinary || class[text[i]] == beyondASCII && len(s.word()) > i-s.at) {
		return 0, false
	}
	s.skipTo(i)
	return n, true
}

// key reads the number of a player, a set or an outcome.
func (s *scanner) key(what string) int64 {
	n, ok := s.digits(s.at)
	if !ok {
		s.expected(what)
	}
	return n
}

func (s *scanner) number(what string) rat.Rat {
	if s.peek() == '-' {
		if n, ok := s.digits(s.at + 1); ok {
			return rat.Int(-n)
		}
	} else if n, ok := s.digits(s.at); ok {
		return rat.Int(n)
	}
	if s.atEnd() || class[s.peek()] == delimiter || s.atString() {
		s.expected(what)
		return rat.Rat{}
	}
	word := s.word()
	x, err := source.Number(word)
	if err != nil {
		s.fail(s.at, fault.From(err))
		return rat.Rat{}
	}
	s.skipTo(s.at + len(word))
	return x
}
