package grid

import (
	"slices"

	"github.com/zermelo-solver/zermelo/internal/words"
)

// matchColumns takes the corner out of the header, and pairs off the labels
// with the columns.
func (r *reader) matchColumns() error {
	row := r.body[0].Cells
	if r.header == nil {
		r.weighCuts()
		r.doubtEmptyColumn(row)
		return nil
	}
	underCorner := r.labels != nil && !r.rightOf(r.header[0], r.labels[0])
	allLabels := len(r.header) == len(row) || r.Loose && 2*len(r.header) == len(row)
	if r.corner != nil || underCorner && !allLabels {
		r.corner, r.header, underCorner = &r.header[0], r.header[1:], false
	}
	r.joinHalves()
	r.spread = len(r.header) > 1 && 2*len(r.header) == len(row)
	r.doubtEmptyColumn(row)
	switch {
	case len(r.header) != len(row) && !r.spread:
		return r.miscounted(row)
	case r.Loose && r.spread:
		r.doubtPairing(row, "put a comma in each pair")
	case r.Loose:
	case underCorner:
		r.doubt(r.header[0], "%s is taken as the label of the first column of payoffs; if it is the corner, a label is missing",
			words.Quote(r.header[0].Text))
	default:
		return r.checkAlignment(row)
	}
	return nil
}

// joinHalves deals with a header that has two cells over each pair: its label
// twice, or the players' names under a row of labels.
func (r *reader) joinHalves() {
	h := r.header
	if len(h) < 4 || len(h)%2 != 0 {
		return
	}
	var labels []Cell
	doubled, alternating := true, true
	for i, c := range h {
		doubled, alternating = doubled && c.Text == h[i&^1].Text, alternating && c.Text == h[i&1].Text
		if i%2 == 0 {
			labels = append(labels, c)
		}
	}
	switch last := len(r.above) - 1; {
	case doubled:
		r.header = labels
	case alternating && last >= 0 && len(r.above[last].Cells) == len(labels):
		r.rowName, r.overName = h[0], h[1]
		r.takeHeaderAbove()
	}
}

func (r *reader) miscounted(row []Cell) error {
	labels, columns := words.Count(len(r.header), "label"), words.Count(len(row), "column")
	if len(r.header) > len(row) {
		extra := r.header[len(row)]
		return r.errorf(extra, "the header has %s for %s, so %s has no payoffs under it", labels, columns, words.Quote(extra.Text)).
			WithHint("%s", r.raggedHint("fill in the column, or remove its label"))
	}
	bare := row[len(r.header)]
	for i, label := range slices.Backward(r.header) {
		if !r.Loose && label.Column != row[i].Column {
			bare = row[i]
		}
	}
	return r.errorf(bare, "the header has %s for %s, so %s has none over it", labels, columns, words.Quote(bare.Text)).
		WithHint("label every column or none; %s", words.If(r.Loose, "put two spaces between labels", "in a CSV file, a cell with a comma needs quotes"))
}

func (r *reader) checkAlignment(row []Cell) error {
	step := len(row) / len(r.header)
	for i, label := range r.header {
		switch under := row[step*i]; {
		case label.Column == under.Column || r.spread && label.Column == row[step*i+1].Column:
		case r.spread && r.Origin == Commas && label.Column == row[i].Column: // "3, 0" in a CSV file without its quotes
			r.doubtPairing(row, "put each pair in quotes")
			return nil
		default:
			return r.errorf(label, "the label %s is not over its column, which starts with %s", words.Quote(label.Text), words.Quote(under.Text)).
				WithHint("label every column or none")
		}
	}
	return nil
}

func (r *reader) doubtPairing(row []Cell, mend string) {
	r.doubt(row[0], "there are two numbers for each label, so %s and %s are taken as a pair; to make sure, %s",
		words.Quote(row[0].Text), words.Quote(row[1].Text), mend)
}
