package hex

import "github.com/zermelo-solver/zermelo/internal/games/grid"

func (r *Rules) shape() grid.Shape { return grid.Shape{Columns: r.side, Rows: r.side} }

// Parse reads the cells played, such as "d4 c5", or a diagram as Name writes it.
func (r *Rules) Parse(input []string) (Position, error) {
	stones, err := grid.Referee{Shape: r.shape(), Players: r.Players(), Wins: r.joins}.Parse(input)
	return Position{stones}, err
}

// Name returns a diagram such as "x../.o./...", with the top row first and x for Black.
func (r *Rules) Name(p Position) string { return r.shape().Name(&p.stones) }

// MoveName returns the cell that was taken, such as "d4".
func (r *Rules) MoveName(from, to Position) string {
	return r.shape().MoveName(&from.stones, &to.stones)
}

// Draw returns the rhombus, and under it whose edges are whose.
func (r *Rules) Draw(p Position) []string {
	return append(r.shape().Draw(&p.stones, 1), "X Black: top to bottom", "O White: left to right")
}
