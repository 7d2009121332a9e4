package grid

import (
	"slices"
	"strings"
	"unicode"

	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/rat"
)

// IsFigure reports whether text is meant for payoffs, sound or not. A mistyped
// number must not pass for a label, or its row could pass for the header.
func IsFigure(text string) bool {
	if _, ok := source.Result(text); ok || isSpreadsheetError(text) || isShortDate(text) {
		return true
	}
	digits := false
	for _, r := range text {
		switch {
		case unicode.IsNumber(r):
			digits = true
		case unicode.IsLetter(r) && (!digits || r != 'e' && r != 'E'):
			return false
		}
	}
	return digits
}

func isSpreadsheetError(text string) bool {
	return strings.HasPrefix(text, "#") && (text == "#N/A" || strings.HasSuffix(text, "!") || strings.HasSuffix(text, "?"))
}

// isShortDate recognises what a spreadsheet makes of 1/2: 2-Jan, Jan-02 or 01. Feb.
func isShortDate(text string) bool {
	if len(text) < len("2-Jan") || len(text) > len("01. Feb") || !strings.ContainsAny(text, "-.") || !strings.ContainsFunc(text, unicode.IsDigit) {
		return false
	}
	month := strings.ToLower(strings.Trim(text, "0123456789-. "))
	return slices.Contains(months, month)
}

var months = strings.Fields("jan feb mar mrz apr may mai jun jul aug sep oct okt nov dec dez")

// IsFigure reports whether the cell is meant for payoffs.
func (c Cell) IsFigure() bool { return c.Kind == Date || c.Kind == Plain && IsFigure(c.Text) }

func (c Cell) isText() bool { return !c.IsFigure() }

// isCaption reports whether the row is like "Exported:" and a date, or a name.
func (row Row) isCaption() bool {
	if len(row.Cells) != 2 || row.Cells[0].Kind != Plain || !strings.HasSuffix(row.Cells[0].Text, ":") {
		return false
	}
	value := row.Cells[1]
	_, err := number(value.Text)
	_, isResult := source.Result(value.Text)
	return value.Kind == Date || err != nil && !isResult && !IsPair(value.Text)
}

func (row Row) isLone() bool { return len(row.Cells) == 1 }

func (row Row) holdsPayoffs() bool {
	return !row.isCaption() && slices.ContainsFunc(row.Cells, Cell.IsFigure)
}

// isProse reports whether the row could be a title or a note.
func (row Row) isProse() bool { return row.isCaption() || row.isLone() && row.Cells[0].isText() }

// rightOf reports whether c stands clear to the right of d.
func (g *Grid) rightOf(c, d Cell) bool {
	if g.Loose {
		return int(c.Column) >= int(d.Column)+len([]rune(d.Text))
	}
	return c.Column > d.Column
}

// inOrder reports whether the cells are numbers that rise, or that fall, as
// numbers used for labels nearly always do.
func inOrder(cells []Cell) bool {
	steps, ok := steps(cells)
	return ok && !slices.ContainsFunc(steps, func(step rat.Rat) bool { return step.IsZero() || step.Sign() != steps[0].Sign() })
}

// countsUp reports whether the cells go 0, 1, 2 or 1, 2, 3, and so on.
func countsUp(cells []Cell) bool {
	if len(cells) < 2 || cells[0].Text != "0" && cells[0].Text != "1" {
		return false
	}
	steps, ok := steps(cells)
	return ok && !slices.ContainsFunc(steps, func(step rat.Rat) bool { return !step.Equal(rat.Int(1)) })
}

// rises reports whether the cells are numbers from 0 or more, each above the last.
func rises(cells []Cell) bool {
	steps, ok := steps(cells)
	return ok && len(steps) > 0 && cells[0].Text[0] != '-' && !slices.ContainsFunc(steps, func(step rat.Rat) bool { return step.Sign() <= 0 })
}

// steps returns the differences between neighbours, if all are numbers.
func steps(cells []Cell) (steps []rat.Rat, ok bool) {
	var before rat.Rat
	for i, c := range cells {
		x, err := number(c.Text)
		if err != nil {
			return nil, false
		}
		if i > 0 {
			steps = append(steps, x.Sub(before))
		}
		before = x
	}
	return steps, true
}
