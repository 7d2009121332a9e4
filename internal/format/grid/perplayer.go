package grid

import (
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/words"
)

// doubtPerPlayer warns of labels that give each strategy twice, once for each
// player: side by side, as in L (Ann), L (Bob), or in two blocks.
func (r *reader) doubtPerPlayer(labels []Cell, line string) {
	half := len(labels) / 2
	if half < 2 || len(labels)%2 != 0 || r.spread || IsPair(r.body[0].Cells[0].Text) {
		return
	}
	for _, layout := range []struct{ step, apart int }{{2, 1}, {1, half}} {
		if twinsDifferByPlayer(labels, layout.step, layout.apart) {
			r.doubt(labels[0], "the %ss %s and %s are taken as two strategies in a zero-sum game; "+bothHint,
				line, words.Quote(labels[0].Text), words.Quote(labels[layout.apart].Text))
			return
		}
	}
}

// twinsDifferByPlayer reports whether each label differs from its twin by the
// same two names. Plans such as "up left" and "down left" differ by moves.
func twinsDifferByPlayer(labels []Cell, step, apart int) bool {
	var first, second string
	for i := range len(labels) / 2 {
		a, b, shared := differences(labels[i*step].Text, labels[i*step+apart].Text)
		if i == 0 {
			first, second = a, b
		}
		if a == "" || b == "" || a != first || b != second || len(shared) == 0 || !isDigits(a) && slices.Contains(shared, a) {
			return false
		}
	}
	return !slices.Contains(firstStrategies, first) && !slices.Contains(firstStrategies, second)
}

// differences takes off the words that two labels share at their ends.
func differences(a, b string) (onlyA, onlyB string, shared []string) {
	x, y := wordsIn(a), wordsIn(b)
	for len(x) > 0 && len(y) > 0 && x[0] == y[0] {
		shared, x, y = append(shared, x[0]), x[1:], y[1:]
	}
	for len(x) > 0 && len(y) > 0 && x[len(x)-1] == y[len(y)-1] {
		shared, x, y = append(shared, x[len(x)-1]), x[:len(x)-1], y[:len(y)-1]
	}
	return strings.Join(x, " "), strings.Join(y, " "), shared
}
