package explain

import (
	"math/big"
	"strings"

	"github.com/zermelo-solver/zermelo/rat"
)

// mostPlaces is the longest decimal that reads better than its fraction.
const mostPlaces = 6

// paysDecimals reports whether the first payoffs look like money: all short
// decimals, and not all whole. Then 25.6 is shown for 128/5.
func paysDecimals(places int, payoffs func(place int) []rat.Rat) (found bool) {
	const sample = 1000
	for place := range min(places, sample) {
		for _, payoff := range payoffs(place) {
			if !payoff.IsInt() {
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

func (e *cast) number(x rat.Rat) string {
	if e.approximate {
		return e.probability(x)
	}
	if e.decimals {
		if text, ok := decimal(x); ok && len(text) <= longestNumber {
			return text
		}
	}
	return fraction(x)
}

func (e *cast) probability(x rat.Rat) string {
	if e.approximate {
		return strings.TrimPrefix(rounded(x, mostPlaces), "≈")
	}
	return fraction(x)
}

// sized adds the size of a fraction that is too long to take in.
func (e *cast) sized(x rat.Rat) string {
	text := e.number(x)
	if len(text) <= plainNumber || !strings.Contains(text, "/") {
		return text
	}
	return text + " (" + rounded(x, mostPlaces) + ")"
}

// Lengths of a number in the text. JSON is always exact.
const (
	plainNumber   = 5  // a fraction past this gets a decimal beside it
	longNumber    = 24 // one past this is kept out of sentences
	longestNumber = 80 // and one past this is rounded
)

func fraction(x rat.Rat) string {
	if text := x.String(); len(text) <= longestNumber {
		return text
	}
	return rounded(x, 12)
}

func rounded(x rat.Rat, digits int) string {
	return "≈" + new(big.Float).SetPrec(64).SetRat(x.Big()).Text('g', digits)
}
