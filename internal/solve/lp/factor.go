package lp

import (
	"context"
	"slices"
)

// factor returns the inverse of a basis as a list of steps (a sparse LU
// factorization), and the basis in the order of its pivots' rows. A column that
// depends on the others gives way to a slack, and then regular is false.
func factor[T comparable, F field[T]](
	ctx context.Context, f F, basis, slacks []Var, column func(Var) vector[T],
) (steps []eta[T], byRow []Var, regular bool) {
	columns, patterns := make([]vector[T], len(basis)), make([][]int32, len(basis))
	for k, v := range basis {
		columns[k] = column(v)
		patterns[k] = columns[k].at
	}
	rows := len(slacks)
	e := &elimination[T, F]{
		field: f, work: make([]T, rows), touched: make([]bool, rows), pivoted: make([]bool, rows), pending: make([]int, rows),
	}
	for _, pattern := range patterns {
		for _, row := range pattern {
			e.pending[row]++
		}
	}
	byRow, regular = slices.Clone(slacks), true
	for _, k := range sparseOrder(patterns, rows) {
		if ctx.Err() != nil {
			break
		}
		if row := e.eliminate(columns[k]); row >= 0 {
			byRow[row] = basis[k]
		} else {
			regular = false
		}
	}
	slices.Reverse(e.upper)
	return append(e.lower, e.upper...), byRow, regular
}

// elimination takes one column after another.
type elimination[T comparable, F field[T]] struct {
	field        F
	lower, upper []eta[T]
	pivoted      []bool
	pending      []int // by row, the columns to come that have an entry there

	work    []T
	touched []bool
	pattern []int32 // the rows touched
}

// eliminate returns the row of the column's pivot, or -1.
func (e *elimination[T, F]) eliminate(column vector[T]) int32 {
	var nothing T
	e.reduce(column)
	pivot := e.choosePivot()
	var scale T
	if pivot >= 0 {
		scale = e.field.reciprocal(e.work[pivot])
	}
	var below, above vector[T]
	for _, row := range e.pattern {
		switch x := e.work[row]; {
		case row == pivot || e.field.size(x) == 0:
		case e.pivoted[row]:
			above.add(int(row), x)
		default:
			below.add(int(row), e.field.times(x, scale))
		}
		e.work[row], e.touched[row] = nothing, false
	}
	if pivot < 0 {
		return pivot
	}
	e.pivoted[pivot] = true
	if below.at != nil {
		e.lower = append(e.lower, eta[T]{pivot, e.field.one(), below})
	}
	if above.at != nil || scale != e.field.one() {
		e.upper = append(e.upper, eta[T]{pivot, scale, above})
	}
	return pivot
}

// reduce leaves in work what the steps so far make of a column.
func (e *elimination[T, F]) reduce(column vector[T]) {
	e.pattern = e.pattern[:0]
	e.touch(column.at)
	for k, row := range column.at {
		e.work[row] = column.of[k]
		e.pending[row]--
	}
	for i := range e.lower {
		if e.touched[e.lower[i].row] {
			e.touch(e.lower[i].column.at)
			e.field.apply(e.lower[i:i+1], e.work)
		}
	}
}

func (e *elimination[T, F]) touch(rows []int32) {
	for _, row := range rows {
		if !e.touched[row] {
			e.touched[row], e.pattern = true, append(e.pattern, row)
		}
	}
}

// choosePivot takes, of the entries large enough to be stable, the one whose
// row will fill in the fewest columns.
func (e *elimination[T, F]) choosePivot() (pivot int32) {
	const stable = 0.1
	largest := 0.0
	for _, row := range e.pattern {
		if !e.pivoted[row] {
			largest = max(largest, e.field.size(e.work[row]))
		}
	}
	pivot = -1
	for _, row := range e.pattern {
		if !e.pivoted[row] && e.field.size(e.work[row]) > stable*largest && (pivot < 0 || e.pending[row] < e.pending[pivot]) {
			pivot = row
		}
	}
	return pivot
}

// sparseOrder returns the columns in an order that fills in little: those that
// form a triangle, which is most of a basis, and then the rest, shortest first.
func sparseOrder(columns [][]int32, numRows int) (order []int32) {
	rows := make([][]int32, numRows)
	for k, column := range columns {
		for _, row := range column {
			rows[row] = append(rows[row], int32(k))
		}
	}
	columnDone, rowDone := make([]bool, len(columns)), make([]bool, numRows)
	peel(columns, rows, columnDone, rowDone, func(column, _ int32) { order = append(order, column) })
	peel(rows, columns, rowDone, columnDone, func(_, column int32) { order = append(order, column) })
	triangle, lengths := len(order), openEntries(columns, rowDone)
	for k, done := range columnDone {
		if !done {
			order = append(order, int32(k))
		}
	}
	slices.SortStableFunc(order[triangle:], func(a, b int32) int { return lengths[a] - lengths[b] })
	return order
}

// peel takes away, for as long as there is one, a line with a single entry and
// the line that crosses it there.
func peel(lines, crosses [][]int32, lineDone, crossDone []bool, take func(line, cross int32)) {
	lengths := openEntries(lines, crossDone)
	var singles []int32
	for line, length := range lengths {
		if length == 1 && !lineDone[line] {
			singles = append(singles, int32(line))
		}
	}
	for i := 0; i < len(singles); i++ {
		line := singles[i]
		if lengths[line] == 0 {
			continue
		}
		cross := lines[line][slices.IndexFunc(lines[line], func(cross int32) bool { return !crossDone[cross] })]
		lineDone[line], crossDone[cross] = true, true
		take(line, cross)
		for _, other := range crosses[cross] {
			lengths[other]--
			if lengths[other] == 1 && !lineDone[other] {
				singles = append(singles, other)
			}
		}
	}
}

func openEntries(lines [][]int32, crossDone []bool) []int {
	lengths := make([]int, len(lines))
	for line, entries := range lines {
		for _, cross := range entries {
			if !crossDone[cross] {
				lengths[line]++
			}
		}
	}
	return lengths
}
