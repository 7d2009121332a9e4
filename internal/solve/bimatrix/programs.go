package bimatrix

import (
	"context"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/sequence"
	"github.com/zermelo-solver/zermelo/internal/solve/cfr"
	"github.com/zermelo-solver/zermelo/internal/solve/lp"
	"github.com/zermelo-solver/zermelo/internal/whole"
	"github.com/zermelo-solver/zermelo/rat"
)

var one = rat.Int(1)

// addPlan adds a variable for each of a side's sequences, and the rows by which
// the moves at a set share out the weight of the sequence that leads there.
func addPlan(p *lp.Problem, side *sequence.Side, total lp.Var) []lp.Var {
	plan := make([]lp.Var, side.Sequences)
	plan[sequence.Empty] = total
	for _, set := range side.Sets {
		row := p.Exactly(rat.Rat{})
		p.Add(row, plan[set.Parent], one.Neg())
		for move := set.First; move < set.End; move++ {
			plan[move] = p.NonNegative()
			p.Add(row, plan[move], one)
		}
	}
	return plan
}

// addReplies adds, for a side that faces the other's plan, what each of its sets
// is worth, and then what the whole game is. A row for each sequence says that
// the sequence gets no more than that; its slack is how much less.
func addReplies(p *lp.Problem, f *sequence.Form, side int, other []lp.Var) (rows []lp.Row, worth []lp.Var) {
	own := &f.Sides[side]
	for range own.Sequences {
		rows = append(rows, p.AtMost(rat.Rat{}))
	}
	for i, set := range own.Sets {
		worth = append(worth, p.Free())
		p.Add(rows[set.Parent], worth[i], one)
		for _, row := range rows[set.First:set.End] {
			p.Add(row, worth[i], one.Neg())
		}
	}
	game := p.Free()
	p.Add(rows[sequence.Empty], game, one.Neg())
	for end, payoff := range f.Own(side) {
		p.Add(rows[own.Ends[end]], other[f.Sides[1-side].Ends[end]], payoff)
	}
	return rows, append(worth, game)
}

// OptimalPlans solves a form of two opposed sides. It holds the second's best reply
// as low as a plan of the first can, and the dual solution is the second's plan
// (Koller, Megiddo and von Stengel 1996).
func OptimalPlans(ctx context.Context, f *sequence.Form) ([][]rat.Rat, error) {
	var p lp.Problem
	total := p.NonNegative()
	p.Add(p.Exactly(one), total, one)
	plan := addPlan(&p, &f.Sides[0], total)
	rows, worth := addReplies(&p, f, 1, plan)
	p.Gain(worth[len(worth)-1], one.Neg())
	p.StartFrom(worth...)
	if err := guide(ctx, &p, f, plan, rows); err != nil {
		return nil, err
	}
	optimum, err := p.Maximize(ctx)
	if err != nil {
		return nil, err
	}
	reply := make([]rat.Rat, len(rows))
	for i, row := range rows {
		reply[i] = optimum.Dual(row)
	}
	return [][]rat.Rat{optimum.All(plan), reply}, nil
}

// guide starts the program from a pure plan and the best reply to it. Regret
// minimization soon tells which moves an equilibrium is likely to play, and pivots
// that agree with it are mostly those that are needed.
func guide(ctx context.Context, p *lp.Problem, f *sequence.Form, plan []lp.Var, rows []lp.Row) error {
	const mostIterations, rare = 200, 0.02
	sketch, err := cfr.Sketch(ctx, f, min(len(plan)+len(rows), mostIterations))
	if err != nil {
		return err
	}
	start := make([]rat.Rat, len(plan))
	start[sequence.Empty] = one
	for _, set := range f.Sides[0].Sets {
		moves := sketch[0][set.First:set.End]
		start[set.First+max(slices.Index(moves, slices.Max(moves)), 0)] = one
	}
	answer := f.Sides[1].BestReply(f.Earnings(1, [][]rat.Rat{f.Sides[0].Plan(start), nil}))
	for move, v := range plan {
		if !start[move].IsZero() {
			p.StartFrom(v)
		} else if sketch[0][move] < rare {
			p.Unlikely(v)
		}
	}
	for move, row := range rows {
		if answer[move].IsZero() {
			p.StartFrom(row.Slack)
		}
		if sketch[1][move] >= rare {
			p.Unlikely(row.Slack)
		}
	}
	return nil
}

// Lemke follows Lemke's path from uniform play (von Stengel, van den Elzen and
// Talman 2002). Each side meets a blend of the other's uniform plan and of a best
// reply, and the weight of the best replies goes from 0 to 1. The path cannot
// leave those bounds, nor come back to the only vertex at 0.
func Lemke(ctx context.Context, f *sequence.Form) ([][]rat.Rat, error) {
	priors := [][]rat.Rat{uniformPlan(&f.Sides[0]), uniformPlan(&f.Sides[1])}
	earnings := [][]rat.Rat{f.Earnings(0, priors), f.Earnings(1, priors)}
	replies := sequence.Profile{f.Sides[0].BestReply(slices.Clone(earnings[0])), f.Sides[1].BestReply(slices.Clone(earnings[1]))}
	if whole.Total(f.Gains(replies)).IsZero() { // best at both ends of the way, and so all along it
		return [][]rat.Rat{f.Sides[0].Plan(replies[0]), f.Sides[1].Plan(replies[1])}, nil
	}

	var p lp.Problem
	replying, uniform, weights := p.NonNegative(), p.NonNegative(), p.Exactly(one)
	p.Add(weights, replying, one)
	p.Add(weights, uniform, one)
	path := lp.Path{Firsts: []lp.Var{replying}, Inner: []lp.Var{uniform}}
	path.Pair(replying, uniform)
	path.Arrived = func(end *lp.Solution) bool { return end.Of(replying).Equal(one) }

	plans := [][]lp.Var{addPlan(&p, &f.Sides[0], replying), addPlan(&p, &f.Sides[1], replying)}
	for side, plan := range plans {
		rows, worth := addReplies(&p, f, side, plans[1-side])
		for i, row := range rows {
			p.Add(row, uniform, earnings[side][i])
		}
		path.Inner = append(path.Inner, worth...)
		for move := sequence.Empty + 1; move < len(plan); move++ {
			path.Pair(plan[move], rows[move].Slack)
			if replies[side][move].IsZero() {
				path.Outer = append(path.Outer, rows[move].Slack)
			} else {
				path.Inner = append(path.Inner, plan[move])
			}
		}
	}
	end, err := p.Follow(ctx, path)
	if err != nil {
		return nil, err
	}
	return [][]rat.Rat{end.All(plans[0]), end.All(plans[1])}, nil
}

func uniformPlan(side *sequence.Side) []rat.Rat {
	behaviour := make([]rat.Rat, side.Sequences)
	behaviour[sequence.Empty] = one
	for _, set := range side.Sets {
		for move := set.First; move < set.End; move++ {
			behaviour[move] = rat.New(1, int64(set.End-set.First))
		}
	}
	return side.Plan(behaviour)
}
