package sequence

import (
	"slices"

	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/internal/whole"
	"github.com/zermelo-solver/zermelo/rat"
)

// Profile has, by side and sequence, the probability of the sequence's last move
// once its set is reached. The entry for [Empty] is 1.
type Profile [][]rat.Rat

// Plan returns, for a side's part of a profile, the probability that it plays
// each sequence if the others let it: its realization plan.
func (s *Side) Plan(behaviour []rat.Rat) []rat.Rat {
	plan := slices.Clone(behaviour)
	for _, set := range s.Sets {
		for move := set.First; move < set.End; move++ {
			plan[move] = plan[move].Mul(plan[set.Parent])
		}
	}
	return plan
}

func (f *Form) plans(p Profile) [][]rat.Rat {
	plans := make([][]rat.Rat, len(f.Sides))
	for side := range plans {
		plans[side] = f.Sides[side].Plan(p[side])
	}
	return plans
}

// FromPlans returns the profile with these realization plans. At a set that a
// side's own moves rule out, it takes the first best move.
func (f *Form) FromPlans(plans [][]rat.Rat) Profile {
	p := make(Profile, len(plans))
	for side, plan := range plans {
		s := &f.Sides[side]
		// Only the ends that the side's own moves rule out bear on those moves.
		payoffs := slices.Clone(f.Own(side))
		for end, last := range s.Ends {
			if !plan[last].IsZero() {
				payoffs[end] = rat.Rat{}
			}
		}
		p[side] = s.BestReply(f.collect(side, payoffs, plans))
		for _, set := range s.Sets {
			for move := set.First; move < set.End && !plan[set.Parent].IsZero(); move++ {
				p[side][move] = plan[move].Quo(plan[set.Parent])
			}
		}
	}
	return p
}

// Earnings returns what each sequence of a side collects, with no further move
// of its own, against the others' plans.
func (f *Form) Earnings(side int, plans [][]rat.Rat) []rat.Rat {
	return f.collect(side, f.Own(side), plans)
}

func (f *Form) collect(side int, payoffs []rat.Rat, plans [][]rat.Rat) []rat.Rat {
	plans, den := cleared(plans, side)
	sums := make([]rat.Sum, f.Sides[side].Sequences)
	for end, sequence := range f.Sides[side].Ends {
		weight := rat.Int(1)
		for other := 0; other < len(plans) && !weight.IsZero(); other++ {
			if other != side {
				weight = weight.Mul(plans[other][f.Sides[other].Ends[end]])
			}
		}
		sums[sequence].AddProduct(weight, payoffs[end])
	}
	collected := make([]rat.Rat, len(sums))
	for sequence := range sums {
		collected[sequence] = sums[sequence].Rat().Quo(den)
	}
	return collected
}

// cleared returns the plans with all but one side's scaled to whole numbers, and
// the product of the scales. It leaves two alone: only a product of several
// plans would take a gcd at every end.
func cleared(plans [][]rat.Rat, side int) (scaled [][]rat.Rat, product rat.Rat) {
	scaled, product = slices.Clone(plans), rat.Int(1)
	for other, plan := range plans {
		if other != side && len(plans) > 2 {
			nums, den := whole.Cleared(plan)
			scaled[other], product = nums, product.Mul(den)
		}
	}
	return scaled, product
}

// Fold turns what each sequence earns, in place, into what it is worth when the
// side goes on as well as it can. The worth of [Empty] is that of a best reply.
func (s *Side) Fold(earnings []rat.Rat) {
	for _, set := range slices.Backward(s.Sets) {
		earnings[set.Parent] = earnings[set.Parent].Add(slices.MaxFunc(earnings[set.First:set.End], rat.Rat.Cmp))
	}
}

// BestReply folds earnings, and returns the first best move at each set.
func (s *Side) BestReply(earnings []rat.Rat) []rat.Rat {
	s.Fold(earnings)
	behaviour := make([]rat.Rat, s.Sequences)
	behaviour[Empty] = rat.Int(1)
	for _, set := range s.Sets {
		worth := earnings[set.First:set.End]
		behaviour[set.First+slices.IndexFunc(worth, slices.MaxFunc(worth, rat.Rat.Cmp).Equal)] = rat.Int(1)
	}
	return behaviour
}

// Gains returns how much each side would gain by a best reply to p. All are 0
// exactly if p is a Nash equilibrium.
func (f *Form) Gains(p Profile) []rat.Rat {
	plans, gains := f.plans(p), make([]rat.Rat, len(p))
	for side := range gains {
		earnings := f.Earnings(side, plans)
		now := rat.Dot(plans[side], earnings)
		f.Sides[side].Fold(earnings)
		gains[side] = earnings[Empty].Sub(now)
	}
	return gains
}

// Value returns what each of the game's players expects under p.
func (f *Form) Value(p Profile) []rat.Rat {
	plans, value := f.plans(p), make([]rat.Rat, len(f.Payoffs))
	for player, payoffs := range f.Payoffs {
		if len(f.Sides) > 0 {
			value[player] = rat.Dot(plans[0], f.collect(0, payoffs, plans))
		} else {
			value[player] = whole.Total(payoffs)
		}
	}
	return value
}

// Copy makes a profile of the tree play as p does at the form's sets.
func (f *Form) Copy(into *strategy.Profile, p Profile) {
	for side, behaviour := range p {
		for _, set := range f.Sides[side].Sets {
			into.Mix(set.ID, behaviour[set.First:set.End])
		}
	}
}

// Mixtures returns, for the form of a table, each player's mixed strategy.
func (p Profile) Mixtures() [][]rat.Rat {
	mixtures := make([][]rat.Rat, len(p))
	for side, behaviour := range p {
		mixtures[side] = behaviour[Empty+1:]
	}
	return mixtures
}
