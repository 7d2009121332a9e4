package mnk

import "github.com/zermelo-solver/zermelo/internal/games/grid"

func (r *Rules) shape() grid.Shape { return grid.Shape{Columns: r.columns, Rows: r.rows} }

// Parse reads the cells played, such as "b2 a1", or a diagram as Name writes it.
func (r *Rules) Parse(input []string) (Position, error) {
	wins := func(_ int, marks *grid.Set) bool { return r.hasLine(marks) }
	marks, err := grid.Referee{Shape: r.shape(), Players: r.Players(), Wins: wins}.Parse(input)
	return Position{marks}, err
}

// Name implements [game.Namer]. It writes a diagram such as "x../.o./...", top row first.
func (r *Rules) Name(p Position) string { return r.shape().Name(&p.marks) }

// MoveName implements [game.MoveNamer]. It names the cell, with a1 at the top left.
func (r *Rules) MoveName(from, to Position) string { return r.shape().MoveName(&from.marks, &to.marks) }

// Draw implements [game.Drawer].
func (r *Rules) Draw(p Position) []string { return r.shape().Draw(&p.marks, 0) }
