package table_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/tabletest"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
)

func TestCellsAreInReadingOrder(t *testing.T) {
	game, next := tabletest.Random(1, 100, 2, 3, 4), table.Cell(0)
	for i := range 2 {
		for j := range 3 {
			for k := range 4 {
				c := game.Cell(i, j, k)
				got := []int{game.Strategy(c, 0), game.Strategy(c, 1), game.Strategy(c, 2)}
				if c != next || !slices.Equal(got, []int{i, j, k}) || game.With(c, 1, 2) != game.Cell(i, 2, k) {
					t.Fatalf("strategies %d, %d, %d give cell %d, which gives %v", i, j, k, c, got)
				}
				next++
			}
		}
	}
	if game.NumCells() != int(next) {
		t.Errorf("NumCells = %d, want %d", game.NumCells(), next)
	}
}

func TestCellsOfMatchesAScan(t *testing.T) {
	for seed := range uint64(100) {
		game := tabletest.Random(seed, 9, tabletest.Shape(seed, 1+int(seed%4), 4)...)
		for player := range game.NumPlayers() {
			for strategy := range game.NumStrategies(player) {
				var want []table.Cell
				for c := range table.Cell(game.NumCells()) {
					if game.Strategy(c, player) == strategy {
						want = append(want, c)
					}
				}
				if got := slices.Collect(game.CellsOf(player, strategy)); !slices.Equal(got, want) {
					t.Fatalf("seed %d: CellsOf(%d, %d) = %v, want %v", seed, player, strategy, got, want)
				}
			}
		}
	}
}

func TestConstantSum(t *testing.T) {
	for payoffs, want := range map[string]string{"1,-1 0,0": "0 true", "1/2,1/2 3,-2": "1 true", "1,1 1,2": "0 false"} {
		if got := fmt.Sprint(tabletest.Of(payoffs, 1, 2).ConstantSum()); got != want {
			t.Errorf("%s: got %s, want %s", payoffs, got, want)
		}
	}
}

func player(name string, strategies ...string) table.Player {
	return table.Player{Name: name, Strategies: strategies}
}

func TestBuilderRefuses(t *testing.T) {
	many := make([]string, 10_000)
	for i := range many {
		many[i] = strconv.Itoa(i)
	}
	a, b := player("A", "x"), player("B", "l", "r")
	for _, test := range []struct {
		players []table.Player
		cells   []int // how many payoffs each has
		want    string
	}{
		{nil, nil, "at least one player"},
		{[]table.Player{a, a}, nil, `two players are called "A"`},
		{[]table.Player{player("A")}, []int{1}, "A needs at least one strategy"},
		{[]table.Player{player("A", "x", "x")}, nil, `two strategies are called "x"`},
		{[]table.Player{player("A", "")}, nil, "a strategy needs a name"},
		{[]table.Player{player("A", many...), player("B", many...)}, nil, "100,000,000 cells"},
		{[]table.Player{a, b}, []int{2, 3}, "3 payoffs for 2 players"},
		{[]table.Player{a, b}, []int{2}, "payoffs for 1 of its 2 cells"},
		{[]table.Player{a, b}, []int{2, 2, 2}, "already has all of its 2 cells"},
	} {
		builder := table.NewBuilder(test.players...)
		for _, n := range test.cells {
			builder.Cell(make([]rat.Rat, n)...)
		}
		if _, err := builder.Build(); !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("error = %v, want %s", err, test.want)
		}
	}
}

func TestATableDoesNotChange(t *testing.T) {
	a := player("A", "x")
	b := table.NewBuilder(a)
	b.Describe("title", "comment")
	b.Cell(rat.New(1, 2))
	game, err := b.Build()
	if err != nil {
		t.Fatal(err)
	}
	a.Strategies[0], game.Players()[0], game.Strategies(0)[0], game.Payoffs(0)[0] = "", "", "", rat.Int(7)
	b.Describe("", "")
	b.Cell(rat.Int(7))
	if got := game.Title() + " " + game.Comment() + " " + tabletest.Describe(game); got != "title comment A{x} [1/2]" || b.Err() == nil {
		t.Errorf("got %s, and the builder's error is %v", got, b.Err())
	}
}

func TestAWrongIndexPanics(t *testing.T) {
	game := tabletest.Random(0, 9, 2, 2)
	for name, call := range map[string]func(){
		"a strategy too few": func() { game.Cell(0) },
		"no such strategy":   func() { game.Cell(0, 2) },
		"no such deviation":  func() { game.With(0, 1, -1) },
		"no such player":     func() { game.Payoff(0, 2) },
		"no such cell":       func() { game.Payoff(4, 0) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("no panic")
				}
			}()
			call()
		})
	}
}
