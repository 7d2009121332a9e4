package grid

import (
	"strings"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/table"
)

// Layout is a table of two players as a writer needs it, with each name on one line.
type Layout struct {
	Title         string
	Players       []string
	Rows, Columns []string
	// Warnings has a sentence for each thing that the file will not hold.
	Warnings []string
	t        *table.Table
}

// NewLayout lays out t for the format with that extension.
func NewLayout(t *table.Table, extension string) (*Layout, error) {
	if t.NumPlayers() != 2 {
		return nil, fault.New("a .%s file holds a table of two players, and this one has %s", extension, words.Number(t.NumPlayers())).
			WithHint("an .nfg file holds any number")
	}
	changed := false
	tidy := func(name string) string {
		line := words.Squeeze(words.OneLine(name), source.IsSpace)
		changed = changed || line != name
		return line
	}
	distinct := func(names []string) []string {
		for i, name := range names {
			names[i] = tidy(name)
		}
		words.Distinct(names)
		return names
	}
	l := &Layout{Title: tidy(t.Title()), Players: distinct(t.Players()), Rows: distinct(t.Strategies(0)), Columns: distinct(t.Strategies(1)), t: t}
	if changed {
		l.Warnings = []string{"some names are changed: a cell takes no stray or unusual space, and no control character"}
	}
	return l, nil
}

// Pair writes a cell's payoffs, with the space that tells them from a decimal.
func (l *Layout) Pair(row, column int) string {
	c := l.t.Cell(row, column)
	return l.t.Payoff(c, 0).String() + ", " + l.t.Payoff(c, 1).String()
}

// Corner returns the cell that names the players, and so marks the first row and
// column as labels.
func (l *Layout) Corner() string {
	corner := l.Players[0] + spacedBackslash + l.Players[1]
	if strings.Contains(" "+l.Players[0]+" "+l.Players[1]+" ", spacedBackslash) {
		l.Warnings = append(l.Warnings, "the players' names are left out, since a backslash stands between the two")
		return strings.Join(defaultPlayers, spacedBackslash)
	}
	return corner
}

// DropComment warns that the game's description is left out, if it has one.
func (l *Layout) DropComment() {
	if l.t.Comment() != "" {
		l.Warnings = append(l.Warnings, "the game's description is left out")
	}
}
