// Package lp solves linear programs, and follows complementary paths, exactly.
//
// Either answer is a basis: as many columns as there are rows. Floating point
// finds one quickly, and is then trusted for nothing. The basis is solved in
// whole numbers, and it is optimal exactly if that solution and its dual are
// feasible. If they are not, exact pivots go on from there (Applegate, Cook,
// Dash and Espinoza 2007).
package lp

import (
	"context"
	"errors"
	"math/big"

	"github.com/zermelo-solver/zermelo/internal/solve/padic"
	"github.com/zermelo-solver/zermelo/internal/whole"
	"github.com/zermelo-solver/zermelo/rat"
)

// What a program has in place of an optimum.
var (
	ErrInfeasible = errors.New("the linear program has no solution")
	ErrUnbounded  = errors.New("the linear program has no bound")
)

// Var is a variable of a [Problem].
type Var int

// Row is a constraint of a [Problem].
type Row struct {
	index int
	// Slack is how far the row's sum stays below its bound.
	Slack Var
}

// sign says which values a variable may take.
type sign uint8

const (
	nonNegative sign = iota
	free
	zero // the slack of an equation
)

// Problem is linear constraints, and a linear gain. The zero value is empty.
type Problem struct {
	signs           []sign
	gains           []rat.Rat
	rows            []constraint
	start, unlikely []Var
}

type constraint struct {
	slack   Var
	bound   rat.Rat
	vars    []Var
	weights []rat.Rat
}

// NonNegative adds a variable that is at least 0.
func (p *Problem) NonNegative() Var { return p.variable(nonNegative) }

// Free adds a variable of any sign.
func (p *Problem) Free() Var { return p.variable(free) }

func (p *Problem) variable(s sign) Var {
	p.signs, p.gains = append(p.signs, s), append(p.gains, rat.Rat{})
	return Var(len(p.signs) - 1)
}

// AtMost adds a row whose sum is at most bound.
func (p *Problem) AtMost(bound rat.Rat) Row { return p.row(bound, nonNegative) }

// Exactly adds a row whose sum is bound.
func (p *Problem) Exactly(bound rat.Rat) Row { return p.row(bound, zero) }

func (p *Problem) row(bound rat.Rat, s sign) Row {
	r := Row{len(p.rows), p.variable(s)}
	p.rows = append(p.rows, constraint{slack: r.Slack, bound: bound})
	return r
}

// Add adds weight × v to the sum of a row.
func (p *Problem) Add(r Row, v Var, weight rat.Rat) {
	if c := &p.rows[r.index]; !weight.IsZero() {
		c.vars, c.weights = append(c.vars, v), append(c.weights, weight)
	}
}

// Gain sets what each unit of v adds to the objective.
func (p *Problem) Gain(v Var, gain rat.Rat) { p.gains[v] = gain }

// StartFrom suggests variables for the first basis. Slacks fill the rest of it.
// A feasible start saves time, and no start changes the greatest gain.
func (p *Problem) StartFrom(vars ...Var) { p.start = append(p.start, vars...) }

// Unlikely suggests that v is 0 at the optimum. If that is mostly right, it saves time.
func (p *Problem) Unlikely(v Var) { p.unlikely = append(p.unlikely, v) }

// Solution is a vertex of a problem.
type Solution struct {
	program *program
	rowOf   map[Var]int
	values  padic.Fractions // by row of the basis
	duals   padic.Fractions
}

// Of returns the value of a variable that is not a slack.
func (s *Solution) Of(v Var) rat.Rat {
	if row, basic := s.rowOf[v]; basic {
		return whole.Ratio(s.values.Nums[row], s.values.Den)
	}
	return rat.Rat{}
}

// All returns the value of each of vars.
func (s *Solution) All(vars []Var) []rat.Rat {
	values := make([]rat.Rat, len(vars))
	for i, v := range vars {
		values[i] = s.Of(v)
	}
	return values
}

// Dual returns, at an optimum, what each unit of a row's bound is worth.
func (s *Solution) Dual(r Row) rat.Rat {
	return whole.Ratio(new(big.Int).Mul(s.duals.Nums[r.index], s.program.rowScales[r.index]),
		new(big.Int).Mul(s.duals.Den, s.program.gainScale))
}

// Maximize returns a vertex of greatest gain, or [ErrInfeasible] or [ErrUnbounded].
func (p *Problem) Maximize(ctx context.Context) (*Solution, error) {
	exact, err := p.inWholeNumbers(ctx)
	if err != nil {
		return nil, err
	}
	return exact.optimize(ctx, exact.inFloats().optimize(ctx))
}

// program is a problem by columns, with each row scaled to whole numbers. A
// slack is scaled along with its row, so its column is a single 1.
type program struct {
	signs           []sign
	slacks          []Var // by row
	start, unlikely []Var
	columns         []vector[*big.Int]
	bounds          []*big.Int
	gains           []*big.Int
	rowScales       []*big.Int
	gainScale       *big.Int
}

func (p *Problem) inWholeNumbers(ctx context.Context) (*program, error) {
	e := &program{signs: p.signs, start: p.start, unlikely: p.unlikely, columns: make([]vector[*big.Int], len(p.signs))}
	e.gains, e.gainScale = whole.Scale(p.gains)
	for i, c := range p.rows {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		nums, scale := whole.Scale(append(c.weights, c.bound))
		e.slacks, e.bounds, e.rowScales = append(e.slacks, c.slack), append(e.bounds, nums[len(c.vars)]), append(e.rowScales, scale)
		e.columns[c.slack].add(i, big.NewInt(1))
		for k, v := range c.vars {
			column := &e.columns[v]
			if last := len(column.at) - 1; last >= 0 && int(column.at[last]) == i {
				column.of[last].Add(column.of[last], nums[k])
			} else {
				column.add(i, nums[k])
			}
		}
	}
	return e, nil
}

func (e *program) solution(basis []Var, values, duals padic.Fractions) *Solution {
	s := &Solution{e, make(map[Var]int, len(basis)), values, duals}
	for row, v := range basis {
		s.rowOf[v] = row
	}
	return s
}
