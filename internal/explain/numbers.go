package explain

import (
	"math/big"

	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

// mostPlaces is the longest decimal that reads better than its fraction.
const mostPlaces = 6

// paysDecimals reports whether the first payoffs look like money: all short
// decimals, and not all whole. Then 25.6 is shown for 128/5.
func paysDecimals(t *tree.Tree) (found bool) {
	const sample = 1000
	for v := range tree.Node(min(t.NumNodes(), sample)) {
		for p := range tree.Player(t.NumPlayers()) {
			if payoff := t.Payoff(v, p); !payoff.IsInt() {
				if _, found = decimal(payoff); !found {
					return false
				}
			}
		}
	}
	return found
}

func decimal(x rat.Rat) (text string, ok bool) {
	exact := x.Big()
	places, ends := exact.FloatPrec()
	if !ends || places > mostPlaces {
		return "", false
	}
	return exact.FloatString(places), true
}

func (e *Tree) number(x rat.Rat) string {
	if e.decimals {
		if text, ok := decimal(x); ok && len(text) <= longestNumber {
			return text
		}
	}
	return fraction(x)
}

// longestNumber is where the text stops being exact. JSON never does.
const longestNumber = 80

func fraction(x rat.Rat) string {
	if text := x.String(); len(text) <= longestNumber {
		return text
	}
	return rounded(x, 12)
}

func rounded(x rat.Rat, digits int) string {
	return "≈" + new(big.Float).SetPrec(64).SetRat(x.Big()).Text('g', digits)
}
