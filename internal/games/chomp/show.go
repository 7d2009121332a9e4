package chomp

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/words"
)

const (
	// maxSpelledRows is the most rows that a name lists one by one.
	maxSpelledRows = 1_000_000
	// maxSpelledRun is the most equal rows that the short form lists one by one.
	maxSpelledRun = 8
	// A drawing fits in a terminal of 80 columns and 24 lines.
	drawnRows, drawnColumns = 20, 24
)

// String is a short form that [Parse] reads, in which many equal rows are a rectangle: "500 499x1".
func (p Position) String() string { return p.spell(maxSpelledRun) }

// Name returns the lengths of the rows, such as "5 3 3". Past a million rows it is the short form.
func (*Rules) Name(p Position) string {
	if p.Rows() > maxSpelledRows {
		return p.String()
	}
	return p.spell(maxSpelledRows)
}

func (p Position) spell(longestRun int) string {
	var text strings.Builder
	for above, c := range p.Corners() {
		length := strconv.Itoa(c.Columns) + " "
		if run := c.Rows - above; run > longestRun {
			text.WriteString(strconv.Itoa(run) + "x" + length)
		} else {
			text.WriteString(strings.Repeat(length, run))
		}
	}
	return strings.TrimSuffix(text.String(), " ")
}

// Title says what the start is.
func (r *Rules) Title() string {
	if p := r.start; p.IsRectangle() {
		return fmt.Sprintf("Chomp on %s and %s", words.Count(p.Rows(), "row"), words.Count(p.Columns(), "column"))
	}
	return "Chomp on the rows " + words.Clip(r.start.String())
}

// MoveName names the cell bitten, counting from 1.
func (*Rules) MoveName(from, to Position) string {
	row, column := Bitten(from, to)
	return fmt.Sprintf("row %d, column %d", row+1, column+1)
}

// MoveAliases returns shorter ways to type a move, each with the row first.
func (*Rules) MoveAliases(from, to Position) (aliases []string) {
	row, column := Bitten(from, to)
	for _, format := range []string{"%d %d", "%d,%d", "%d, %d", "r%dc%d", "row %d column %d"} {
		aliases = append(aliases, fmt.Sprintf(format, row+1, column+1))
	}
	return aliases
}

// Draw shows the poison as X and the chocolate as #. A row or a column that goes on past the drawing ends in dots.
func (*Rules) Draw(p Position) []string {
	rows, columns := min(p.Rows(), drawnRows), min(p.Columns(), drawnColumns)
	margin, width := len(strconv.Itoa(rows)), 1+len(strconv.Itoa(columns))
	line := func(label string, length int, cell func(column int) string) string {
		text := fmt.Appendf(nil, "%*s", margin, label)
		for column := range min(length, columns) {
			text = fmt.Appendf(text, "%*s", width, cell(column))
		}
		return string(text) + words.If(length > columns, " ...", "")
	}
	lines := []string{line("", p.Columns(), func(column int) string { return strconv.Itoa(column + 1) })}
	for row := range rows {
		lines = append(lines, line(strconv.Itoa(row+1), p.Length(row), func(column int) string { return words.If(row+column == 0, "X", "#") }))
	}
	if p.Rows() > rows {
		lines = append(lines, line("", min(p.Length(rows), columns), func(int) string { return ":" }))
	}
	return lines
}
