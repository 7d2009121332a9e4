package markov

import (
	"context"

	"github.com/zermelo-solver/zermelo/internal/progress"
	"github.com/zermelo-solver/zermelo/internal/whole"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
)

// commonDenominator stops at the limit, which many unrelated fractions could pass by far.
func commonDenominator(ctx context.Context, xs []rat.Rat) (rat.Rat, error) {
	den := rat.Int(1)
	for _, x := range xs {
		den = den.Mul(whole.Rat(x.Mul(den).Big().Denom()))
		if err := check(ctx, den.TooLong()); err != nil {
			return den, err
		}
	}
	return den, nil
}

// divide divides each of xs in place.
func divide(ctx context.Context, xs []rat.Rat, divisor rat.Rat) error {
	meter, reciprocal := progress.From(ctx), rat.Int(1).Quo(divisor)
	for i, x := range xs {
		meter.Tell(func() string { return words.Number(i) + " of " + words.Count(len(xs), "fraction") + " in lowest terms" })
		xs[i] = x.Mul(reciprocal)
		if err := check(ctx, xs[i].TooLong()); err != nil {
			return err
		}
	}
	return nil
}

func check(ctx context.Context, tooLong bool) error {
	if tooLong {
		return rat.ErrTooLong
	}
	return ctx.Err()
}
