package gambit

import (
	"context"
	"slices"
	"strconv"

	"github.com/zermelo-solver/zermelo/internal/count"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
)

// DetectNFG reports whether text starts as an .nfg file does.
func DetectNFG(text source.Text) bool { return nfg.starts(text) }

// ReadNFG returns the table in text. Nothing is allocated for the shape that
// the file declares until the file has proved to hold that many cells.
func ReadNFG(ctx context.Context, text source.Text) (*table.Table, source.Notes, error) {
	f := nfgFile{scanner: scanner{text: text.Body}}
	f.parse(ctx)
	if ctx.Err() != nil {
		return nil, f.notes, ctx.Err()
	}
	if f.err != nil {
		return nil, f.notes, text.Locate(f.errAt, f.err)
	}
	t, err := f.table()
	if err != nil {
		return nil, f.notes, text.Locate(f.playersAt, err)
	}
	return t, f.notes, nil
}

// nfgFile is a table as the file spells it.
type nfgFile struct {
	scanner
	header
	description string
	shape       []int
	strategies  [][]string // by player, and nil where the file gives just a count
	cells       int
	payoffs     rat.List // cell by cell, or else outcome by outcome
	outcomes    []int32  // by cell, if the file lists outcomes
	notes       source.Notes
}

func (f *nfgFile) parse(ctx context.Context) {
	f.header = f.scanner.header(nfg)
	renamed := len(f.players) <= table.MaxPlayers && words.Distinct(f.players)
	if err := fault.BadPlayers(f.players, table.MaxPlayers); err != nil {
		f.fail(f.playersAt, err)
	}
	f.parseShape()
	f.description = f.comment()
	for _, names := range f.strategies {
		renamed = words.Distinct(names) || renamed
	}
	if renamed {
		f.notes.Changes = []string{"empty or repeated names of players and strategies are numbered, as in _1 and x_2"}
	}
	switch {
	case f.err != nil:
	case f.accept('{'):
		f.parseOutcomes(ctx)
	default:
		f.parseList(ctx, f.cells*len(f.players), "payoff", func() { f.payoffs.Append(f.number("a payoff")) })
	}
}

func (f *nfgFile) parseShape() {
	start, cells := f.at, count.Of(1)
	f.open("the strategies")
	for f.more() {
		var names []string
		var n int
		at := f.at
		if f.peek() == '{' {
			names = f.names("a player's strategies", "a strategy's name")
			n = len(names)
		} else {
			n = int(min(f.key("a number of strategies, or their names in braces"), table.MaxPayoffs+1))
		}
		switch {
		case n == 0:
			f.fail(at, fault.New("a player needs at least one strategy"))
		case n > table.MaxPayoffs:
			f.fail(at, fault.Limit("these strategies alone pass the limit of %s payoffs in all", words.Number(table.MaxPayoffs)))
		}
		f.shape, f.strategies, cells = append(f.shape, n), append(f.strategies, names), cells.Mul(count.Of(n))
		f.accept(',')
	}
	switch {
	case f.err != nil:
	case len(f.shape) != len(f.players):
		f.fail(start, fault.New("the file names %s, and gives strategies for %s",
			words.Count(len(f.players), "player"), words.Number(len(f.shape))))
	case !cells.AtMost(table.MaxPayoffs / len(f.players)):
		f.fail(start, fault.Limit("the table has %s cells for %s, and the limit is %s payoffs in all",
			cells, words.Count(len(f.players), "player"), words.Number(table.MaxPayoffs)))
	default:
		f.cells = 1
		for _, n := range f.shape {
			f.cells *= n
		}
	}
}

func (f *nfgFile) parseOutcomes(ctx context.Context) {
	f.payoffs.Append(make([]rat.Rat, len(f.players))...) // outcome 0
	listed, named := 0, false
	for ; f.more() && ctx.Err() == nil; listed++ {
		at, before := f.at, f.payoffs.Len()
		f.open("an outcome")
		named = f.value(f.quoted("the outcome's name")) != "" || named
		for f.more() {
			f.payoffs.Append(f.number("a payoff or }"))
			f.accept(',')
		}
		if n := f.payoffs.Len() - before; n != len(f.players) {
			f.fail(at, fault.PayoffCount(n, f.players))
		}
		f.accept(',')
	}
	if named {
		f.notes.Changes = append(f.notes.Changes, "a table has no names for outcomes, so they are left out")
	}
	f.parseList(ctx, f.cells, "outcome number", func() {
		at := f.at
		outcome := f.key("an outcome's number (0 for none)")
		if outcome > int64(listed) {
			f.fail(at, fault.New("there is no outcome %d", outcome).
				WithHint("the file lists %s, numbered from 1", words.Count(listed, "outcome")))
		}
		f.outcomes = append(f.outcomes, int32(outcome))
	})
}

// parseList reads the n items that end the file.
func (f *nfgFile) parseList(ctx context.Context, n int, noun string, item func()) {
	const betweenChecks = 1 << 16
	size := "the table has " + words.Count(f.cells, "cell") + " for " + words.Count(len(f.players), "player")
	for i := range n {
		if f.atEnd() {
			f.fail(source.Text{Body: f.text}.End(), fault.New("the file ends after %s of its %s", words.Number(i), words.Count(n, noun)).
				WithHint("%s", size))
		}
		if f.err != nil || i%betweenChecks == 0 && ctx.Err() != nil {
			return
		}
		item()
		f.accept(',')
	}
	if !f.atEnd() {
		f.fail(f.at, fault.New("the table already has its %s, and %s is left over", words.Count(n, noun), words.Quote(f.word())).
			WithHint("%s; a decimal takes a point, not a comma", size))
	}
}

func (f *nfgFile) table() (*table.Table, error) {
	players := make([]table.Player, len(f.players))
	for p, names := range f.strategies {
		for len(names) < f.shape[p] {
			names = append(names, strconv.Itoa(len(names)+1))
		}
		players[p] = table.Player{Name: f.players[p], Strategies: names}
	}
	b := table.NewBuilder(players...)
	b.Describe(f.title, f.description)
	backward := slices.Clone(f.shape)
	slices.Reverse(backward)
	payoffs := make([]rat.Rat, len(players))
	for i := range transposed(backward) {
		if f.outcomes != nil {
			i = int(f.outcomes[i])
		}
		for p := range payoffs {
			payoffs[p] = f.payoffs.At(i*len(payoffs) + p)
		}
		b.Cell(payoffs...)
	}
	return b.Build()
}
