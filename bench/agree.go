package main

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo"
)

// agree holds the extreme equilibria of seeded random tables against those of
// lrsnash, and the end of the Lemke-Howson path from every label too. Every other
// table has so few different payoffs that it is degenerate.
func agree(folder string, games int) error {
	var equilibria, infinite, paths int
	for seed := range uint64(games) {
		r, spread := rand.New(rand.NewPCG(seed, 1)), 1_000_000
		if seed%2 == 1 {
			spread = 2 + r.IntN(3)
		}
		table := randomTable(seed, 2+r.IntN(8), 2+r.IntN(8), spread, seed%10 >= 8)
		table.name = "agree-" + table.name
		want, err := table.lrsnash(folder)
		if err != nil {
			return err
		}
		all, err := table.nash()
		if err != nil {
			return err
		}
		if got := slices.Sorted(slices.Values(written(all))); !slices.Equal(got, want) {
			return fmt.Errorf("seed %d: zermelo has %q, and lrsnash %q", seed, got, want)
		}
		rows, columns := table.size()
		for label := 1; label <= rows+columns; label++ {
			one, err := table.nash(zermelo.StartLabel(label))
			if err != nil {
				return err
			}
			if !slices.Contains(want, written(one)[0]) {
				return fmt.Errorf("seed %d: label %d ends at %s, which lrsnash lacks", seed, label, written(one))
			}
		}
		equilibria, paths = equilibria+len(want), paths+rows+columns
		infinite += min(len(want)-len(all.Components), 1)
	}
	fmt.Printf("%d games, %d of them with infinitely many equilibria: the same %d extreme equilibria as lrsnash, and all %d paths end at one\n",
		games, infinite, equilibria, paths)
	return nil
}

func (g bimatrix) nash(options ...zermelo.Option) (*zermelo.Equilibria, error) {
	var file bytes.Buffer
	g.writeNFG(&file)
	game, err := zermelo.Read(context.Background(), g.name, &file)
	if err != nil {
		return nil, err
	}
	answer, err := game.Nash(context.Background(), options...)
	if err != nil {
		return nil, err
	}
	return answer.(*zermelo.Equilibria), nil
}

func written(list *zermelo.Equilibria) (lines []string) {
	for _, e := range list.Equilibria {
		lines = append(lines, fmt.Sprint(e.Strategies))
	}
	return lines
}

// lrsnash prints some strategies of player 2, and then the one of player 1 that
// goes with each. A line has the player, the probabilities, and a payoff.
func (g bimatrix) lrsnash(folder string) (lines []string, err error) {
	file, err := g.lrs().generate(folder)
	if err != nil {
		return nil, err
	}
	output, err := exec.Command("lrsnash", file).Output()
	if err != nil {
		return nil, fmt.Errorf("lrsnash: %w", err)
	}
	var seconds [][]string
	for line := range strings.Lines(string(output)) {
		switch fields := strings.Fields(line); {
		case len(fields) < 3:
		case fields[0] == "2":
			seconds = append(seconds, fields[1:len(fields)-1])
		case fields[0] == "1":
			for _, second := range seconds {
				lines = append(lines, fmt.Sprint([][]string{fields[1 : len(fields)-1], second}))
			}
			seconds = nil
		}
	}
	slices.Sort(lines)
	return slices.Compact(lines), nil
}
