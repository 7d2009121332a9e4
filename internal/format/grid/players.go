package grid

import (
	"cmp"
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
)

const spacedBackslash = ` \ `

var defaultPlayers = []string{"Row", "Column"}

// findSideNames looks for a name over the columns, and then takes out of the
// body a name to the left of the rows' labels.
func (r *reader) findSideNames() {
	if len(r.above) == 0 {
		return
	}
	over := r.above[len(r.above)-1]
	if !over.isLone() || over.Cells[0].IsFigure() {
		return
	}
	leftmost := slices.MinFunc(firstCells(r.body), func(c, d Cell) int { return cmp.Compare(c.Column, d.Column) })
	if !r.rightOf(over.Cells[0], leftmost) {
		return
	}
	r.overName = over.Cells[0]
	var named []int
	for i, row := range r.body {
		if r.startsWithName(row.Cells) && (!row.isLone() || !row.AfterGap && i+1 < len(r.body) && !r.body[i+1].isProse()) {
			named = append(named, i)
		}
	}
	if named == nil {
		return
	}
	name := r.body[named[0]].Cells[0]
	if slices.ContainsFunc(named, func(i int) bool { return r.body[i].Cells[0].Text != name.Text }) {
		return
	}
	r.rowName = name
	for _, i := range named {
		r.body[i].Cells = r.body[i].Cells[1:]
	}
	r.body = slices.DeleteFunc(r.body, func(row Row) bool { return len(row.Cells) == 0 })
}

// startsWithName reports whether a row has a word to the left of its label.
func (r *reader) startsWithName(row []Cell) bool {
	top := r.body[0].Cells
	switch {
	case row[0].IsFigure():
		return false
	case len(row) == 1:
		return r.rightOf(top[0], row[0])
	case r.header != nil:
		top = r.header
	}
	return len(row) > 2 && (row[1].isText() || len(row) == len(top)+2 && r.rightOf(top[0], row[1]))
}

// namePlayers settles the players' names, and with what is left above, the title.
func (r *reader) namePlayers() error {
	found, at := r.playersInCells()
	r.players = defaultPlayers
	switch {
	case r.Players == nil && found != nil:
		r.players = found
	case r.Players == nil:
	case found != nil && (source.Alike(found[0], r.Players[1]) || source.Alike(found[1], r.Players[0])):
		return r.errorf(at, "the table gives the rows to %s, but players: starts with %s", words.Quote(found[0]), words.Quote(r.Players[0])).
			WithHint("the rows, and the first payoff in a cell, are the first player's")
	default:
		r.players = r.Players
	}
	return r.findTitle()
}

// playersInCells returns the two names, or nil, and a cell that gives them.
func (r *reader) playersInCells() (names []string, at Cell) {
	if r.corner != nil {
		for _, mark := range []string{spacedBackslash, `\`, "/"} {
			if parts := strings.Split(r.corner.Text, mark); len(parts) == 2 {
				return pairOfNames(strings.TrimSpace(parts[0]), strings.TrimSpace(parts[1])), *r.corner
			}
		}
		r.rowName = cmp.Or(r.rowName, *r.corner)
	}
	names = pairOfNames(r.rowName.Text, r.overName.Text)
	if last := len(r.above) - 1; names != nil && last >= 0 && r.above[last].Cells[0] == r.overName {
		r.above = r.above[:last]
	}
	return names, r.rowName
}

func pairOfNames(rows, columns string) []string {
	if rows == "" || columns == "" || rows == columns {
		return nil
	}
	return []string{rows, columns}
}

// findTitle takes the first lone cell above the table. A row of several cells
// that touches the table may be a part of it that was not understood.
func (r *reader) findTitle() error {
	r.title = r.Title
	for i, row := range r.above {
		switch c := row.Cells[0]; {
		case row.isLone() && r.title == "":
			r.title = c.Text
		case !row.isLone() && !row.isCaption() && r.touchesTable(i):
			return r.errorf(c, "the row that starts %s is neither a title nor the labels of the columns", words.Quote(c.Text)).
				WithHint("check the row under it for a mistyped payoff, or leave an empty row between this one and the table")
		default:
			r.change("the lines above the table, but for its title, are left out")
		}
	}
	return nil
}

func (r *reader) touchesTable(i int) bool { return !r.Rows[i+1].AfterGap }
