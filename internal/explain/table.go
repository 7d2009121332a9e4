package explain

import (
	"cmp"
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/reply"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
	"github.com/zermelo-solver/zermelo/tree"
)

// Table words the answers about one table.
type Table struct {
	cast
	t *table.Table
	Origin
}

// Origin is the tree of which a table is the strategic form. The zero value is none.
type Origin struct {
	Tree    *tree.Tree
	From    []string
	Sets    [][]tree.Set // whose moves make up each player's strategies
	Reduced bool
	// Outcome names the outcome in a cell. It is nil unless the tree has rankings.
	Outcome func(table.Cell) string
}

// Result returns what a cell of the table comes to.
func (o Origin) Result(t *table.Table, c table.Cell) strategy.Result {
	r := strategy.Result{Payoffs: t.Payoffs(c)}
	if o.Outcome != nil {
		r.Name = o.Outcome(c)
	}
	return r
}

// NewTable returns the wording for t. Lists that can be long stop at limit.
func NewTable(t *table.Table, origin Origin, limit int) *Table {
	decimals := paysDecimals(t.NumCells(), func(c int) []rat.Rat { return t.Payoffs(table.Cell(c)) })
	title := t.Title()
	if origin.Tree == nil { // so that a file that was not read as meant shows at once
		sum, constant := t.ConstantSum()
		kind := shape(t) + words.If(constant && sum.IsZero() && t.NumPlayers() == 2, " zero-sum", "")
		title = cmp.Or(title, "A table") + " (" + kind + ")"
	}
	return &Table{newCast(title, origin.From, t.Players(), limit, decimals), t, origin}
}

// shape writes "2×3".
func shape(t *table.Table) string {
	sizes := make([]string, t.NumPlayers())
	for player := range sizes {
		sizes[player] = words.Number(t.NumStrategies(player))
	}
	return words.Clip(strings.Join(sizes, "×"))
}

func (e *Table) strategy(player, s int) string { return words.Clip(e.t.StrategyName(player, s)) }

func (e *Table) strategyNames(player int, strategies []int) (names []string) {
	for _, s := range strategies {
		names = append(names, e.strategy(player, s))
	}
	return names
}

func (e *Table) quoted(player int, strategies []int) (names []string) {
	for _, s := range strategies {
		names = append(names, glued(words.Quote(e.t.StrategyName(player, s))))
	}
	return names
}

func (e *Table) plays(player int, mixture []rat.Rat) string {
	return e.mixture(mixture, func(s int) string { return e.t.StrategyName(player, s) })
}

func (e *Table) played(c table.Cell) []string {
	names := make([]string, len(e.players))
	for player := range names {
		names[player] = e.strategy(player, e.t.Strategy(c, player))
	}
	return names
}

// cell writes "(defect, defect)".
func (e *Table) cell(c table.Cell) string { return glued("(" + strings.Join(e.played(c), ", ") + ")") }

func (e *Table) cells(cells []table.Cell) string {
	const most = 12
	texts := make([]string, len(cells))
	for i, c := range first(cells, most) {
		texts[i] = e.cell(c)
	}
	return words.If(len(cells) == 0, "none", words.And(texts))
}

func (e *Table) cellResult(c table.Cell) strategy.Result { return e.Result(e.t, c) }

// key explains the names of a tree's strategies.
func (e *Table) key() []report.Block {
	if e.Tree == nil {
		return nil
	}
	blocks := NewTree(e.Tree, nil, 0).key(e.Sets)
	if _, recall := e.Tree.PerfectRecall(); !recall {
		blocks = append(blocks, report.Paragraph("A player in this game forgets. Here only whole strategies are mixed, "+
			"and mixing each move on its own may give something else."))
	}
	starred := func(player int) bool {
		return slices.ContainsFunc(e.t.Strategies(player), func(name string) bool { return strings.Contains(name, "/*") })
	}
	for player := range e.players {
		if e.Reduced && starred(player) {
			return append(blocks, ruledOutNote)
		}
	}
	return blocks
}

// grids draws the cells of some strategies: the first player's down, the second's
// across, and a grid for each choice of the others.
func (e *Table) grids(strategies [][]int, marks reply.Marks) (blocks []report.Block) {
	const rowsAndColumns = 2
	picks, total, shown := make([]int, len(strategies)), 1, 0
	for _, own := range strategies {
		total *= len(own)
	}
	for more := e.limit > 0; more && len(blocks) < e.limit && shown < e.limit*e.limit; {
		var corner table.Cell
		var others []string
		for player := rowsAndColumns; player < len(picks); player++ {
			s := strategies[player][picks[player]]
			corner, others = e.t.With(corner, player, s), append(others, e.players[player]+" plays "+e.strategy(player, s))
		}
		if others != nil {
			blocks = append(blocks, paragraph("If %s:", words.And(others)))
		}
		grid := e.grid(corner, strategies, marks)
		blocks, shown, more = append(blocks, grid), shown+len(grid.Rows)*(len(grid.Header)-1), false
		for player := len(picks) - 1; player >= rowsAndColumns && !more; player-- {
			picks[player] = (picks[player] + 1) % len(strategies[player])
			more = picks[player] > 0
		}
	}
	return append(blocks, more(shown, total, "cell")...)
}

