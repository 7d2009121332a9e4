package sequence_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/sequence"
	"github.com/zermelo-solver/zermelo/internal/tabletest"
	"github.com/zermelo-solver/zermelo/rat"
)

func TestFloatsShiftAndScale(t *testing.T) {
	for _, c := range []struct{ payoffs, want string }{
		{"0,0 2,1 -4,0", "[[0 0.5 -1] [0 1 0]] [1 0.25]"},
		{"7,7 7,7 7,7", "[[0 0 0] [0 0 0]] [0 0]"},
		{"1e900,1e-900 2e900,0 3e900,0", "[[0 0.5 1] [1 0 0]] [1 0]"},
		{"1,5 1.00000000000000000001,5 1.00000000000000000004,5", "[[0 0.25 1] [0 0 0]] [1 0]"},
		{"-1e30,0 0,0 1,0", "[[-1 0 1e-30] [0 0 0]] [1 0]"},
	} {
		floats := sequence.OfTable(tabletest.Of(c.payoffs, 3, 1)).Floats()
		if got := fmt.Sprint(floats.Payoffs, floats.Scales); got != c.want || floats.Unit.Sign() <= 0 {
			t.Errorf("%s: floats = %s in units of %v, want %s", c.payoffs, got, floats.Unit, c.want)
		}
	}
}

func TestARarePayoffDoesNotDrownTheRest(t *testing.T) {
	f := sequence.OfTable(tabletest.Of("0 1 1", 3))
	f.Chance[2], _ = rat.Parse("1e-900")
	if got := f.Floats().Payoffs[0]; got[1] < 1e-9 || got[2] != got[1] {
		t.Errorf("payoffs = %v, want the last two equal and far from underflow", got)
	}
}

func TestDecimalsAreNearAndSumToOne(t *testing.T) {
	for seed := range uint64(1000) {
		r, places := rand.New(rand.NewPCG(seed, 0)), int(seed%(sequence.MaxPlaces+1))
		floats, total := []float64{1, 1}, 1.0
		for range r.IntN(30) {
			weight := max(r.NormFloat64(), 0)
			floats, total = append(floats, weight), total+weight
		}
		for move := 1; move < len(floats); move++ {
			floats[move] /= total
		}
		var sum rat.Rat
		for move, x := range sequence.OfTable(tabletest.Random(0, 1, len(floats)-1)).Decimals([][]float64{floats}, places).Mixtures()[0] {
			want := floats[move+1]
			if !x.Mul(rat.Int(int64(math.Pow10(places)))).IsInt() || math.Abs(x.Float64()-want) > math.Pow10(-places)+1e-15 || want == 0 && !x.IsZero() {
				t.Fatalf("seed %d: %v to %d places is %v", seed, want, places, x)
			}
			sum = sum.Add(x)
		}
		if !sum.Equal(rat.Int(1)) {
			t.Fatalf("seed %d: the sum is %v", seed, sum)
		}
	}
}
