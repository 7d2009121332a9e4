package grid

import (
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/whole"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
)

var (
	// summaryWords are the labels that people add as they work.
	summaryWords = strings.Fields("total totals sum average mean expected probability prob min max minimum maximum minima maxima maximin minimax")
	// summaryStems are parts of such labels, which count only if the values agree.
	summaryStems = strings.Fields("min max sum som tot avg worst best guarant secur value lowest highest gesamt mittel schnitt moyen media")
)

// axis is the rows or the columns. A line is one of them.
type axis struct {
	name          string
	labels        []Cell
	lines, length int
	// place turns a line, and a position along it, into a row and a column.
	place func(line, i int) (row, column int)
}

// doubtSummaries warns of a last row or column that only sums up the others.
func (r *reader) doubtSummaries(t *table.Table) {
	m, n := t.NumStrategies(0), t.NumStrategies(1)
	rows := axis{"row", r.labels, m, n, func(line, i int) (int, int) { return line, i }}
	columns := axis{"column", r.header, n, m, func(line, i int) (int, int) { return i, line }}
	// Where a summary row meets a summary column, the cell may hold anything.
	if m > 2 && n > 2 && rows.short().repeatsOthers(t) && columns.short().repeatsOthers(t) {
		rows, columns = rows.short(), columns.short()
	}
	for _, a := range []axis{rows, columns} {
		last := a.lines - 1
		if last == 0 || !a.isNamedSummary() && !r.isComputed(a) && !a.sumsUp(t) {
			continue
		}
		at, what := r.cellAt(a.place(last, 0)), "the last "+a.name
		if a.labels != nil {
			at, what = a.labels[last], "the "+a.name+" "+words.Quote(a.labels[last].Text)
		}
		r.doubt(at, "%s is taken as a strategy; if it only sums up the others, remove it", what)
	}
}

func (a axis) short() axis {
	a.length--
	return a
}

func (r *reader) cellAt(row, column int) Cell {
	if r.spread {
		column *= 2
	}
	return r.body[row].Cells[column]
}

func (a axis) isNamedSummary() bool {
	isSummary := func(c Cell) bool {
		return slices.ContainsFunc(strings.Fields(strings.ToLower(c.Text)), func(word string) bool {
			return slices.Contains(summaryWords, strings.Trim(word, ".:"))
		})
	}
	return a.labels != nil && isSummary(a.labels[a.lines-1]) && !isSummary(a.labels[0])
}

// isComputed reports whether the last line is formulas, beside numbers that were typed.
func (r *reader) isComputed(a axis) bool {
	length := max(a.length-1, 2) // the last position may be another summary
	if a.lines < 3 || a.length < length {
		return false
	}
	for line := range a.lines {
		for i := range length {
			if r.cellAt(a.place(line, i)).Formula != (line == a.lines-1) {
				return false
			}
		}
	}
	return true
}

// sumsUp reports whether the last line's values sum up the others, and either
// its label or the odds show that this is no accident.
func (a axis) sumsUp(t *table.Table) bool {
	const unlikely = 1e-4
	switch {
	case !a.repeatsOthers(t):
		return false
	case a.labels == nil:
	case follows(a.labels[a.lines-2].Text, a.labels[a.lines-1].Text):
		return false
	case a.lastLabelStandsOut():
		return true
	}
	return a.chance(t) < unlikely
}

func (a axis) lastLabelStandsOut() bool {
	hasStem := func(c Cell) bool {
		return slices.ContainsFunc(summaryStems, func(stem string) bool { return strings.Contains(strings.ToLower(c.Text), stem) })
	}
	return hasStem(a.labels[a.lines-1]) && !hasStem(a.labels[0]) || breaksList(a.labels)
}

func (a axis) payoff(t *table.Table, player, line, i int) rat.Rat {
	row, column := a.place(line, i)
	return t.Payoff(t.Cell(row, column), player)
}

// repeatsOthers reports whether, for each player, the last line is all along
// the least of the others, or their greatest, sum or mean.
func (a axis) repeatsOthers(t *table.Table) bool {
	const mostLines = 100 // nobody sums up more by hand, and long sums of fractions are slow
	if a.lines < 3 || a.lines > mostLines || a.length < 2 {
		return false
	}
	others := make([]rat.Rat, a.lines-1)
	for player := range 2 {
		holds := [...]bool{true, true, true, true}
		for i := range a.length {
			for line := range others {
				others[line] = a.payoff(t, player, line, i)
			}
			for k, x := range summaries(others) {
				holds[k] = holds[k] && x.Equal(a.payoff(t, player, len(others), i))
			}
			if !slices.Contains(holds[:], true) {
				return false
			}
		}
	}
	return true
}

func summaries(xs []rat.Rat) [4]rat.Rat {
	sum := whole.Total(xs)
	return [...]rat.Rat{slices.MinFunc(xs, rat.Rat.Cmp), slices.MaxFunc(xs, rat.Rat.Cmp), sum, sum.Mul(rat.New(1, int64(len(xs))))}
}

// chance estimates the odds of the last line, were its payoffs drawn from those
// in the table. A copy of another line is no surprise: reduced games have many.
func (a axis) chance(t *table.Table) float64 {
	counts, last := map[string]int{}, a.lines-1
	for line := range a.lines {
		copied := line < last
		for i := range a.length {
			x := a.payoff(t, 0, line, i)
			counts[x.String()]++
			copied = copied && x.Equal(a.payoff(t, 0, last, i))
		}
		if copied {
			return 1
		}
	}
	odds := 1.0
	for i := range a.length {
		odds *= float64(counts[a.payoff(t, 0, last, i).String()]) / float64(a.lines*a.length)
	}
	return odds
}
