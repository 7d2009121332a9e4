package connect4

import (
	"fmt"
	"strconv"
	"strings"
)

// Players implements [game.Sides].
func (*Rules) Players() [2]string { return [2]string{"X", "O"} }

// Mover implements [game.Sides].
func (r *Rules) Mover(p Position) int { return r.Layer(p) % 2 }

// MoveName implements [game.MoveNamer]. A move is called by its column, from 1.
func (r *Rules) MoveName(from, to Position) string {
	bitsBelow := r.stones(to).without(r.stones(from)).minus(cells{lo: 1}).count()
	return strconv.Itoa(bitsBelow/int(r.stride) + 1)
}

// Name implements [game.Namer]. It is the rows from the top, as in "..../.o../.xx.".
func (r *Rules) Name(p Position) string { return strings.Join(r.diagram(p), "/") }

func (r *Rules) diagram(p Position) []string {
	stones := r.stones(p)
	lines := make([]string, r.rows)
	line := make([]byte, r.columns)
	for row := range r.rows {
		for column := range line {
			switch cell := r.cell(column, row); {
			case !stones.meets(cell):
				line[column] = '.'
			case p.code.meets(cell):
				line[column] = 'x'
			default:
				line[column] = 'o'
			}
		}
		lines[r.rows-1-row] = string(line)
	}
	return lines
}

// Draw implements [game.Drawer]. The numbers of the columns stand under them.
func (r *Rules) Draw(p Position) []string {
	width := len(strconv.Itoa(r.columns))
	spread := func(mark func(column int) string) string {
		marks := make([]string, r.columns)
		for column := range marks {
			marks[column] = fmt.Sprintf("%*s", width, mark(column))
		}
		return strings.Join(marks, " ")
	}
	lines := r.diagram(p)
	for i, line := range lines {
		lines[i] = spread(func(column int) string { return strings.ToUpper(line[column : column+1]) })
	}
	return append(lines, spread(func(column int) string { return strconv.Itoa(column + 1) }))
}
