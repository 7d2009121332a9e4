package lp

import (
	"context"
	"math/big"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/solve/padic"
)

// optimize runs the simplex method in whole numbers from any list of columns.
// From an optimal basis it makes no pivot, and is then the proof of it.
func (e *program) optimize(ctx context.Context, basis []Var) (*Solution, error) {
	b, stalled := e.newBasis(), false
	b.factor(ctx, basis)
	for {
		values, err := b.solve(ctx, e.bounds)
		if err != nil {
			return nil, err
		}
		gains, feasible := b.aim(values)
		basicGains := make([]*big.Int, len(b.vars))
		for row, v := range b.vars {
			basicGains[row] = gains[v]
		}
		prices, err := b.price(ctx, basicGains)
		if err != nil {
			return nil, err
		}
		entering, direction := b.entering(gains, prices, stalled)
		switch {
		case direction == 0 && feasible:
			return e.solution(b.vars, values, prices), nil
		case direction == 0:
			return nil, ErrInfeasible
		}
		rates, err := b.solveFor(ctx, entering)
		if err != nil {
			return nil, err
		}
		var blocking []int
		for row, v := range b.vars {
			if e.signs[v].blocks(values.Nums[row].Sign(), direction*rates.Nums[row].Sign()) {
				blocking = append(blocking, row)
			}
		}
		if blocking == nil {
			return nil, ErrUnbounded
		}
		leaving := slices.MinFunc(soonest(blocking, values, rates, direction), func(r, s int) int { return int(b.vars[r] - b.vars[s]) })
		stalled = values.Nums[leaving].Sign() == 0
		b.swap(ctx, leaving, entering)
	}
}

func (b *exactBasis) swap(ctx context.Context, row int, entering Var) {
	basis := slices.Clone(b.vars)
	basis[row] = entering
	b.become(ctx, basis)
}

// need returns which way a value of the given sign must move to be allowed.
func (s sign) need(value int) int {
	if s == zero || s == nonNegative && value < 0 {
		return -value
	}
	return 0
}

// blocks reports whether a value of the given sign, falling at a rate of the
// given sign, must stop at 0: there it leaves or enters what is allowed.
func (s sign) blocks(value, rate int) bool {
	return s != free && rate != 0 && (value == rate || value == 0 && (rate > 0 || s == zero))
}

// aim returns the gains to pursue: the problem's own once the values are
// feasible, and until then those that shrink the sum of the violations.
func (b *exactBasis) aim(values padic.Fractions) (gains []*big.Int, feasible bool) {
	gains, feasible = padic.Zeros(len(b.signs)), true
	for row, v := range b.vars {
		if need := b.signs[v].need(values.Nums[row].Sign()); need != 0 {
			gains[v], feasible = big.NewInt(int64(need)), false
		}
	}
	if feasible {
		return b.gains, true
	}
	return gains, false
}

// entering returns the variable that profits most, and which way; or the
// direction 0. While the values stall it takes the first that profits at all,
// which by Bland's rule cannot cycle.
func (b *exactBasis) entering(gains []*big.Int, prices padic.Fractions, stalled bool) (entering Var, direction int) {
	most, profit := new(big.Int), new(big.Int)
	for v := range Var(len(b.signs)) {
		b.charge(profit.Mul(gains[v], prices.Den), v, prices.Nums)
		if b.signs[v].need(profit.Sign()) == 0 && profit.CmpAbs(most) > 0 {
			entering, most, profit = v, profit, most
			if stalled {
				break
			}
		}
	}
	return entering, most.Sign()
}

// soonest returns those of the rows whose value reaches 0 first.
func soonest(rows []int, values, rates padic.Fractions, direction int) (first []int) {
	var left, right big.Int
	for _, row := range rows {
		order := -1
		if first != nil {
			value, rate := values.Nums[first[0]], rates.Nums[first[0]]
			order = left.Mul(values.Nums[row], rate).Cmp(right.Mul(value, rates.Nums[row])) * rate.Sign() * rates.Nums[row].Sign() * direction
		}
		if order < 0 {
			first = first[:0]
		}
		if order <= 0 {
			first = append(first, row)
		}
	}
	return first
}
