package xlsx

import (
	"math"
	"strconv"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/format/grid"
	"github.com/zermelo-solver/zermelo/rat"
)

// shownDigits is what a spreadsheet keeps of a typed number. Any digits after
// those come from the binary form.
const shownDigits = 15

// number returns the exact number that a binary one stands for.
func (s *sheet) number(c grid.Cell, saved string) string {
	x, err := strconv.ParseFloat(saved, 64)
	if err != nil || math.IsInf(x, 0) || math.IsNaN(x) {
		return saved
	}
	s.tenths.large, s.tenths.negative = s.tenths.large || x > 1, s.tenths.negative || x < 0
	if x == math.Trunc(x) && math.Abs(x) < 1<<53 {
		return strconv.FormatInt(int64(x), 10)
	}
	shown := strconv.FormatFloat(x, 'g', shownDigits, 64)
	s.tenths.note(c, shown, s.cell)
	mantissa, _, _ := strings.Cut(shown, "e")
	if digits := strings.TrimLeft(strings.Replace(mantissa, ".", "", 1), "-0"); len(digits) < shownDigits-2 {
		return shown
	}
	// So many digits are seldom typed: a calculation was cut short.
	if typed, err := rat.Parse(s.cell.formula); err == nil {
		return typed.String()
	}
	simple, ok := simpleFraction(x)
	switch {
	case !ok && s.cell.hasFormula:
		s.doubt(c, "the formula's value is taken as exactly %s", shown)
		return shown
	case !ok:
		return shown
	case s.cell.style != fraction:
		s.doubt(c, "%s is taken as %s", shown, simple)
	}
	return simple.String()
}

// simpleFraction returns the fraction with small terms that x is, to the digits
// shown, if there is one. It tries the convergents of x's continued fraction.
func simpleFraction(x float64) (rat.Rat, bool) {
	// The terms have far fewer digits than are shown, so a match is no accident.
	const mostProduct, tolerance = 1e10, 1e-14
	num, den, lastNum, lastDen := 1.0, 0.0, 0.0, 1.0
	for rest := math.Abs(x); ; {
		whole, part := math.Modf(rest)
		num, den, lastNum, lastDen = whole*num+lastNum, whole*den+lastDen, num, den
		if max(num, 1)*den > mostProduct || part == 0 && den == 1 {
			return rat.Rat{}, false
		}
		if math.Abs(num/den-math.Abs(x)) <= tolerance*math.Abs(x) {
			return rat.New(int64(math.Copysign(num, x)), int64(den)), true
		}
		if part == 0 {
			return rat.Rat{}, false
		}
		rest = 1 / part
	}
}
