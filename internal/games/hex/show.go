package hex

import (
	"fmt"
	"strconv"
	"strings"
)

// marks has the letters for Black, White and an empty cell.
const marks = "xo."

func (p *Position) mark(cell int) byte {
	for player := range p.stones {
		if p.Has(player, cell) {
			return marks[player]
		}
	}
	return marks[len(p.stones)]
}

// Name returns a diagram such as "x../.o./...", with the top row first and x for Black.
func (r *Rules) Name(p Position) string {
	name := make([]byte, 0, r.area+r.side)
	for cell := range r.area {
		if cell > 0 && cell%r.side == 0 {
			name = append(name, '/')
		}
		name = append(name, p.mark(cell))
	}
	return string(name)
}

// MoveName returns the cell that was taken, such as "d4".
func (r *Rules) MoveName(from, to Position) string {
	for cell := range r.area {
		if from.mark(cell) != to.mark(cell) {
			return r.cellName(cell)
		}
	}
	return ""
}

func (r *Rules) cellName(cell int) string {
	return string(rune('a'+cell%r.side)) + strconv.Itoa(cell/r.side+1)
}

// Draw returns the rhombus, and under it whose edges are whose.
func (r *Rules) Draw(p Position) []string {
	digits := len(strconv.Itoa(r.side))
	header := []byte(strings.Repeat(" ", digits-1))
	for x := range r.side {
		header = append(header, ' ', byte('a'+x))
	}
	lines := []string{string(header)}
	for y := range r.side {
		line := fmt.Appendf(nil, "%*d", y+digits, y+1)
		for x := range r.side {
			line = append(line, ' ', p.mark(y*r.side+x))
		}
		lines = append(lines, string(line))
	}
	return append(lines, "x Black: top to bottom", "o White: left to right")
}
