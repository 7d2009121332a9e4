package lp

import (
	"context"
	"slices"
)

// factorer inverts one basis after another, and each time reuses the memory of
// the inverse before.
type factorer[T comparable, F field[T]] struct {
	field  F
	slacks []Var
	column func(Var) vector[T]

	lower, upper    []eta[T]
	entries         vector[T]  // of all the steps
	live            [][2]int32 // the row and index of each lower step that may apply to a column
	pivoted, filled []bool     // by row; filled by a live step
	pending         []int      // by row, the columns to come that have an entry there
	crossings       [][]int32  // by row, all such columns

	work    []T
	touched []bool
	pattern []int32 // the rows touched
}

func newFactorer[T comparable, F field[T]](f F, slacks []Var, column func(Var) vector[T]) *factorer[T, F] {
	rows := len(slacks)
	return &factorer[T, F]{
		field: f, slacks: slacks, column: column, pivoted: make([]bool, rows), filled: make([]bool, rows), pending: make([]int, rows),
		crossings: make([][]int32, rows), work: make([]T, rows), touched: make([]bool, rows),
	}
}

// factor makes the lower and then the upper steps the inverse of a basis (a sparse
// LU factorization). It returns the basis in the order of its pivots' rows. A
// column that depends on the others gives way to a slack, and then regular is false.
func (e *factorer[T, F]) factor(ctx context.Context, basis []Var) (byRow []Var, regular bool) {
	e.lower, e.upper = e.lower[:0], e.upper[:0]
	e.live = e.live[:0]
	e.entries.empty()
	clear(e.filled)
	for row := range e.crossings {
		e.crossings[row], e.pivoted[row], e.pending[row] = e.crossings[row][:0], false, 0
	}
	columns, patterns := make([]vector[T], len(basis)), make([][]int32, len(basis))
	for k, v := range basis {
		columns[k] = e.column(v)
		patterns[k] = columns[k].at
		for _, row := range patterns[k] {
			e.crossings[row] = append(e.crossings[row], int32(k))
			e.pending[row]++
		}
	}
	byRow, regular = slices.Clone(e.slacks), true
	for _, k := range sparseOrder(patterns, e.crossings) {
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
	return byRow, regular
}

// eliminate returns the row of the column's pivot, or -1.
func (e *factorer[T, F]) eliminate(column vector[T]) int32 {
	e.reduce(column)
	pivot := e.choosePivot()
	if pivot >= 0 {
		one, scale := e.field.one(), e.field.reciprocal(e.work[pivot])
		if above := e.gather(true, one); len(above.at) > 0 || scale != one {
			e.upper = append(e.upper, eta[T]{pivot, scale, above})
		}
		e.pivoted[pivot] = true
		if below := e.gather(false, scale); len(below.at) > 0 {
			e.addLower(eta[T]{pivot, one, below})
		}
	}
	var nothing T
	for _, row := range e.pattern {
		e.work[row], e.touched[row] = nothing, false
	}
	return pivot
}

// addLower notes whether a step can change a column to come, as few can.
func (e *factorer[T, F]) addLower(step eta[T]) {
	if e.pending[step.row] > 0 || e.filled[step.row] {
		e.live = append(e.live, [2]int32{step.row, int32(len(e.lower))})
		for _, row := range step.column.at {
			e.filled[row] = true
		}
	}
	e.lower = append(e.lower, step)
}

// gather returns the entries of work in the rows that have a pivot, or in the others.
func (e *factorer[T, F]) gather(pivoted bool, scale T) vector[T] {
	from := len(e.entries.at)
	for _, row := range e.pattern {
		if e.pivoted[row] == pivoted && e.field.size(e.work[row]) > 0 {
			e.entries.add(int(row), e.field.times(e.work[row], scale))
		}
	}
	return e.entries.cut(from)
}

// reduce leaves in work what the steps so far make of a column.
func (e *factorer[T, F]) reduce(column vector[T]) {
	e.pattern = e.pattern[:0]
	e.touch(column.at)
	for k, row := range column.at {
		e.work[row] = column.of[k]
		e.pending[row]--
	}
	for _, live := range e.live {
		if row, i := live[0], live[1]; e.touched[row] {
			e.touch(e.lower[i].column.at)
			e.field.apply(e.lower[i:i+1], e.work)
		}
	}
}

func (e *factorer[T, F]) touch(rows []int32) {
	for _, row := range rows {
		if !e.touched[row] {
			e.touched[row], e.pattern = true, append(e.pattern, row)
		}
	}
}

// choosePivot takes, of the entries large enough to be stable, the one whose
// row will fill in the fewest columns.
func (e *factorer[T, F]) choosePivot() (pivot int32) {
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
func sparseOrder(columns, rows [][]int32) []int32 {
	order := make([]int32, 0, len(columns))
	columnDone, rowDone := make([]bool, len(columns)), make([]bool, len(rows))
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
