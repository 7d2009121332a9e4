// Package ruletest holds rules to their laws, and solvers to a plain minimax. Only tests use it.
package ruletest

import (
	"slices"
	"testing"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/oracle"
)

// Truth is the value of every position that play can reach from some starts.
type Truth[P comparable] struct {
	Rules game.Rules[P]
	// Positions are in the order in which they were met.
	Positions []P
	Values    map[P]oracle.Value
}

// Minimax looks one ply further at every position, round after round, until nothing changes.
// It uses only the three methods of the rules.
func Minimax[P comparable](rules game.Rules[P], starts ...P) *Truth[P] {
	truth := &Truth[P]{Rules: rules, Values: map[P]oracle.Value{}}
	index := map[P]int{}
	find := func(p P) int {
		if _, ok := index[p]; !ok {
			index[p], truth.Positions = len(index), append(truth.Positions, p)
		}
		return index[p]
	}
	for _, p := range starts {
		find(p)
	}
	var nodes []node
	for len(nodes) < len(truth.Positions) {
		p, n := truth.Positions[len(nodes)], node{}
		result, ended := rules.Result(p)
		if !ended {
			result = game.Loss
			for _, next := range rules.AppendMoves(nil, p) {
				n.moves = append(n.moves, find(next))
			}
		}
		if n.moves == nil {
			n.outcome = result
		}
		nodes = append(nodes, n)
	}
	for plies := 1; deepen(nodes, plies); {
		plies++
	}
	for i, n := range nodes {
		truth.Values[truth.Positions[i]] = oracle.ValueOf(n.outcome, n.plies)
	}
	return truth
}

// node counts as a draw until it is shown to be something else.
type node struct {
	moves   []int
	outcome game.Outcome
	plies   int
}

// deepen finds the wins and losses that last so many plies, and reports whether there are any.
func deepen(nodes []node, plies int) (found bool) {
	for i, n := range nodes {
		if n.outcome != game.Draw || n.moves == nil {
			continue
		}
		best := game.Loss
		for _, move := range n.moves {
			if next := nodes[move]; next.plies < plies {
				best = max(best, -next.outcome)
			} else {
				best = max(best, game.Draw)
			}
		}
		if best != game.Draw {
			nodes[i].outcome, nodes[i].plies, found = best, plies, true
		}
	}
	return found
}

// Tally counts all the positions.
func (truth *Truth[P]) Tally() (tally oracle.Tally) {
	for _, v := range truth.Values {
		tally.Add(v, 1)
	}
	return tally
}

// CheckOracle puts each kind of question about p, which must be among the positions.
func (truth *Truth[P]) CheckOracle(tb testing.TB, o oracle.Oracle[P], p P) {
	tb.Helper()
	truth.CheckOutcome(tb, o, p)
	truth.ask(tb, o, p, oracle.Question{Distance: true}, oracle.Question{Distance: true, Move: true})
}

// CheckOutcome is CheckOracle for an oracle that knows no distances.
func (truth *Truth[P]) CheckOutcome(tb testing.TB, o oracle.Oracle[P], p P) {
	tb.Helper()
	truth.ask(tb, o, p, oracle.Question{}, oracle.Question{Move: true})
}

func (truth *Truth[P]) ask(tb testing.TB, o oracle.Oracle[P], p P, questions ...oracle.Question) {
	tb.Helper()
	want := truth.Values[p]
	moves, _, ended := oracle.Ended(truth.Rules, nil, p)
	for _, q := range questions {
		got, err := o.Solve(tb.Context(), p, q)
		same := func(v oracle.Value) bool { return v == want || !q.Distance && v.Outcome() == want.Outcome() }
		switch {
		case err != nil:
			tb.Fatalf("Solve(%v, %+v): %v", p, q, err)
		case !same(got.Value):
			tb.Fatalf("Solve(%v, %+v) = %v, want %v", p, q, got.Value, want)
		case q.Move && got.HasBest != (!ended && want >= oracle.Drawn):
			tb.Fatalf("Solve(%v, %+v): HasBest = %t in a %v", p, q, got.HasBest, want)
		case q.Move && got.HasBest && (!slices.Contains(moves, got.Best) || !same(truth.Values[got.Best].Before())):
			tb.Fatalf("Solve(%v, %+v) moves to %v, which does not keep a %v", p, q, got.Best, want)
		}
	}
}

// CheckTable holds a table against the value of each position.
func (truth *Truth[P]) CheckTable(tb testing.TB, table oracle.Table[P]) {
	tb.Helper()
	for _, p := range truth.Positions {
		if got, err := table.Value(tb.Context(), p); err != nil || got != truth.Values[p] {
			tb.Fatalf("Value(%v) = %v, %v; want %v", p, got, err, truth.Values[p])
		}
	}
}
