package sequence

import (
	"cmp"
	"math"
	"slices"

	"github.com/zermelo-solver/zermelo/rat"
)

// MaxPlaces is the most decimal places that a float holds of any probability.
const MaxPlaces = 15

// rare is the probability below which a payoff counts for less in its side's
// scale. Otherwise one that hardly ever comes could make the rest underflow.
var rare = rat.New(1, 1_000_000)

// Floats is a form's payoffs in floating point. Each side's are first shifted
// and scaled exactly, which changes no best reply, so that none overflows and a
// large part that they share does not drown their differences.
type Floats struct {
	// Payoffs is by side and then by end, times chance's probability. Before that
	// factor, a side's largest is 1 in magnitude, unless it is a rare one or all are 0.
	Payoffs [][]float64
	// Scales has what 1 of each side's payoffs is worth in Units, at most 1.
	Scales []float64
	// Unit is a positive amount of the game's own payoff.
	Unit rat.Rat
}

// Floats returns the sides' payoffs in floating point.
func (f *Form) Floats() *Floats {
	floats := &Floats{Payoffs: make([][]float64, len(f.Sides)), Scales: make([]float64, len(f.Sides))}
	units := make([]rat.Rat, len(f.Sides))
	for side := range units {
		floats.Payoffs[side], units[side] = f.scaled(side)
		if units[side].Cmp(floats.Unit) > 0 {
			floats.Unit = units[side]
		}
	}
	if floats.Unit.IsZero() {
		floats.Unit = rat.Int(1)
	}
	for side, unit := range units {
		floats.Scales[side] = unit.Quo(floats.Unit).Float64()
	}
	return floats
}

func (f *Form) scaled(side int) (payoffs []float64, unit rat.Rat) {
	own, origin := f.Own(side), f.origin(side)
	shifted := func(end int) rat.Rat { return own[end].Sub(origin.Mul(f.Chance[end])) }
	for end, chance := range f.Chance {
		if chance.Cmp(rare) < 0 {
			chance = rare
		}
		if size := abs(shifted(end)).Quo(chance); size.Cmp(unit) > 0 {
			unit = size
		}
	}
	payoffs = make([]float64, len(own))
	for end := 0; end < len(own) && !unit.IsZero(); end++ {
		payoffs[end] = shifted(end).Quo(unit).Float64()
	}
	return payoffs, unit
}

// origin returns the side's payoff nearest to 0. A shift by that one keeps the
// zeros, and at most doubles any other, so it costs no payoff its precision.
func (f *Form) origin(side int) (nearest rat.Rat) {
	for end, chance := range f.Chance {
		if chance.IsZero() {
			continue
		}
		switch payoff := f.Own(side)[end].Quo(chance); {
		case payoff.IsZero():
			return payoff
		case nearest.IsZero() || abs(payoff).Cmp(abs(nearest)) < 0:
			nearest = payoff
		}
	}
	return nearest
}

func abs(x rat.Rat) rat.Rat {
	if x.Sign() < 0 {
		return x.Neg()
	}
	return x
}

// Floats returns p in floating point.
func (p Profile) Floats() [][]float64 {
	floats := make([][]float64, len(p))
	for side, behaviour := range p {
		floats[side] = make([]float64, len(behaviour))
		for move, probability := range behaviour {
			floats[side][move] = probability.Float64()
		}
	}
	return floats
}

// Decimals rounds a profile in floating point to at most [MaxPlaces] places, so
// that the probabilities at each set sum to exactly 1.
func (f *Form) Decimals(floats [][]float64, places int) Profile {
	p, one := make(Profile, len(f.Sides)), int64(math.Pow10(places))
	for side, s := range f.Sides {
		p[side] = make([]rat.Rat, s.Sequences)
		p[side][Empty] = rat.Int(1)
		for _, set := range s.Sets {
			for move, share := range apportion(one, floats[side][set.First:set.End]) {
				p[side][set.First+move] = rat.New(share, one)
			}
		}
	}
	return p
}

// apportion shares out a total by the method of largest remainders. A
// probability of 0 gets nothing.
func apportion(total int64, probabilities []float64) []int64 {
	shares, left := make([]int64, len(probabilities)), total
	remainders, order := make([]float64, len(shares)), make([]int, len(shares))
	for i, probability := range probabilities {
		share, remainder := math.Modf(probability * float64(total))
		shares[i], remainders[i], order[i] = int64(share), remainder, i
		left -= shares[i]
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(remainders[j], remainders[i]) })
	for _, i := range order {
		if left > 0 && remainders[i] > 0 {
			shares[i]++
			left--
		}
	}
	// Something is left, or owed, only if the floats did not quite sum to 1.
	shares[slices.Index(shares, slices.Max(shares))] += left
	return shares
}
