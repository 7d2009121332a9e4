package xlsx

import (
	"math"
	"strconv"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/format/grid"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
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

// tenths counts the cells that could be pairs. Where a decimal has a comma, a
// spreadsheet turns 3,3 into a number as it is typed, and keeps no trace.
type tenths struct {
	count int
	first grid.Cell // that is not like a probability
}

func (t *tenths) note(c grid.Cell, shown string, saved savedCell) {
	if saved.hasFormula || saved.style != general || strings.IndexByte(shown, '.') != len(shown)-2 {
		return
	}
	if t.first.Text == "" && shown[0] != '0' {
		t.first = c
		t.first.Text = shown
	}
	t.count++
}

// doubtPairs warns of a zero-sum table with such a number in half of its cells.
func (s *sheet) doubtPairs(t *table.Table) []string {
	c := s.tenths.first
	if c.Text == "" || 2*s.tenths.count < t.NumCells() {
		return nil
	}
	if sum, constant := t.ConstantSum(); !constant || !sum.IsZero() {
		return nil
	}
	doubt := fault.New("%s is taken as one payoff in a zero-sum game; if the spreadsheet made it from a pair, type that with a space: %q",
		c.Text, strings.Replace(c.Text, ".", ", ", 1))
	return []string{s.locate(c, doubt).Error()}
}
