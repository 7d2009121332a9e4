package xlsx

import (
	"cmp"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/format/grid"
	"github.com/zermelo-solver/zermelo/table"
)

// tenths counts the cells that could be pairs. Where a decimal has a comma, a
// spreadsheet turns 3,3 into a number as it is typed, and keeps no trace.
type tenths struct {
	count int
	// The first that is not like a probability, and the first that is not a half.
	first, uneven grid.Cell
	// Whether some number is beyond 1, is below 0, or is a decimal of another kind.
	large, negative, finer bool
}

func (t *tenths) note(c grid.Cell, shown string, saved savedCell) {
	if saved.hasFormula || saved.style != general || strings.IndexByte(shown, '.') != len(shown)-2 {
		t.finer = true
		return
	}
	c.Text = shown
	if shown[0] != '0' {
		t.first = cmp.Or(t.first, c)
	}
	if !strings.HasSuffix(shown, ".5") {
		t.uneven = cmp.Or(t.uneven, c)
	}
	t.count++
}

// suspect returns a cell that may have been a pair, in a table of so many cells.
func (t *tenths) suspect(cells int) (c grid.Cell, found bool) {
	if t.first.Text != "" && 2*t.count >= cells {
		return t.first, true
	}
	// The pair 3,0 becomes a whole number, so there may be few tenths. Among
	// whole numbers, people write halves but seldom other tenths. A game with
	// losses would nearly always have left a pair such as 0,-3 as text.
	return t.uneven, t.uneven.Text != "" && t.large && !t.negative && !t.finer && (t.count > 1 || 4*t.count >= cells)
}

// doubtPairs warns of a zero-sum table whose numbers may have been pairs.
func (s *sheet) doubtPairs(t *table.Table) []string {
	c, found := s.tenths.suspect(t.NumCells())
	if !found {
		return nil
	}
	if sum, constant := t.ConstantSum(); !constant || !sum.IsZero() {
		return nil
	}
	doubt := fault.New("%s is taken as one payoff in a zero-sum game; if the spreadsheet made it from a pair, type that with a space: %q",
		c.Text, strings.Replace(c.Text, ".", ", ", 1))
	return []string{s.locate(c, doubt).Error()}
}