func (e *Table) grid(corner table.Cell, strategies [][]int, marks reply.Marks) report.Table {
	grid, columns := report.Table{Header: []string{e.players[0], "Payoff"}}, []table.Cell{corner}
	if len(strategies) > 1 {
		grid.Header, columns = []string{e.players[0] + ` \ ` + e.players[1]}, nil
		for _, s := range first(strategies[1], e.limit) {
			grid.Header, columns = append(grid.Header, e.strategy(1, s)), append(columns, e.t.With(corner, 1, s))
		}
	}
	for _, s := range first(strategies[0], e.limit) {
		row := []string{e.strategy(0, s)}
		for _, c := range columns {
			row = append(row, e.marked(e.t.With(c, 0, s), marks))
		}
		grid.Rows = append(grid.Rows, row)
	}
	return grid
}

// marked writes "3*, 0", or "war (Ann)" if the outcomes have names.
func (e *Table) marked(c table.Cell, marks reply.Marks) string {
	var payoffs, repliers []string
	for player, name := range e.players {
		best := marks != nil && marks[player][c]
		payoffs = append(payoffs, e.number(e.t.Payoff(c, player))+words.If(best, "*", ""))
		if best {
			repliers = append(repliers, name)
		}
	}
	if e.Outcome != nil {
		return words.Clip(e.Outcome(c)) + words.If(repliers == nil, "", " ("+strings.Join(repliers, ", ")+")")
	}
	return strings.Join(payoffs, ", ")
}

// Info says what kind of table this is, and how large.
func (e *Table) Info(sum rat.Rat, constant bool) *report.Document {
	d := e.described(e.t.Comment())
	var strategies report.Facts
	for player, name := range e.players {
		names := words.Clipped(e.t.Strategies(player))
		strategies = append(strategies, report.Fact{Label: name, Value: words.Number(len(names)) + ": " + words.And(names)})
	}
	d.Add("", report.Facts{
		{Label: "Kind", Value: "a table" + words.If(e.Tree == nil, "", ", the "+words.If(e.Reduced, "reduced ", "")+"strategic form of a tree")},
		{Label: "Players", Value: words.Join(e.t.Players(), ", ")},
		{Label: "Payoffs", Value: e.payoffKind(e.Outcome != nil, sum, constant)},
		{Label: "Cells", Value: words.Number(e.t.NumCells()) + words.If(len(e.players) > 1, " ("+shape(e.t)+")", "")},
	})
	d.Add("Pure strategies", strategies)
	return d
}

// Tabulated is what a look over a whole table finds.
type Tabulated struct {
	Marks                 reply.Marks
	Equilibria, Efficient []table.Cell
	AllEfficient          bool // whether Efficient lacks none
	// Alternative is "win", "draw", "loss" or "none" in a table of wins, draws and
	// losses, and Sure has each player's strategies that make it so.
	Alternative string
	Sure        [2][]int
}

// Tabulation shows the table with its best replies.
func (e *Table) Tabulation(s Tabulated) *report.Document {
	d, all := e.document(), make([][]int, len(e.players))
	for player := range all {
		for s := range e.t.NumStrategies(player) {
			all[player] = append(all[player], s)
		}
	}
	legend := paragraph("Each cell has what %s %s. A star after a payoff marks a best reply.",
		words.And(e.players), words.If(len(e.players) == 1, "gets", "get"))
	if e.Outcome != nil {
		legend = "Each cell has the outcome, and in brackets the players for whom it is a best reply."
	}
	d.Add("", slices.Concat(e.grids(all, s.Marks), []report.Block{legend}, e.key())...)
	efficient := e.cells(s.Efficient)
	if len(s.Efficient) == e.t.NumCells() {
		efficient = "every cell"
	} else if !s.AllEfficient {
		efficient = "over " + words.Count(len(s.Efficient), "cell") + "; a larger --limit finds more"
	}
	d.Add("", report.Facts{{Label: "Pure equilibria", Value: e.cells(s.Equilibria)}, {Label: "Pareto efficient", Value: efficient}})
	if s.Alternative != "" {
		d.Add("Win, draw or loss", e.alternative(s))
	}
	return d
}

func (e *Table) alternative(s Tabulated) report.Paragraph {
	rows, columns := words.Or(e.quoted(0, s.Sure[0])), words.Or(e.quoted(1, s.Sure[1]))
	switch s.Alternative {
	case "win":
		return paragraph("%s has a winning row: %s wins against every column.", e.players[0], rows)
	case "loss":
		return paragraph("%s has a winning column: %s wins against every row.", e.players[1], columns)
	case "draw":
		return paragraph("Both can hold the draw: %s never loses by the row %s, nor %s by the column %s.", e.players[0], rows, e.players[1], columns)
	}
	return "There is no winning row, no winning column, and no pair of a row and a column that holds the draw. " +
		"By the theorem of Zermelo and von Neumann, no game of perfect information without chance has this table."
}
