package table

import (
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/count"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
)

const (
	// MaxPlayers is the most players that a table may have.
	MaxPlayers = 1000
	// MaxPayoffs is the most numbers that a table may hold: its cells times its players.
	MaxPayoffs = 50_000_000
)

// A Player is a name, and the names of the strategies to choose from.
type Player struct {
	Name       string
	Strategies []string
}

// A Builder makes a [Table] from its cells in reading order.
//
// Start one with [NewBuilder]. After the first mistake nothing more is added,
// and [Builder.Err] and [Builder.Build] return the error. The builder copies
// what it is given.
type Builder struct {
	t   *Table
	err error
}

// NewBuilder starts a table. The players' names are distinct and not empty, and
// so are those of each one's strategies.
func NewBuilder(players ...Player) *Builder {
	t := &Table{strides: make([]Cell, len(players)), cells: 1}
	for _, p := range players {
		t.players, t.strategies = append(t.players, strings.Clone(p.Name)), append(t.strategies, words.Clones(p.Strategies))
	}
	if err := t.checkShape(); err != nil {
		return &Builder{t, err}
	}
	for player := range slices.Backward(players) {
		t.strides[player] = Cell(t.cells)
		t.cells *= t.NumStrategies(player)
	}
	return &Builder{t: t}
}

func (t *Table) checkShape() *fault.Error {
	if err := fault.BadPlayers(t.players, MaxPlayers); err != nil {
		return err
	}
	cells := count.Of(1)
	for player, strategies := range t.strategies {
		if len(strategies) == 0 {
			return fault.New("%s needs at least one strategy", words.Clip(t.players[player]))
		}
		if err := fault.BadNames(strategies, "strategy"); err != nil {
			return err
		}
		cells = cells.Mul(count.Of(len(strategies)))
	}
	if !cells.AtMost(MaxPayoffs / len(t.players)) {
		return fault.Limit("the table has %s cells for %s, and the limit is %s payoffs in all",
			cells, words.Count(len(t.players), "player"), words.Number(MaxPayoffs))
	}
	return nil
}

// Err returns the first mistake so far.
func (b *Builder) Err() error { return b.err }

// Describe gives the game a title and a comment.
func (b *Builder) Describe(title, comment string) {
	b.t.title, b.t.comment = strings.Clone(title), strings.Clone(comment)
}

// Cell adds the next cell, with a payoff for each player.
func (b *Builder) Cell(payoffs ...rat.Rat) {
	switch t := b.t; {
	case b.err != nil:
	case len(payoffs) != len(t.players):
		b.err = fault.PayoffCount(len(payoffs), t.players)
	case b.filled() == t.cells:
		b.err = fault.New("the table already has all of its %s", words.Count(t.cells, "cell"))
	default:
		t.payoffs.Append(payoffs...)
	}
}

func (b *Builder) filled() int { return b.t.payoffs.Len() / len(b.t.players) }

// Build returns the table, and ends the builder's use.
func (b *Builder) Build() (*Table, error) {
	if b.err == nil && b.filled() < b.t.cells {
		b.err = fault.New("the table has payoffs for %s of its %s", words.Number(b.filled()), words.Count(b.t.cells, "cell"))
	}
	if b.err != nil {
		return nil, b.err
	}
	t := b.t
	*b = Builder{t: new(Table), err: fault.New("the builder has already built its table")}
	return t, nil
}
