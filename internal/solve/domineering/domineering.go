// Package domineering finds the values of Domineering regions that fit in a
// machine word, far faster than a search of the rules can.
package domineering

import (
	"slices"

	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
)

// Board is a position, in which Left plays upright.
type Board interface {
	comparable
	Size() (rows, columns int)
	Free(row, column int) bool
}

// NewValuer returns a valuer of Domineering, which searches by the rules only
// while a region is too large for a word.
func NewValuer[P Board](store *partisan.Store, rules partisan.Rules[P]) *partisan.Valuer[P] {
	var searches []*search
	valuer := partisan.NewValuer(store, rules)
	valuer.Shortcut = func(p P) (partisan.Value, bool) {
		rows, columns := p.Size()
		free, turned := p.Free, rows > columns
		if turned {
			rows, columns, free = columns, rows, func(row, column int) bool { return p.Free(column, row) }
		}
		if !fits(rows, columns, columns+1) {
			return partisan.Value{}, false
		}
		// The regions of one game mostly fit the grid of its first, and then share a table.
		i := slices.IndexFunc(searches, func(s *search) bool { return fits(rows, columns, int(s.stride)) })
		if i < 0 {
			i, searches = len(searches), append(searches, newSearch(store, uint(columns+1)))
		}
		var board uint64
		for square := range rows * columns {
			if row, column := square/columns, square%columns; free(row, column) {
				board |= 1 << (row*int(searches[i].stride) + column)
			}
		}
		value := searches[i].sum(board)
		if turned {
			value = store.Neg(value)
		}
		return value, true
	}
	return valuer
}

func fits(rows, columns, stride int) bool {
	return columns < stride && stride < 64 && (rows-1)*stride+columns <= 64
}
