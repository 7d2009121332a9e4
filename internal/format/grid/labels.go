package grid

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The look of a label never changes a game without a warning. It tells which
// tables deserve one, where the numbers alone would raise too many.
var (
	// firstStrategies are the words that lists of strategies often start with.
	firstStrategies = strings.Fields(`l t u left top up low high small large rock heads head hawk dove stag
		cooperate coop quiet confess swerve straight north in enter yes call check fold links oben`)
	// cornerWords say what the labels beside them are.
	cornerWords = strings.Fields(`strategy strategies action actions move moves choice player row rows payoff payoffs
		price prices bid bids quantity output effort offer amount level number units strategie preis menge prix precio`)
)

// wordsIn returns a label's runs of letters and of digits, in lower case.
func wordsIn(label string) (list []string) {
	for field := range strings.FieldsFuncSeq(strings.ToLower(label), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		stem := strings.TrimRightFunc(field, unicode.IsDigit)
		if stem != "" && stem != field {
			list, field = append(list, stem), field[len(stem):]
		}
		list = append(list, field)
	}
	return list
}

func hasWordOf(label string, list []string) bool {
	return slices.ContainsFunc(wordsIn(label), func(word string) bool { return slices.Contains(list, word) })
}

// opensList reports whether the first of the labels belongs with the next, as a
// corner does not.
func opensList(labels []Cell) bool {
	return len(labels) > 1 && !hasSlash(labels[0]) && (hasWordOf(labels[0].Text, firstStrategies) || follows(labels[0].Text, labels[1].Text))
}

// follows reports whether two labels are like A and B, or bid 1 and bid 2.
func follows(a, b string) bool {
	x, y := wordsIn(a), wordsIn(b)
	if len(x) != len(y) || len(x) == 0 {
		return false
	}
	if len(x) > 1 {
		return x[0] == y[0]
	}
	first, size := utf8.DecodeRuneInString(x[0])
	return size == len(x[0]) && y[0] == string(first+1) || isDigits(x[0]) && isDigits(y[0])
}

// isCode reports whether a label is as short as L or s1, or is a number.
func isCode(c Cell) bool { return c.IsFigure() || utf8.RuneCountInString(c.Text) <= 2 }

// breaksList reports whether the last of three labels or more is a word after
// codes, or after labels such as bid 1 and bid 2.
func breaksList(labels []Cell) bool {
	others, last := labels[:len(labels)-1], labels[len(labels)-1]
	if isCode(last) || follows(others[len(others)-1].Text, last.Text) {
		return false
	}
	return follows(others[0].Text, others[1].Text) || !slices.ContainsFunc(others, func(c Cell) bool { return !isCode(c) })
}

// endsInVariable reports whether only the last label is in lower case, as q is after T and B.
func endsInVariable(labels []Cell) bool {
	isLower := func(c Cell) bool { return isCode(c) && strings.ContainsFunc(c.Text, unicode.IsLower) }
	return slices.IndexFunc(labels, isLower) == len(labels)-1
}
