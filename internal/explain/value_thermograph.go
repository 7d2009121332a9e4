package explain

import (
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
	"github.com/zermelo-solver/zermelo/rat"
)

// thermograph gives a hot game's corners from the top down, as they are drawn.
func thermograph(corners []partisan.Corner) []report.Block {
	table := report.Table{Header: []string{"Temperature", "Left wall", "Right wall"}}
	for _, c := range slices.Backward(corners) {
		table.Rows = append(table.Rows, []string{c.Temperature.String(), c.Left.String(), c.Right.String()})
	}
	blocks := []report.Block{report.Paragraph("The walls are the stops when each move is taxed by the temperature. " +
		"They run straight from row to row, and rise as one mast from the top."), table}
	if rows, ok := drawingRows(corners); ok {
		blocks = append(blocks, drawWalls(corners, rows))
	}
	return blocks
}

// drawingRows returns into how few equal steps the temperature can be cut so that
// every corner falls on one, if that makes a small drawing.
func drawingRows(corners []partisan.Corner) (rows int, ok bool) {
	const fewest, most = 3, 12
	top := corners[len(corners)-1].Temperature
	for rows := fewest; rows <= most; rows++ {
		step := top.Quo(rat.Int(int64(rows)))
		if !slices.ContainsFunc(corners, func(c partisan.Corner) bool { return !c.Temperature.Quo(step).IsInt() }) {
			return rows, true
		}
	}
	return 0, false
}

// drawWalls draws the walls, with larger values on the left as is the custom. A
// step is one line high and two columns wide, and a wall is drawn at its middle.
func drawWalls(corners []partisan.Corner, rows int) report.Lines {
	foot, top := corners[0], corners[len(corners)-1]
	step := top.Temperature.Quo(rat.Int(int64(rows)))
	steps := func(x rat.Rat) int { return int(x.Quo(step).Float64()) }
	column := func(value rat.Rat) int { return 2 * steps(foot.Left.Sub(value)) }
	width := column(foot.Right) + 1

	canvas := make([][]rune, rows+1) // from the bottom up
	for row := range canvas {
		canvas[row] = []rune(strings.Repeat(" ", width))
	}
	for i, above := range corners[1:] {
		below := corners[i]
		from, to := steps(below.Temperature), steps(above.Temperature)
		for _, ends := range [...][2]rat.Rat{{below.Left, above.Left}, {below.Right, above.Right}} {
			start := column(ends[0])
			lean := (column(ends[1]) - start) / (2 * (to - from))
			for row := from; row < to; row++ {
				canvas[row][start+lean*(2*(row-from)+1)] = rune(`\|/`[lean+1])
			}
		}
	}
	canvas[rows][column(top.Left)] = '|'

	var lines report.Lines
	for _, row := range slices.Backward(canvas) {
		lines = append(lines, "  "+string(row))
	}
	left, right := foot.Left.String(), foot.Right.String()
	return append(lines, "──┬"+strings.Repeat("─", width-2)+"┬──", "  "+left+strings.Repeat(" ", max(1, width-1-len(left)))+right)
}
