package endings

import (
	"context"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/games/chess"
	"github.com/zermelo-solver/zermelo/internal/huge"
	"github.com/zermelo-solver/zermelo/internal/parallel"
	"github.com/zermelo-solver/zermelo/internal/solve/indexed"
)

const (
	// jobRows is the rows that a goroutine takes at a time in a pass over a table.
	jobRows = 1 << 10
	// wideSlice is the rows from which goroutines share a slice. Below it they take one each.
	wideSlice = 1 << 16
)

// builder solves one ending, given its sub-endings.
type builder struct {
	*table
	threads int
	// load returns the codes of a sub-ending, which it may have put in buffer.
	load   func(ctx context.Context, m chess.Material, buffer *[]code) (*source, error)
	report func(positions int)
}

// crews returns how many slices are solved at once.
func (l *layout) crews(threads int) int {
	if l.sliceRows() >= wideSlice {
		return 1
	}
	return min(threads, l.slices)
}

// workBytes returns the memory that the engines take.
func (l *layout) workBytes(threads int) int64 {
	return int64(l.crews(threads)) * int64(l.sliceRows()) * (indexed.EngineBytes + 8)
}

func (b *builder) build(ctx context.Context) error {
	b.codes = huge.Zeros[code](b.size())
	distant, err := b.convertAll(ctx)
	if err != nil {
		return err
	}
	views, err := b.solveSlices(ctx)
	if err != nil {
		return err
	}
	for _, v := range views {
		b.summary.merge(v.summary)
		distant = append(distant, v.exits.distant...)
	}
	if slices.ContainsFunc(distant, func(c *code) bool { return *c <= drawn }) {
		return b.tooLong()
	}
	tally, copies := &b.summary.Tally, b.copies()
	tally.Wins, tally.Losses, tally.Draws = tally.Wins/copies, tally.Losses/copies, tally.Draws/copies
	return nil
}

// convertAll offers every capture and promotion. It takes the sub-endings one at a time, so only one need be in memory.
func (b *builder) convertAll(ctx context.Context) (distant []*code, err error) {
	var buffer []code
	for _, sub := range subEndings(b.material) {
		to, err := b.load(ctx, sub, &buffer)
		if err != nil {
			return nil, err
		}
		for _, c := range conversions(b.material) {
			if canonical(c.result) != sub {
				continue
			}
			to.swap = c.result != sub
			more, err := b.convert(ctx, to, &c)
			if err != nil {
				return nil, err
			}
			distant = append(distant, more...)
		}
	}
	return distant, nil
}

func (b *builder) convert(ctx context.Context, to *source, c *conversion) (distant []*code, err error) {
	found := make([][]*code, b.threads)
	jobs := (b.sideRows + jobRows - 1) / jobRows
	err = parallel.Each(ctx, b.threads, b.slices*jobs, func(worker, job int) error {
		slice, low, first := job/jobs, job%jobs*jobRows, int(c.side)*b.sideRows
		var board placement
		b.place(&board, slice, first)
		if c.promotion != chess.Pawn && !slices.ContainsFunc(board.fixed(), aboutToPromote) {
			return nil
		}
		var x exits
		for row := first + low; row < first+min(low+jobRows, b.sideRows); row++ {
			b.place(&board, slice, row)
			x.row = (*rowCodes)(b.codes[(slice*b.sliceRows()+row)*indexed.RowSize:])
			x.convert(to, &board, c)
		}
		found[worker] = append(found[worker], x.distant...)
		return nil
	})
	return slices.Concat(found...), err
}

// enPassantResults returns the material after a pawn of each color is taken, if both sides have pawns.
func enPassantResults(m chess.Material) []chess.Material {
	if m[chess.White][chess.Pawn] == 0 || m[chess.Black][chess.Pawn] == 0 {
		return nil
	}
	results := []chess.Material{m, m}
	for c := range results {
		results[c][c][chess.Pawn]--
	}
	return results
}

// solveSlices goes from the most advanced pawns back. No move joins two slices of one level.
func (b *builder) solveSlices(ctx context.Context) (views []*view, err error) {
	to := &pushes{same: source{layout: b.layout, codes: b.codes}}
	for c, result := range enPassantResults(b.material) {
		sub, err := b.load(ctx, canonical(result), new([]code))
		if err != nil {
			return nil, err
		}
		to.without[c] = source{sub.layout, sub.codes, result != sub.material}
	}
	crews := make([]*crew, b.crews(b.threads))
	for i := range crews {
		crews[i] = b.newCrew(to, b.threads/len(crews))
		views = append(views, crews[i].views...)
	}
	for low, high := 0, 0; low < b.slices; low = high {
		for high < b.slices && b.anchors[high].level == b.anchors[low].level {
			high++
		}
		err := parallel.Each(ctx, len(crews), high-low, func(worker, job int) error { return crews[worker].solve(ctx, low+job) })
		if err != nil {
			return nil, err
		}
	}
	return views, nil
}

// crew is the goroutines that solve a slice together, and their memory.
type crew struct {
	*table
	engine *indexed.Engine
	views  []*view
}

func (b *builder) newCrew(to *pushes, threads int) *crew {
	c := &crew{table: b.table, engine: indexed.NewEngine(b.sliceRows(), b.report)}
	legal := huge.Zeros[uint64](b.sliceRows())
	for range threads {
		c.views = append(c.views, &view{layout: b.layout, pushes: to, legal: legal})
	}
	return c
}

func (c *crew) solve(ctx context.Context, slice int) error {
	rows := c.sliceRows()
	spaces := make([]indexed.Space, len(c.views))
	for i, v := range c.views {
		v.slice, v.codes, spaces[i] = slice, c.codes[slice*rows*indexed.RowSize:], v
	}
	err := parallel.Chunks(ctx, len(c.views), rows, jobRows, func(worker, low, high int) error {
		for row := low; row < high; row++ {
			c.views[worker].survey(row)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return c.engine.Solve(ctx, spaces)
}
