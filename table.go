package zermelo

import "github.com/zermelo-solver/zermelo/table"

// FromTable returns the game that t describes.
func FromTable(t *table.Table) *Game { return &Game{kind: tableGame{t: t}} }

// Table returns the game's table, or nil if it is of another kind.
func (g *Game) Table() *table.Table {
	k, _ := g.kind.(tableGame)
	return k.t
}

// tableGame is the kind for games in strategic form.
type tableGame struct {
	t *table.Table
}

func (tableGame) name() string    { return "table" }
func (g tableGame) title() string { return g.t.Title() }
