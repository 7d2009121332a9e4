// Package grid turns rows of located cells into a table of two players, so that
// typed text, CSV, Markdown and spreadsheets all read the same way.
//
// It finds the labels and the payoffs among titles, players' names and notes.
// Where the cells allow two games it returns an error that names one of them,
// and where one reading is only the likelier, a doubt. Time is linear.
package grid

import (
	"context"
	"slices"
	"strconv"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/table"
)

// Cell is a cell that is not empty.
type Cell struct {
	Text string
	// At is the cell's place, in the terms of [Grid.Locate].
	At int32
	// Column is the cell's column, or in a loose grid how far along its line it starts.
	Column int32
	Kind   Kind
	// How the cell is written: in bold, as a formula of other cells, or after a
	// space in CSV.
	Bold, Formula, Spaced bool
}

// Kind is what a file says of a cell beyond its text.
type Kind uint8

// The kinds of cell.
const (
	Plain Kind = iota
	Name       // in the notation's quotes, so a label whatever it looks like
	Date       // what a spreadsheet made of something typed into it
)

// Row is a row that has at least one cell.
type Row struct {
	Cells []Cell
	// AfterGap reports an empty row above this one.
	AfterGap bool
}

// Origin is where the cells come from, which bears on whether 1,5 is a pair.
type Origin uint8

// The origins of a grid.
const (
	Typed      Origin = iota // by a person, or kept as text by a spreadsheet
	Pasted                   // with tabs, perhaps from a spreadsheet in any country
	Commas                   // CSV as saved where a decimal has a point
	Semicolons               // CSV as saved where a decimal has a comma
)

// Heading is what a file says of its game outside the cells. Any of it may be missing.
type Heading struct {
	Title, Comment string
	Players        []string
}

// Grid is a file cut into cells.
type Grid struct {
	Heading
	Rows []Row
	// Loose reports that spaces split the cells, so an empty one cannot be seen.
	Loose  bool
	Origin Origin
	// Locate gives an error the place of a cell.
	Locate func(Cell, *fault.Error) *fault.Error
}

// HoldsPayoffs reports whether any row could be a row of a table.
func (g *Grid) HoldsPayoffs() bool { return slices.ContainsFunc(g.Rows, Row.holdsPayoffs) }

// Table returns the game in the grid.
func (g *Grid) Table(ctx context.Context) (*table.Table, source.Notes, error) {
	r := &reader{Grid: g, body: slices.Clone(g.Rows)}
	for _, step := range []func() error{r.findParts, r.checkRows, r.findLabels, r.weighEmptyRows, r.matchColumns, r.namePlayers} {
		if err := step(); err != nil {
			return nil, source.Notes{}, err
		}
	}
	t, err := r.build(ctx)
	if err != nil {
		return nil, r.notes, err
	}
	r.doubtPerPlayer(r.labels, "row")
	r.doubtPerPlayer(r.header, "column")
	r.doubtSummaries(t)
	return t, r.notes, nil
}

// reader takes a grid apart. Each step moves cells out of body, until it holds
// only payoffs.
type reader struct {
	*Grid
	above             []Row
	header            []Cell // the columns' labels, at first with the corner
	corner            *Cell
	body              []Row
	labels            []Cell // of the rows
	rowName, overName Cell   // the players' names, left of the table and over it
	spread            bool   // whether a pair takes two cells
	title             string
	players           []string
	notes             source.Notes
}

func (r *reader) errorf(c Cell, format string, args ...any) *fault.Error {
	return r.Locate(c, fault.New(format, args...))
}

func (r *reader) doubt(c Cell, format string, args ...any) {
	r.notes.Doubts = append(r.notes.Doubts, r.errorf(c, format, args...).Error())
}

// change notes, once, a way in which the game differs from the file.
func (r *reader) change(sentence string) {
	if !slices.Contains(r.notes.Changes, sentence) {
		r.notes.Changes = append(r.notes.Changes, sentence)
	}
}

func (r *reader) build(ctx context.Context) (*table.Table, error) {
	columns := len(r.body[0].Cells)
	if r.spread {
		columns /= 2
	}
	rowNames, err := r.names(r.labels, len(r.body), "row")
	if err != nil {
		return nil, err
	}
	columnNames, err := r.names(r.header, columns, "column")
	if err != nil {
		return nil, err
	}
	b := table.NewBuilder(table.Player{Name: r.players[0], Strategies: rowNames}, table.Player{Name: r.players[1], Strategies: columnNames})
	if b.Err() != nil {
		return nil, r.Locate(r.body[0].Cells[0], fault.From(b.Err()))
	}
	b.Describe(r.title, r.Comment)
	if err := r.fill(ctx, b); err != nil {
		return nil, err
	}
	return b.Build()
}

// names returns the labels' names, or without labels the numbers from 1 to n.
func (r *reader) names(labels []Cell, n int, line string) ([]string, error) {
	names := make([]string, n)
	for i := range names {
		switch {
		case labels == nil:
			names[i] = strconv.Itoa(i + 1)
		case labels[i].Kind == Date:
			return nil, r.Locate(labels[i], dateError())
		default:
			names[i] = labels[i].Text
		}
	}
	if i := words.Repeated(names); i >= 0 {
		return nil, r.errorf(labels[i], "there is already a %s called %s", line, words.Quote(names[i])).
			WithHint("rename one of them; a file holds one table, with both players' payoffs in each cell")
	}
	return names, nil
}
