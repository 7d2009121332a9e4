package polytope

import (
	"context"
	"math"
)

// Fix shrinks the face to the points where v is 0, and reports whether there are
// any. If there are none, or ctx ends, the face stays as it was.
func (f *Face) Fix(ctx context.Context, v int) bool {
	for stalled := false; f.places[v] >= 0; {
		row := int(f.places[v])
		if f.at(row, 0).sign() == 0 {
			f.fixAtZero(row)
			break
		}
		column := f.entering(row, 1, stalled)
		if column == 0 || ctx.Err() != nil {
			return false
		}
		leaving := f.leaving(column, row)
		stalled = f.at(leaving, 0).sign() == 0
		f.pivot(leaving, column)
	}
	if place := f.places[v]; place != nowhere {
		f.dropColumn(int(^place))
	}
	return true
}

// fixAtZero takes a variable that is already 0 out of the rows. Any pivot in its
// row keeps the vertex, and it will never rise, so its sign is of no account.
func (f *Face) fixAtZero(row int) {
	for column := 1; column < len(f.columns); column++ {
		sign := f.at(row, column).sign()
		for c := 1; c < len(f.columns) && sign < 0; c++ {
			f.at(row, c).negate()
		}
		if sign != 0 {
			f.pivot(row, column)
			return
		}
	}
	f.dropRow(row)
}

// CanRise reports whether v is above 0 at some point of the face.
func (f *Face) CanRise(ctx context.Context, v int) bool {
	for ctx.Err() == nil {
		var column int
		switch place := int(f.places[v]); {
		case place == nowhere:
			return false
		case place < 0:
			column = ^place
		case f.at(place, 0).sign() > 0:
			return true
		default:
			column = f.entering(place, -1, true)
		}
		if column == 0 {
			return false
		}
		blocking := -1
		for row, basic := range f.rows {
			if f.at(row, 0).sign() == 0 && f.at(row, column).sign() > 0 && (blocking < 0 || basic < f.rows[blocking]) {
				blocking = row
			}
		}
		if blocking < 0 {
			return true
		}
		f.pivot(blocking, column)
	}
	return false
}

// Degenerate reports whether more variables are 0 at the vertex than need be.
// If not, each that has not been fixed can rise.
func (f *Face) Degenerate() bool {
	for row := range f.rows {
		if f.at(row, 0).sign() == 0 {
			return true
		}
	}
	return false
}

// Distance guesses how far the vertex is from the points where v is 0. It is
// infinite only if there are none, and then v is not asked about again.
func (f *Face) Distance(v int) float64 {
	row := int(f.places[v])
	if row < 0 || f.at(row, 0).sign() == 0 {
		return 0
	}
	falls := 0.0
	for column := 1; column < len(f.columns); column++ {
		if entry := f.at(row, column); !entry.negative() {
			falls += entry.float()
		}
	}
	if falls == 0 {
		if v >= f.size {
			f.dropRow(row)
		}
		return math.Inf(1)
	}
	if distance := f.at(row, 0).float() / falls; distance < math.MaxFloat64 {
		return distance
	}
	return 1 // the numbers are past the range of floats
}

// entering returns a column whose entry in row has the given sign, or 0. It
// takes the largest; or while the vertex stalls, the first variable, which by
// Bland's rule cannot cycle.
func (f *Face) entering(row, sign int, stalled bool) (entering int) {
	largest := 0.0
	for column := 1; column < len(f.columns); column++ {
		entry := f.at(row, column)
		switch {
		case entry.sign() != sign:
		case stalled:
			if entering == 0 || f.columns[column] < f.columns[entering] {
				entering = column
			}
		default:
			if size := math.Abs(entry.float()); size > largest {
				entering, largest = column, size
			}
		}
	}
	return entering
}

// leaving returns the row whose variable reaches 0 first as that of column
// rises: of several, the favourite, or else that of the first variable.
func (f *Face) leaving(column, favourite int) int {
	var room [8]int
	tied := f.soonest(f.blocking(room[:0], column), 0, column)
	leaving := tied[0]
	for _, row := range tied {
		if row == favourite {
			return row
		}
		if f.rows[row] < f.rows[leaving] {
			leaving = row
		}
	}
	return leaving
}

// blocking appends the rows that may be the first to reach 0 as the variable of
// column rises. Floats rule out only those that lose by far more than rounding.
func (f *Face) blocking(rows []int, column int) []int {
	const margin = 1 + 1e-9
	least := math.Inf(1)
	for row := range f.rows {
		entry := f.at(row, column)
		if entry.sign() <= 0 {
			continue
		}
		const widestFloat = 15 // words; past it a number or a ratio could overflow
		ratio := 0.0
		if f.width <= widestFloat {
			ratio = f.at(row, 0).float() / entry.float()
		}
		if ratio*margin < least {
			rows = rows[:0]
		}
		if ratio <= least*margin {
			rows, least = append(rows, row), min(least, ratio)
		}
	}
	return rows
}

// soonest keeps the rows with the least ratio of one column's entry to another's.
func (f *Face) soonest(rows []int, above, below int) []int {
	kept := rows[:1]
	for _, row := range rows[1:] {
		order := compareRatios(f.at(row, above), f.at(row, below), f.at(kept[0], above), f.at(kept[0], below))
		if order < 0 {
			kept = kept[:0]
		}
		if order <= 0 {
			kept = append(kept, row)
		}
	}
	return kept
}
