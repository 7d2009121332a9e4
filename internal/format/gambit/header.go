// Package gambit reads and writes Gambit's formats: .efg for trees, and .nfg
// for tables. The two have the same tokens, and start alike.
//
// The readers take what any release of Gambit takes. They refuse two things
// that Gambit has let pass and that hide mistakes: text after the game, and a
// set or an outcome that is spelt out twice in different ways.
package gambit

import (
	"strings"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// signature is the first two words of a file.
type signature struct{ word, version string }

var (
	efg = signature{"EFG", "2"}
	nfg = signature{"NFG", "1"}
)

// starts reports whether text starts with the word, and some version.
func (sig signature) starts(text source.Text) bool {
	s := scanner{text: text.Body}
	s.skipSpace(0)
	s.keyword(sig.word)
	if s.err != nil {
		return false
	}
	return s.atEnd() || strings.IndexByte("0123456789", s.peek()) >= 0
}

// header is what follows the signature.
type header struct {
	title     string
	players   []string
	playersAt int
}

func (s *scanner) header(sig signature) (h header) {
	s.skipSpace(0)
	s.keyword(sig.word)
	if version := s.word(); version != sig.version && !s.atEnd() {
		s.fail(s.at, fault.New("the file is version %s of the .%s format, and only version %s is known",
			words.Quote(version), strings.ToLower(sig.word), sig.version))
	}
	s.keyword(sig.version)
	s.keyword("R", "D")
	h.title = s.value(s.quoted("the title"))
	h.playersAt = s.at
	h.players = s.names("the players", "a player's name")
	return h
}

func (s *scanner) names(list, item string) (names []string) {
	s.open(list)
	for s.more() {
		names = append(names, s.value(s.quoted(item)))
		s.accept(',')
	}
	return names
}

// comment reads the game's description, if it has one.
func (s *scanner) comment() string {
	if !s.atString() {
		return ""
	}
	return s.value(s.quoted("the comment"))
}

func (s *scanner) keyword(spellings ...string) {
	word := s.word()
	for _, spelling := range spellings {
		if strings.EqualFold(word, spelling) {
			s.skipTo(s.at + len(word))
			return
		}
	}
	s.expected(words.Or(spellings))
}

func (s *scanner) open(list string) {
	if !s.accept('{') {
		s.expected("a { before " + list)
	}
}

// more reports whether a list in braces goes on, and skips its end if not.
func (s *scanner) more() bool {
	if s.atEnd() {
		s.expected("a }")
		return false
	}
	return !s.accept('}')
}
