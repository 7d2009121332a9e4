package expression

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/zermelo-solver/zermelo/internal/source"
)

// typeset is what the signs of books and word processors stand for. The
// scanner knows ↓ and × themselves, since v and * each have a second meaning.
var typeset = map[rune]string{
	'↑': "^", 'ˆ': "^", '⇑': "^^", '⤊': "^^^", '⇓': "↓↓", '⤋': "↓↓↓",
	'∗': "*", '⋆': "*", '★': "*", '✱': "*", '⁎': "*",
	'−': "-", '±': "+-", '·': "×", '⋅': "×", '⁄': "/", '∕': "/",
	'∣': "|", '│': "|", '‖': "||", '∥': "||", '⦀': "|||",
	'≤': "<=", '⩽': "<=", '≥': ">=", '⩾': ">=", '≠': "!=", '≔': ":=",
	'≹': "<>", '≸': "<>", '⧏': "<|", '⧐': "|>",
	'‘': "'", '’': "'",
}

const (
	superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹"
	subscripts   = "₀₁₂₃₄₅₆₇₈₉"
)

// plainText is typed text with its typography undone.
type plainText struct {
	text string
	// origin has the offset in the typed text of each byte, and then of the end.
	origin []int32
}

func plain(typed string) plainText {
	var b strings.Builder
	origin := make([]int32, 0, len(typed)+1)
	for at, r := range typed {
		b.WriteString(spelling(r))
		for len(origin) < b.Len() {
			origin = append(origin, int32(at))
		}
	}
	return plainText{b.String(), append(origin, int32(len(typed)))}
}

func spelling(r rune) string {
	switch {
	case r == '\n' || r == '\r':
		return "\n"
	case source.IsSpace(r) && !unicode.Is(unicode.Cf, r):
		return " "
	case r <= unicode.MaxASCII:
		return string(r)
	case typeset[r] != "":
		return typeset[r]
	case source.IsQuote(r):
		return `"`
	case unicode.Is(unicode.Pd, r):
		return "-"
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector): // invisible
		return ""
	case unicode.Is(unicode.No, r): // spelt out, 1½ would become 11/2
		return string(r)
	}
	return norm.NFKC.String(string(r)) // full width, or mathematical italics
}
