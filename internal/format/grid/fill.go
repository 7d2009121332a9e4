package grid

import (
	"context"
	"errors"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
)

// filler reads the body's cells as payoffs.
type filler struct {
	*reader
	decimals bool // whether 1,5 is one number
	// The first cell that takes the game to be zero-sum, and the first that shows
	// it is not. With both, one of them is a slip.
	lone, unbalanced place
}

func (r *reader) fill(ctx context.Context, b *table.Builder) (err error) {
	f, s, step := filler{reader: r}, r.survey(), 1
	if f.decimals, err = r.weighCommas(s); err != nil {
		return err
	}
	if err := r.weighOthers(s); err != nil {
		return err
	}
	read := f.pair
	if r.spread {
		read, step = f.spreadPair, 2
	}
	for i, row := range r.body {
		if err := ctx.Err(); err != nil {
			return err
		}
		for j := 0; j < len(row.Cells); j += step {
			x, y, err := read(place{i, j, true})
			if err != nil {
				return err
			}
			b.Cell(x, y)
		}
	}
	if f.lone.found && f.unbalanced.found {
		return r.faultAt(f.lone, "%s alone means a zero-sum game, but the payoffs %s do not sum to 0", r.describe(f.unbalanced.row, f.unbalanced.cell)).
			WithHint(`give both payoffs in every cell, as in "5, 0"; over numbers that are labels, ` + cornerHint)
	}
	return nil
}

func (f *filler) pair(p place) (x, y rat.Rat, err error) {
	x, y, both, err := f.cell(p)
	switch {
	case !both:
		y = x.Neg()
		f.lone.noteFirst(p.row, p.cell)
	case !x.Equal(y.Neg()):
		f.unbalanced.noteFirst(p.row, p.cell)
	}
	return x, y, err
}

func (f *filler) spreadPair(p place) (x, y rat.Rat, err error) {
	var pair [2]rat.Rat
	for i := range pair {
		var both bool
		if pair[i], _, both, err = f.cell(p); err != nil {
			return x, y, err
		}
		if both {
			return x, y, f.faultAt(p, "%s is a pair, but there are two columns for each label").WithHint("label every column")
		}
		p.cell++
	}
	return pair[0], pair[1], nil
}

// cell reads one number, or both players'.
func (f *filler) cell(p place) (x, y rat.Rat, both bool, err error) {
	c := f.body[p.row].Cells[p.cell]
	if c.Kind == Date {
		return x, y, false, f.Locate(c, dateError())
	}
	if x, err = rat.Parse(c.Text); err == nil {
		return x, y, false, nil
	}
	if result, ok := source.Result(c.Text); ok {
		return result, y, false, nil
	}
	first, second, form := split(c.Text)
	switch {
	case form == single:
		x, err = number(c.Text)
	case form == tight && f.decimals:
		x, err = decimal(c.Text)
	case form == spacePair && IsSpacedNumber(c.Text):
		return x, y, false, f.faultAt(p, "%s may be one number or two").WithHint(`write a pair as "1, 500", and a number as 1500 or 3/2`)
	case isDigits(second) && len(second) == 3 && second[0] == '0':
		return x, y, false, f.maybeThousands(p)
	default:
		x, y, err = halves(first, second, form)
		both = true
	}
	if err != nil {
		return x, y, false, f.unreadable(p, c, err)
	}
	return x, y, both, nil
}

func halves(first, second string, f form) (x, y rat.Rat, err error) {
	read := number
	// Only a semicolon, or a comma in both, shows that 1,5 is not two payoffs of three.
	if f == otherPair || strings.Contains(first, ",") && strings.Contains(second, ",") {
		read = half
	}
	x, errX := read(first)
	y, errY := read(second)
	return x, y, errors.Join(errX, errY)
}

func (f *filler) unreadable(p place, c Cell, cause error) error {
	if err := fault.From(cause); err.Limit {
		return f.Locate(c, err)
	}
	return f.faultAt(p, "%s is not a payoff, or a pair of them").WithHint("%s", hintFor(c.Text))
}

// describe names a cell of payoffs for a message.
func (r *reader) describe(row, cell int) string {
	var place []string
	if r.labels != nil {
		place = append(place, "row "+words.Quote(r.labels[row].Text))
	}
	text := words.Quote(r.body[row].Cells[cell].Text)
	if r.spread {
		cell /= 2
	}
	if r.header != nil {
		place = append(place, "column "+words.Quote(r.header[cell].Text))
	}
	if place == nil {
		return text
	}
	return text + " (" + strings.Join(place, ", ") + ")"
}
