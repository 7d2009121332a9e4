// Package tabletest gives tests random tables, and answers about them that come
// straight from the definitions. It shares no logic with the packages it checks.
package tabletest

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"

	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
)

// New returns the table of a shape whose payoffs, cell by cell, come from next.
func New(shape []int, next func(player int) rat.Rat) *table.Table {
	players, cells := make([]table.Player, len(shape)), 1
	for p, n := range shape {
		players[p].Name, cells = fmt.Sprint("P", p), cells*n
		for s := range n {
			players[p].Strategies = append(players[p].Strategies, fmt.Sprint("s", s))
		}
	}
	b, payoffs := table.NewBuilder(players...), make([]rat.Rat, len(shape))
	for range cells {
		for p := range payoffs {
			payoffs[p] = next(p)
		}
		b.Cell(payoffs...)
	}
	t, err := b.Build()
	if err != nil {
		panic(err)
	}
	return t
}

// Of returns the table of a shape with these payoffs in reading order.
func Of(payoffs string, shape ...int) *table.Table {
	fields := strings.Fields(strings.ReplaceAll(payoffs, ",", " "))
	return New(shape, func(int) rat.Rat {
		x, err := rat.Parse(fields[0])
		if err != nil {
			panic(err)
		}
		fields = fields[1:]
		return x
	})
}

// Random returns the table of a seed, with whole payoffs below spread.
func Random(seed uint64, spread int64, shape ...int) *table.Table {
	r := rand.New(rand.NewPCG(seed, 0))
	return New(shape, func(int) rat.Rat { return rat.Int(r.Int64N(spread)) })
}

// ZeroSum is like [Random], but the second of two players pays the first.
func ZeroSum(seed uint64, spread int64, rows, columns int) *table.Table {
	r := rand.New(rand.NewPCG(seed, 0))
	var paid rat.Rat
	return New([]int{rows, columns}, func(player int) rat.Rat {
		if player == 1 {
			return paid.Neg()
		}
		paid = rat.Int(r.Int64N(spread) - spread/2)
		return paid
	})
}

// Shape returns the shape of a seed, with 1 to most strategies for each player.
func Shape(seed uint64, players, most int) []int {
	r, shape := rand.New(rand.NewPCG(seed, 1)), make([]int, players)
	for p := range shape {
		shape[p] = 1 + max(r.IntN(most), r.IntN(most))
	}
	return shape
}

// Describe writes t on one line, such as
//
//	A{t b} B{l} [1 0] [0 1/2]
func Describe(t *table.Table) string {
	var parts []string
	for p, name := range t.Players() {
		parts = append(parts, name+"{"+strings.Join(t.Strategies(p), " ")+"}")
	}
	for c := range table.Cell(t.NumCells()) {
		parts = append(parts, fmt.Sprint(t.Payoffs(c)))
	}
	return strings.Join(parts, " ")
}

// Payoff returns what a player expects when each mixes.
func Payoff(t *table.Table, mixtures [][]rat.Rat, player int) *big.Rat {
	sum := new(big.Rat)
	for c := range table.Cell(t.NumCells()) {
		term := t.Payoff(c, player).Big()
		for p, mixture := range mixtures {
			term.Mul(term, mixture[t.Strategy(c, p)].Big())
		}
		sum.Add(sum, term)
	}
	return sum
}

// Regret returns the most that a player gains by a pure strategy, or nil if the
// mixtures are not probabilities.
func Regret(t *table.Table, mixtures [][]rat.Rat) *big.Rat {
	most := new(big.Rat)
	for p, mixture := range mixtures {
		now, total := Payoff(t, mixtures, p), new(big.Rat)
		for s, probability := range mixture {
			if probability.Sign() < 0 {
				return nil
			}
			total.Add(total, probability.Big())
			deviation := append([][]rat.Rat{}, mixtures...)
			deviation[p] = make([]rat.Rat, len(mixture))
			deviation[p][s] = rat.Int(1)
			if gain := new(big.Rat).Sub(Payoff(t, deviation, p), now); gain.Cmp(most) > 0 {
				most = gain
			}
		}
		if total.Cmp(big.NewRat(1, 1)) != 0 {
			return nil
		}
	}
	return most
}

// IsNash reports whether the mixtures are probabilities, and nobody gains by another.
func IsNash(t *table.Table, mixtures [][]rat.Rat) bool {
	regret := Regret(t, mixtures)
	return regret != nil && regret.Sign() == 0
}
