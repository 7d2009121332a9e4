package polytope

import (
	"context"
	"iter"
	"slices"
)

// Vertices moves a bounded face to each of its vertices in turn, until ctx ends.
// At each step it yields whether it has moved: a degenerate vertex takes several,
// and may be come to more than once.
//
// It searches the graph of the face as it would be if the variables now in the
// rows could go below 0 by ε, ε², and so on. There no two rows tie, and each true
// vertex has a copy (Avis 2000).
func (f *Face) Vertices(ctx context.Context) iter.Seq[bool] {
	return func(yield func(bool) bool) {
		type step struct{ row, column int }
		var trail []step
		order := slices.Clone(f.rows)
		basis := make([]byte, len(f.places)/8+1) // a bit for each variable that has changed sides
		flip := func(s step) {
			for _, v := range []int32{f.rows[s.row], f.columns[s.column]} {
				basis[v/8] ^= 1 << (v % 8)
			}
		}
		seen := map[string]bool{string(basis): true}
		for column, more := 1, ctx.Err() == nil && yield(true); more && ctx.Err() == nil; column++ {
			if column < len(f.columns) {
				next := step{f.leavingInOrder(column, order), column}
				flip(next)
				if seen[string(basis)] {
					flip(next)
					continue
				}
				seen[string(basis)] = true
				moves := f.at(next.row, 0).sign() != 0
				f.pivot(next.row, next.column)
				trail, column, more = append(trail, next), 0, yield(moves)
				continue
			}
			if len(trail) == 0 {
				return
			}
			back := trail[len(trail)-1]
			flip(back)
			f.pivot(back.row, back.column)
			trail, column = trail[:len(trail)-1], back.column
		}
	}
}

// leavingInOrder is the lexicographic ratio test.
func (f *Face) leavingInOrder(column int, order []int32) int {
	var room [8]int
	tied := f.soonest(f.blocking(room[:0], column), 0, column)
	for i := 0; len(tied) > 1; i++ {
		if place := int(f.places[order[i]]); place < 0 {
			tied = f.soonest(tied, ^place, column)
		} else {
			tied = slices.DeleteFunc(tied, func(row int) bool { return row == place })
		}
	}
	return tied[0]
}
