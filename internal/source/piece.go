package source

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/zermelo-solver/zermelo/internal/words"
)

// Piece is a stretch of typed text that knows its offset. Its methods split it
// while respecting names in quotes. A quote opens a name only at the start of a
// word, so 6" nail needs no care.
type Piece struct {
	Text string
	At   int
}

// From returns the piece from index i on, without space at either end.
func (p Piece) From(i int) Piece { return Piece{p.Text[i:], p.At + i}.Trim() }

// Before returns the piece up to index i, without space at either end.
func (p Piece) Before(i int) Piece { return Piece{p.Text[:i], p.At}.Trim() }

// Trim removes white space from both ends.
func (p Piece) Trim() Piece {
	text := p.Text
	for text != "" && text[0] == ' ' {
		text = text[1:]
	}
	if text != "" && isVisibleASCII(text[0]) && isVisibleASCII(text[len(text)-1]) {
		return Piece{text, p.At + len(p.Text) - len(text)}
	}
	text = strings.TrimLeftFunc(text, IsSpace)
	return Piece{strings.TrimRightFunc(text, IsSpace), p.At + len(p.Text) - len(text)}
}

func isVisibleASCII(c byte) bool { return c > ' ' && c < utf8.RuneSelf }

// Marks is a set of characters to look for.
type Marks struct {
	stops [256]bool // first bytes of the marks and of the quotes
	all   string
}

// NewMarks returns the set of the characters in s.
func NewMarks(s string) *Marks {
	m := &Marks{all: s}
	for _, r := range s + `"“` {
		m.stops[string(r)[0]] = true
	}
	return m
}

// Index returns the index and size of the first mark outside quotes, or -1.
func (p Piece) Index(m *Marks) (index, size int) {
	text, closes := p.Text, true
	for i := 0; i < len(text); i++ {
		if !m.stops[text[i]] {
			continue
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		if strings.ContainsRune(m.all, r) {
			return i, size
		}
		if closes && IsQuote(r) && startsWord(text, i) {
			length := QuotedLength(text[i:])
			closes = length > 0 // if this one is never closed, spare the search at each later one
			i += max(length-1, 0)
		}
	}
	return -1, 0
}

func startsWord(text string, i int) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:i])
	return !unicode.IsLetter(before) && !unicode.IsDigit(before)
}

// QuotedLength returns the length of the quoted name that starts s, or 0. Any
// quote closes a curly one; only a straight one closes a straight one.
func QuotedLength(s string) int {
	opening, size := utf8.DecodeRuneInString(s)
	if !IsQuote(opening) {
		return 0
	}
	escaped := false
	for i, r := range s[size:] {
		if !escaped && (r == '"' || opening != '"' && IsQuote(r)) {
			return size + i + utf8.RuneLen(r)
		}
		escaped = !escaped && r == '\\'
	}
	return 0
}

// Cut splits the piece at the first mark outside quotes.
func (p Piece) Cut(m *Marks) (before, after Piece, found bool) {
	i, size := p.Index(m)
	if i < 0 {
		return p.Trim(), Piece{At: p.At + len(p.Text)}, false
	}
	return p.Before(i), p.From(i + size), true
}

// Split yields the parts between marks. A final mark starts no empty part.
func (p Piece) Split(m *Marks) iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		for rest := p.Trim(); rest.Text != ""; {
			var part Piece
			part, rest, _ = rest.Cut(m)
			if !yield(part) {
				return
			}
		}
	}
}

// LastWord splits off the last word, unless that is part of a quoted name.
func (p Piece) LastWord() (before, word Piece) {
	start := QuotedLength(p.Text)
	if gap := strings.LastIndexFunc(p.Text[start:], IsSpace); gap >= 0 {
		start += gap
	}
	return p.Before(start), p.From(start)
}

// Unbracket takes off a pair of brackets of any kind, if they enclose the piece.
func (p Piece) Unbracket() Piece {
	if last := len(p.Text) - 1; last > 0 {
		if i := strings.IndexByte("([{", p.Text[0]); i >= 0 && p.Text[last] == ")]}"[i] {
			return Piece{p.Text[1:last], p.At + 1}.Trim()
		}
	}
	if inside, ok := strings.CutPrefix(p.Text, "（"); ok && strings.HasSuffix(inside, "）") {
		return Piece{strings.TrimSuffix(inside, "）"), p.At + len("（")}.Trim()
	}
	return p
}

// Quoted reports whether the piece is one name in quotes.
func (p Piece) Quoted() bool { return p.Text != "" && QuotedLength(p.Text) == len(p.Text) }

// Unclosed reports whether the piece opens a quote and never closes it.
func (p Piece) Unclosed() bool {
	opening, _ := utf8.DecodeRuneInString(p.Text)
	return IsQuote(opening) && QuotedLength(p.Text) == 0
}

// Name returns the name that the piece stands for. Inside straight quotes that
// is the exact text, with \" and \\ for a quote and a backslash. Otherwise
// spacing and typography are evened out.
func (p Piece) Name() string {
	if !p.Quoted() {
		return words.Squeeze(Straighten(p.Text), IsSpace)
	}
	_, opening := utf8.DecodeRuneInString(p.Text)
	_, closing := utf8.DecodeLastRuneInString(p.Text)
	name := p.Text[opening : len(p.Text)-closing]
	if p.Text[0] != '"' {
		name = Straighten(name)
	}
	if strings.Contains(name, `\`) {
		name = unescaper.Replace(name)
	}
	return name
}

var (
	unescaper = strings.NewReplacer(`\"`, `"`, `\\`, `\`)
	escaper   = strings.NewReplacer(`"`, `\"`, `\`, `\\`)
)

// Quote returns name in the quotes that [Piece.Name] takes off again.
func Quote(name string) string { return `"` + escaper.Replace(name) + `"` }

// QuoteIfNeeded returns name bare if it holds none of the special characters
// and reads back as itself, and otherwise in quotes.
func QuoteIfNeeded(name, special string) string {
	if name == "" || strings.ContainsAny(name, special) || strings.Contains(name, `"`) || (Piece{Text: name}).Name() != name {
		return Quote(name)
	}
	return name
}
