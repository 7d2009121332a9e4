package mnk

import (
	"fmt"
	"strconv"
	"strings"
)

// Name implements [game.Namer]. It writes a diagram such as "x../.o./...", top row first.
func (r *Rules) Name(p Position) string {
	name := make([]byte, 0, r.cells+r.rows)
	for cell := range r.cells {
		if cell > 0 && cell%r.columns == 0 {
			name = append(name, '/')
		}
		name = append(name, p.letter(cell, "xo"))
	}
	return string(name)
}

func (p *Position) letter(cell int, letters string) byte {
	for player := range p.marks {
		if p.marks[player].has(cell) {
			return letters[player]
		}
	}
	return '.'
}

// MoveName implements [game.MoveNamer]. It names the cell, with a1 at the top left.
func (r *Rules) MoveName(from, to Position) string {
	mover := r.Mover(from)
	for cell := range to.marks[mover].all {
		if !from.marks[mover].has(cell) {
			return r.cellName(cell)
		}
	}
	return ""
}

func (r *Rules) cellName(cell int) string {
	return string(rune('a'+cell%r.columns)) + strconv.Itoa(cell/r.columns+1)
}

// Draw implements [game.Drawer].
func (r *Rules) Draw(p Position) []string {
	margin := len(strconv.Itoa(r.rows))
	heading := []byte(strings.Repeat(" ", margin))
	for column := range r.columns {
		heading = append(heading, ' ', byte('a'+column))
	}
	lines := []string{string(heading)}
	for row := range r.rows {
		line := fmt.Appendf(nil, "%*d", margin, row+1)
		for column := range r.columns {
			line = append(line, ' ', p.letter(row*r.columns+column, "XO"))
		}
		lines = append(lines, string(line))
	}
	return lines
}
