package source

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
)

// IsSpace reports whether r is white space, counting the invisible characters
// that pasted text brings along.
func IsSpace(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

// IsQuote reports whether r is a double quote, straight or curly.
func IsQuote(r rune) bool { return r == '"' || r == '“' || r == '”' || r == '„' }

// Straighten undoes what a word processor does to quotes and minus signs, and
// composes accents, so that names that look alike are alike.
func Straighten(s string) string {
	if isASCII(s) {
		return s
	}
	return norm.NFC.String(strings.Map(func(r rune) rune {
		switch {
		case r == '‘' || r == '’':
			return '\''
		case r == '−':
			return '-'
		case IsQuote(r):
			return '"'
		}
		return r
	}, s))
}

func isASCII(s string) bool {
	for i := range len(s) {
		if s[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// Number reads what rat.Parse does, and also a number that a word processor
// has set: with a dash for its minus sign, in full width, or as one character
// such as ½.
func Number(s string) (rat.Rat, error) {
	x, err := rat.Parse(s)
	if err == nil {
		return x, nil
	}
	if x, err = rat.Parse(plainNumber(s)); err == nil {
		return x, nil
	}
	if errors.Is(err, rat.ErrTooLong) {
		return x, fault.From(err)
	}
	return x, fault.New("%s: %v", words.Quote(s), err).WithHint("numbers look like 3, -0.25, 1/3, 1e6 or 25%%")
}

func plainNumber(s string) string {
	s = strings.Map(func(r rune) rune {
		switch {
		case r == '−' || unicode.Is(unicode.Pd, r):
			return '-'
		case unicode.Is(unicode.Cf, r): // invisible, such as a left-to-right mark
			return -1
		}
		return r
	}, width.Narrow.String(s))
	// Only alone: spelt out, 1½ would become 11/2.
	if digits := strings.TrimPrefix(s, "-"); utf8.RuneCountInString(digits) == 1 {
		s = norm.NFKC.String(s)
	}
	return strings.ReplaceAll(s, "\u2044", "/")
}

// Result reads win, draw or loss, in any case, as 1, 0 or -1.
func Result(s string) (x rat.Rat, ok bool) {
	if s == "" || s[0] < 'A' { // nearly always a number
		return x, false
	}
	for i, word := range [...]string{"loss", "draw", "win"} {
		if strings.EqualFold(s, word) {
			return rat.Int(int64(i - 1)), true
		}
	}
	return x, false
}
