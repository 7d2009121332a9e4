package grid

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/words"
)

// Shape is a rectangle of cells, which count from 0 in reading order.
type Shape struct{ Columns, Rows int }

// Area returns the number of cells.
func (s Shape) Area() int { return s.Columns * s.Rows }

// String writes "7 columns and 6 rows".
func (s Shape) String() string {
	return words.Count(s.Columns, "column") + " and " + words.Count(s.Rows, "row")
}

func (s Shape) cellName(cell int) string {
	return string(rune('a'+cell%s.Columns)) + strconv.Itoa(cell/s.Columns+1)
}

// MoveName names the cell that was taken, with a1 at the top left.
func (s Shape) MoveName(from, to *Stones) string {
	for cell := range s.Area() {
		if from.Taken(cell) != to.Taken(cell) {
			return s.cellName(cell)
		}
	}
	return ""
}

// marks has the letters for the first player, the second, and an empty cell.
const marks = "xo."

func (s *Stones) mark(cell int) byte {
	for player := range s {
		if s[player].Has(cell) {
			return marks[player]
		}
	}
	return marks[len(s)]
}

// Name writes a diagram such as "x../.o./...", top row first.
func (s Shape) Name(stones *Stones) string {
	name := make([]byte, 0, s.Area()+s.Rows)
	for cell := range s.Area() {
		if cell > 0 && cell%s.Columns == 0 {
			name = append(name, '/')
		}
		name = append(name, stones.mark(cell))
	}
	return string(name)
}

// DrawRows returns the rows from the top, with each cell so wide and a space between them.
func (s Shape) DrawRows(stones *Stones, width int) []string {
	rows := strings.Split(strings.ToUpper(s.Name(stones)), "/")
	for i, row := range rows {
		rows[i] = s.Spread(width, func(column int) string { return row[column : column+1] })
	}
	return rows
}

// Spread lines up a label with each column of DrawRows.
func (s Shape) Spread(width int, label func(column int) string) string {
	labels := make([]string, s.Columns)
	for column := range labels {
		labels[column] = fmt.Sprintf("%*s", width, label(column))
	}
	return strings.Join(labels, " ")
}

// Draw returns the board under the letters of its columns, with each row so many spaces right of
// the one above. A board that leans has the letters again below it.
func (s Shape) Draw(stones *Stones, lean int) []string {
	line := func(label string, row int, cells string) string {
		return fmt.Sprintf("%*s %*s%s", len(strconv.Itoa(s.Rows)), label, lean*row, "", cells)
	}
	letters := s.Spread(1, func(column int) string { return string(rune('a' + column)) })
	lines := []string{line("", 0, letters)}
	for row, cells := range s.DrawRows(stones, 1) {
		lines = append(lines, line(strconv.Itoa(row+1), row, cells))
	}
	if lean > 0 {
		lines = append(lines, line("", s.Rows-1, letters))
	}
	return lines
}
