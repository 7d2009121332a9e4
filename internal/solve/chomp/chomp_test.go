package chomp_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/database"
	"github.com/zermelo-solver/zermelo/internal/fault"
	board "github.com/zermelo-solver/zermelo/internal/games/chomp"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/ruletest"
	"github.com/zermelo-solver/zermelo/internal/solve/chomp"
	"github.com/zermelo-solver/zermelo/internal/stoptest"
)

var ample = oracle.Resources{Threads: 4, Memory: 1 << 30}

func parse(t *testing.T, text string) board.Position {
	t.Helper()
	p, err := board.Parse([]string{text})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func strong(t *testing.T, p board.Position) *chomp.Table {
	t.Helper()
	table, err := chomp.Strong(t.Context(), p, ample)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func randomShape(r *rand.Rand) board.Position {
	rows := make([]int, 1+r.IntN(7))
	for i := range rows {
		rows[i] = 1 + r.IntN(7)
	}
	slices.SortFunc(rows, func(a, b int) int { return b - a })
	return board.FromLengths(rows...)
}

func TestSolverMatchesMinimax(t *testing.T) {
	square, long := parse(t, "7x7"), parse(t, "18 3 3 2")
	truth := ruletest.Minimax(board.Within(square), square, long, long.Transposed())
	check := func(solver *chomp.Solver, p board.Position) {
		truth.CheckOracle(t, solver, p)
		want := slices.DeleteFunc(truth.Rules.AppendMoves(nil, p), func(next board.Position) bool { return truth.Values[next] > oracle.Drawn })
		if got, err := solver.WinningMoves(t.Context(), p); err != nil || !slices.Equal(got, want) {
			t.Fatalf("WinningMoves(%v) = %v, %v; want %v", p, got, err, want)
		}
		if chomp.Stolen(p) && len(want) == 0 {
			t.Fatalf("%v is said to be won by stealing", p)
		}
	}
	shared := chomp.New(ample)
	for seed := range uint64(150) {
		p := randomShape(rand.New(rand.NewPCG(seed, 0)))
		check(chomp.New(oracle.Resources{Threads: 1, Memory: 1 << 20}), p)
		check(shared, p)
	}
	for _, p := range truth.Positions {
		check(shared, p)
	}
}

// checkTable holds each method of a table against minimax.
func checkTable(t *testing.T, shape board.Position, table oracle.Table[board.Position]) {
	t.Helper()
	truth := ruletest.Minimax(board.Within(shape), shape)
	truth.CheckTable(t, table)
	if count, ok := chomp.Count(shape); table.Tally() != truth.Tally() || !ok || count != len(truth.Values) {
		t.Fatalf("%v: Tally = %v and Count = %d, want %v", shape, table.Tally(), count, truth.Tally())
	}
	seen := map[board.Position]oracle.Value{}
	err := table.Each(t.Context(), func(p board.Position, v oracle.Value) bool {
		_, twice := seen[p]
		seen[p] = v
		return !twice
	})
	if err != nil || !maps.Equal(seen, truth.Values) {
		t.Fatalf("%v: Each gives %v, %v", shape, seen, err)
	}
	if _, err := table.Value(t.Context(), board.FromLengths(shape.Columns()+1)); !errors.Is(err, oracle.ErrAbsent) {
		t.Fatalf("%v: a longer row gives %v", shape, err)
	}
}

func TestStrongMatchesMinimax(t *testing.T) {
	shapes := []board.Position{parse(t, "1"), parse(t, "300 2 1"), parse(t, "20 3 20x1"), parse(t, "14x3")}
	for seed := range uint64(30) {
		shapes = append(shapes, randomShape(rand.New(rand.NewPCG(seed, 1))))
	}
	for _, shape := range shapes {
		table, losses := strong(t, shape), 0
		checkTable(t, shape, table)
		err := table.EachLoss(t.Context(), func(_ board.Position, v oracle.Value) bool { losses++; return v < oracle.Drawn })
		if err != nil || losses != table.Tally().Losses {
			t.Fatalf("%v: EachLoss gives %d, %v", shape, losses, err)
		}
	}
}

// These shapes are past minimax. They have wider marks, long lists of parents, and more than one stride.
func TestLargeTablesAreConsistent(t *testing.T) {
	r := rand.New(rand.NewPCG(0, 0))
	for _, text := range []string{"12x11", "2x400", "70000 2"} {
		shape := parse(t, text)
		rules := board.Within(shape)
		lookup := oracle.FromTable(rules, strong(t, shape))
		solver := chomp.New(ample)
		for _, p := range ruletest.Walk(r, rules, shape, 3) {
			want, err := lookup.Solve(t.Context(), p, oracle.Question{})
			got, _ := solver.Solve(t.Context(), p, oracle.Question{Distance: true})
			if err != nil || got.Value != want.Value {
				t.Fatalf("%v is a %v, and in the table a %v, %v", p, got.Value, want.Value, err)
			}
		}
	}
}

func TestWinningBites(t *testing.T) {
	for text, want := range map[string]string{
		"8x10":               "[10 10 10 8 8 8 8 8 10 10 10 10 5 5 5 5]", // the least rectangle with two
		"6x13":               "[13 13 13 11 11 11 13 13 13 13 8 8]",
		"1000000x1000000":    "[1000000 999999x1]",
		"2x1000000000":       "[1000000000 999999999]",
		"1000000000 2 2":     "[4 2 2]",
		"1000000000x2":       "[999999999x2 1]",
		"1000000000 99999x1": "[100000 99999x1]",
	} {
		if got, err := chomp.New(ample).WinningMoves(t.Context(), parse(t, text)); err != nil || fmt.Sprint(got) != want {
			t.Errorf("WinningMoves(%s) = %v, %v; want %s", text, got, err, want)
		}
	}
}

func TestShortcutNeedsNoSieve(t *testing.T) {
	got, err := chomp.New(oracle.Resources{}).Solve(t.Context(), parse(t, "4x500 496x4"), oracle.Question{Move: true})
	if err != nil || got.Best != parse(t, "500 499x1") {
		t.Errorf("Solve = %v, %v", got, err)
	}
}

func TestLimits(t *testing.T) {
	for text, want := range map[string]string{
		"300x401":              "too many to sieve",
		"999999999x1000000000": "too many to sieve",
		"1000000000 30x30":     "too many to sieve",
		"19x20":                "68,923,264,409 positions inside the board needs 147 GiB of memory",
		"2x1000000000":         "plies",
	} {
		p := parse(t, text)
		_, err := chomp.New(ample).Solve(t.Context(), p, oracle.Question{Distance: true})
		if err == nil || !fault.From(err).Limit || !strings.Contains(err.Error(), want) {
			t.Errorf("Solve(%s): %v, want %q", text, err, want)
		}
		if _, err := chomp.Strong(t.Context(), p, ample); err == nil || !fault.From(err).Limit {
			t.Errorf("Strong(%s): %v", text, err)
		}
	}
}

func TestStoppedSolverGoesOn(t *testing.T) {
	p, solver := parse(t, "10x13"), chomp.New(ample)
	for looks := 0; ; looks++ {
		got, err := solver.Solve(stoptest.After(t.Context(), looks), p, oracle.Question{Move: true})
		if err == nil && looks > 1 && got.Best == parse(t, "2x13 8x3") {
			return
		}
		if partial, ok := errors.AsType[*oracle.PartialError](err); !ok || partial.AtLeast != game.Win || !errors.Is(err, context.Canceled) {
			t.Fatalf("after %d looks: %v, %v", looks, got, err)
		}
	}
}

func TestSavedTable(t *testing.T) {
	shape := parse(t, "4 4 3 3 3 1")
	table := strong(t, shape)
	opened, err := chomp.Open(parse(t, "3 2"), ruletest.Saved(t, "chomp:6x4", table.Save))
	if err != nil {
		t.Fatal(err)
	}
	checkTable(t, shape, opened)
	for _, c := range []struct {
		position, identity string
		want               error
	}{
		{"5 1", "chomp:6x4", database.ErrForeign},
		{"6x4", "chomp:6x4", oracle.ErrAbsent},
		{"3 2", "hex:4", database.ErrForeign},
		{"3 2", "chomp:7x7", database.ErrDamaged},
	} {
		if _, err := chomp.Open(parse(t, c.position), ruletest.Saved(t, c.identity, table.Save)); !errors.Is(err, c.want) {
			t.Errorf("Open(%s) of %s: %v, want %v", c.position, c.identity, err, c.want)
		}
	}
}
