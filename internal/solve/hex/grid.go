package hex

import "github.com/zermelo-solver/zermelo/internal/games/hex"

const (
	maxSide = 11
	// A player's edges are points too, and are numbered after every cell.
	nearEdge = maxSide * maxSide
	farEdge  = nearEdge + 1
	offBoard = farEdge + 1
)

// steps lead to the neighbours of a cell, in order around it.
var steps = [...]struct{ x, y int }{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}

const directions = len(steps)

func opposite(direction int) int { return (direction + directions/2) % directions }

// grid is the shape of a board.
type grid struct {
	area   int
	cells  set
	around [setSize][directions]uint8
	// touching has the cells next to each cell, and for each player next to each of its edges.
	touching [2][setSize]set
	// rings are those of the empty board, where an edge counts as a row of its player's stones.
	rings [setSize]ring
}

func newGrid(side int) *grid {
	g := &grid{area: side * side}
	for cell := range g.area {
		g.cells = g.cells.with(cell)
		for direction, step := range steps {
			x, y := cell%side+step.x, cell/side+step.y
			g.around[cell][direction] = offBoard
			switch {
			case y < 0 || y == side:
				g.border(cell, direction, hex.Black, y < 0)
			case x < 0 || x == side:
				g.border(cell, direction, hex.White, x < 0)
			default:
				g.around[cell][direction] = uint8(y*side + x)
				for player := range g.touching {
					g.touching[player][cell] = g.touching[player][cell].with(y*side + x)
				}
			}
		}
	}
	return g
}

// border records that an edge lies in some direction from a cell.
func (g *grid) border(cell, direction, player int, near bool) {
	edge := farEdge
	if near {
		edge = nearEdge
	}
	g.rings[cell] |= stoneAt(direction, player)
	touching := &g.touching[player]
	touching[cell], touching[edge] = touching[cell].with(edge), touching[edge].with(cell)
}

// turned returns the image of some cells under a half turn.
func (g *grid) turned(cells set) set { return cells.reversed(g.area) }
