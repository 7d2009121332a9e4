package grid

import (
	"slices"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// checkRows insists that every row has its cells in the same columns.
func (r *reader) checkRows() error {
	model := r.modelRow()
	for _, row := range r.body {
		i := 0
		for i < min(len(row.Cells), len(model)) && (r.Loose || row.Cells[i].Column == model[i].Column) {
			i++
		}
		switch {
		case i == len(row.Cells) && i == len(model):
		case i == len(model) || i < len(row.Cells) && row.Cells[i].Column < model[i].Column:
			return r.extraCell(row.Cells, i)
		default:
			return r.missingCell(row.Cells, i, model)
		}
	}
	return nil
}

// modelRow returns the first row of the commonest length. Between lengths that
// are as common, it takes the one that suits the header, or else the greater.
func (r *reader) modelRow() (model []Cell) {
	rows := map[int]int{}
	for _, row := range r.body {
		rows[len(row.Cells)]++
	}
	weight := func(cells []Cell) int {
		n := len(cells)
		if r.header != nil && n == len(r.header)+1 {
			return 2*rows[n] + 1
		}
		return 2 * rows[n]
	}
	for _, row := range r.body {
		if w, most := weight(row.Cells), weight(model); model == nil || w > most || w == most && len(row.Cells) > len(model) {
			model = row.Cells
		}
	}
	return model
}

func (r *reader) extraCell(row []Cell, i int) error {
	return r.errorf(row[i], "%s has no match in the other rows", words.Quote(row[i].Text)).
		WithHint("%s", r.raggedHint("every row has the same number of cells, and a note goes under the table, after an empty row"))
}

func (r *reader) missingCell(row []Cell, i int, model []Cell) error {
	hole := row[min(i, len(row)-1)]
	what := "this row"
	if row[0].isText() {
		what = "the row " + words.Quote(row[0].Text)
	}
	var err *fault.Error
	if r.Loose {
		err = fault.New("%s has %s, and the row that starts %s has %d", what, words.Count(len(row), "cell"), words.Quote(model[0].Text), len(model))
	} else {
		hole.Column = model[i].Column
		err = fault.New("%s has an empty cell %s", what, r.describeColumn(hole.Column))
	}
	return r.Locate(hole, err).WithHint("%s", r.raggedHint("fill in every cell, with 0 for nothing; a note goes after an empty row"))
}

func (r *reader) raggedHint(hint string) string {
	if r.Loose {
		return hint + "; put two spaces between cells, and indent labels that are numbers over their columns"
	}
	return hint + "; do not merge cells of payoffs"
}

func (r *reader) describeColumn(column int32) string {
	if i := slices.IndexFunc(r.header, func(c Cell) bool { return c.Column == column }); i >= 0 {
		return "under " + words.Quote(r.header[i].Text)
	}
	return "in column " + words.Number(int(column)+1)
}

// findLabels takes the rows' labels out of the body, if they have any.
func (r *reader) findLabels() error {
	first := firstCells(r.body)
	text, figure := slices.IndexFunc(first, Cell.isText), slices.IndexFunc(first, Cell.IsFigure)
	switch {
	case r.corner != nil || figure < 0:
	case r.headerLeavesRoom():
		r.doubtUnordered(first, "row")
	case text >= 0:
		return r.errorf(first[text], "%s is not a payoff, but %s in the same column is", words.Quote(first[text].Text), words.Quote(first[figure].Text)).
			WithHint("if these are labels, label the columns too, and " + cornerHint)
	case r.hasCornerOverNumbers(first):
		r.corner = &r.header[0]
		r.doubt(*r.corner, "%s is taken as the corner, and the numbers under it as labels; to make sure, "+cornerHint, words.Quote(r.corner.Text))
	default:
		r.doubtFirstColumn(first)
		return nil
	}
	if r.body[0].isLone() {
		return r.errorf(first[0], "the row %s has no payoffs", words.Quote(first[0].Text))
	}
	r.labels = first
	for i := range r.body {
		r.body[i].Cells = r.body[i].Cells[1:]
	}
	return nil
}

// headerLeavesRoom reports whether the header shows the first column to be labels.
func (r *reader) headerLeavesRoom() bool {
	row := r.body[0].Cells
	switch n := len(r.header); {
	case n == 0:
		return false
	case n == len(row):
		return hasSlash(r.header[0]) && !slices.ContainsFunc(r.header[1:], hasSlash) || r.overName.Text != "" && r.rightOf(r.overName, row[0]) && !r.Loose
	case n < len(row):
		return r.rightOf(r.header[0], row[0]) || slices.ContainsFunc(firstCells(r.body), Cell.isText)
	}
	return false
}
