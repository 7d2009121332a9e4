package grid

import (
	"slices"
	"strings"
	"unicode"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/rat"
)

// form is how a cell is written.
type form uint8

const (
	single    form = iota // 3, -1/2 or win
	commaPair             // 3, 0 or (3,0) or 3,-1
	tight                 // 3,5: a pair, a decimal or thousands
	otherPair             // 3; 0
	spacePair             // 3 0
	forms
)

// split cuts a cell in two, unless it is single.
func split(text string) (first, second string, f form) {
	inside := source.Piece{Text: text}.Unbracket().Text
	if strings.Contains(inside, "，") {
		inside = strings.ReplaceAll(inside, "，", ", ")
	}
	if first, second, ok := cut(inside, ";"); ok {
		return first, second, otherPair
	}
	if first, second, ok := cut(inside, ", "); ok {
		return first, second, commaPair
	}
	if first, second, ok := cut(inside, ","); ok {
		if inside == text && couldBeOneNumber(first, second) {
			return first, second, tight
		}
		return first, second, commaPair
	}
	if first, second, ok := cut(inside, " "); ok && hasDigit(first) && hasDigit(second) {
		return first, second, spacePair
	}
	return text, "", single
}

func cut(text, mark string) (before, after string, found bool) {
	before, after, found = strings.Cut(text, mark)
	return strings.TrimSpace(before), strings.TrimSpace(after), found
}

func isSurePair(c Cell) bool {
	_, _, f := split(c.Text)
	return c.IsFigure() && f != single && f != tight
}

// IsPair reports whether text could be both players' payoffs.
func IsPair(text string) bool {
	_, _, f := split(text)
	return f != single && IsFigure(text)
}

// IsSpacePair reports whether text is two numbers with only a space between.
func IsSpacePair(text string) bool {
	_, _, f := split(text)
	return f == spacePair && IsFigure(text)
}

// IsSpacedNumber reports whether text could be one number: 1 500, or 1 1/2.
func IsSpacedNumber(text string) bool {
	first, second, f := split(text)
	if f != spacePair || !isDigits(second[:1]) {
		return false
	}
	return isThousands(first, second) || isDigits(trimSigns(first)) && strings.Contains(second, "/")
}

// couldBeOneNumber reports whether the text on both sides of a comma could be
// 1,5 or 1,234.5 or 1.234,5.
func couldBeOneNumber(before, after string) bool {
	if after == "" || !isDigits(after[:1]) || before == "" || !isDigits(before[len(before)-1:]) || strings.Contains(after, "/") {
		return false
	}
	before = trimSigns(before)
	if whole, _, found := strings.Cut(after, "."); found {
		return isThousands(before, whole)
	}
	if millions, thousands, found := strings.Cut(before, "."); found {
		return isThousands(millions, thousands)
	}
	return isDigits(before)
}

// likeADecimal reports whether the halves of a tight cell make an odd pair, as
// do those of 1,05 and -0,5 and 2,5 €.
func likeADecimal(before, after string) bool {
	leadingZero := len(after) > 1 && after[0] == '0' && isDigits(after[:2])
	minusZero := trimSigns(before) == "0" && strings.ContainsAny(before, "-−–") && trimSigns(after) != "0"
	return leadingZero || minusZero || hasUnit(before) != hasUnit(after)
}

// isSureDecimal reports whether the halves of a tight cell are those of a
// percentage, or of money to the cent.
func isSureDecimal(before, after string) bool {
	return strings.HasSuffix(after, "%") || hasUnit(before) != hasUnit(after) && len(trimSigns(after)) == 2
}

func hasUnit(s string) bool { return strings.Contains(s, "%") || strings.ContainsFunc(s, isCurrency) }

func isCurrency(r rune) bool { return unicode.Is(unicode.Sc, r) }

// isThousands reports whether a separator between the two could mark thousands.
func isThousands(before, after string) bool {
	before, after = trimSigns(before), trimSigns(after)
	return len(after) == 3 && len(before) <= 3 && isDigits(after) && isDigits(before) && before[0] != '0'
}

func isDigits(s string) bool {
	for i := range len(s) {
		if s[i]-'0' >= 10 {
			return false
		}
	}
	return s != ""
}

func hasDigit(s string) bool { return strings.ContainsFunc(s, unicode.IsNumber) }

// trimSigns leaves the digits of a number, and what is between them.
func trimSigns(s string) string {
	return strings.TrimFunc(s, func(r rune) bool { return r < '0' || r > '9' })
}

// number reads a number, with any sign of a currency or star for a best reply.
func number(text string) (rat.Rat, error) {
	if x, err := rat.Parse(text); err == nil {
		return x, nil
	}
	bare := strings.TrimFunc(text, func(r rune) bool { return r == '*' || r == ' ' || isCurrency(r) })
	for _, minus := range []string{"-", "−"} {
		if digits, ok := strings.CutPrefix(bare, minus); ok {
			bare = "-" + strings.TrimLeftFunc(digits, isCurrency)
		}
	}
	return source.Number(strings.Replace(bare, " %", "%", 1))
}

// decimal reads a number whose comma, if it has one, is a decimal point.
func decimal(text string) (rat.Rat, error) { return number(strings.Replace(text, ",", ".", 1)) }

// half reads one payoff of a pair. A comma left in it is a decimal point, unless
// it could mark thousands.
func half(text string) (rat.Rat, error) {
	before, after, found := strings.Cut(text, ",")
	if !found || isThousands(before, after) {
		return number(text)
	}
	return decimal(text)
}

func dateError() *fault.Error {
	return fault.New("the spreadsheet has turned this cell into a date or a time").WithHint(dateHint)
}

const dateHint = "format the cells as text, and type them again"

// hintFor says how to mend a cell that cannot be read.
func hintFor(text string) string {
	inside := source.Piece{Text: text}.Unbracket().Text
	_, _, f := split(text)
	switch {
	case isSpreadsheetError(text):
		return "mend the formula in the spreadsheet"
	case isShortDate(text) || f == single && strings.Count(text, "/")+strings.Count(text[1:], "-")+strings.Count(text, ".") == 2:
		return "a spreadsheet may have turned this cell into a date: " + dateHint
	case holdsMorePayoffs(inside):
		return "a cell holds the payoffs of two players; for three or more, use an .nfg file or a tree"
	case f == single && inside != text:
		return "write a negative number with a minus sign, and any other without brackets"
	case !hasDigit(text):
		return `a cell holds a pair such as "3, 0", or in a zero-sum game one number, or win, draw or loss`
	}
	return `write a pair as "3, 0", and a number as -0.25, 1/3 or 1000, without units or separators`
}

var listMarks = []string{";", "，", ", ", ","}

// holdsMorePayoffs reports whether text is a list of three numbers or more, and
// not 1,000,000.
func holdsMorePayoffs(text string) bool {
	mark := " "
	if i := slices.IndexFunc(listMarks, func(mark string) bool { return strings.Contains(text, mark) }); i >= 0 {
		mark = listMarks[i]
	}
	parts := strings.Split(text, mark)
	if len(parts) < 3 || len(mark) == 1 && isThousands(parts[0], parts[1]) {
		return false
	}
	return !slices.ContainsFunc(parts, func(part string) bool {
		_, err := number(part)
		return err != nil
	})
}
