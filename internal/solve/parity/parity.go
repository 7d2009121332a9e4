// Package parity solves parity games, and Büchi games as those with two priorities.
//
// Both players have positional winning strategies (Emerson and Jutla 1991; Mostowski
// 1991). A set in which one player can keep the play and win it is won in the whole game,
// and so is its attractor, and the rest is again a game. So cheap tests take what they
// can: dead ends, self-loops, cycles that one player controls, and a few attractors of the
// heaviest vertices. What is left is solved one strongly connected component at a time,
// from the bottom up.
//
// Each algorithm here takes exponential time on some family of games, but not on the
// same ones, so by default they take turns.
package parity

import (
	"context"
	"slices"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/huge"
	"github.com/zermelo-solver/zermelo/internal/progress"
	"github.com/zermelo-solver/zermelo/internal/scc"
	"github.com/zermelo-solver/zermelo/internal/solve/attractor"
	"github.com/zermelo-solver/zermelo/internal/winning"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// Method is an algorithm for the components.
type Method string

// The methods. In the portfolio the others take turns.
const (
	Portfolio   Method = "portfolio"
	Promotion   Method = "priority promotion"
	Improvement Method = "strategy improvement"
	Zielonka    Method = "Zielonka's algorithm"
)

func (m Method) entrants() []entrant {
	all := []entrant{{Zielonka, new(zielonka)}, {Promotion, new(promotion)}, {Improvement, new(improvement)}}
	return slices.DeleteFunc(all, func(e entrant) bool { return m != Portfolio && m != e.method })
}

// Solution is who wins where and how, and how that was found.
type Solution struct {
	winning.Solution
	// Finished has how many vertices each method decided. The others fell to the cheap
	// tests and to attractors.
	Finished map[Method]int
	// Explanation is nil unless the solution is from [Explained].
	Explanation *Explanation
}

// Solve solves a game whose aim is Büchi or a parity.
func Solve(ctx context.Context, g *graph.Graph, method Method) (*Solution, error) {
	w := weigh(g)
	survey := w.survey()
	if survey.favoured != [2]bool{true, true} {
		if s := walkover(g, w.favoured(survey.lightest)); s != nil {
			return s, nil
		}
	}
	r := newRace(w, attractor.New(g), method.entrants()...)
	if !preprocess(w, r.regions, survey, method == Portfolio) {
		if err := solveComponents(ctx, r, r.regions.Open()); err != nil {
			return nil, err
		}
	}
	return r.solution(), nil
}

// preprocess takes linear time, and reports whether it has decided every vertex.
func preprocess(g *weighted, r *attractor.Regions, s survey, mayPeel bool) bool {
	peelFirst := s.spans(fewestPriorities)
	if mayPeel && peelFirst && peel(g, r, s.lightest) {
		return true
	}
	settleLoops(g, r)
	settleCycles(g, r, s.heaviest)
	const largeShare = 4 // a smaller rest is quicker to copy than to pass over again and again
	rest := r.NumOpen()
	return rest == 0 || mayPeel && !peelFirst && s.spans(fewPriorities) && rest > g.NumVertices()/largeShare && peel(g, r, s.lightest)
}

// walkover is the solution if every vertex favours the same player, or nil if there is a dead end.
func walkover(g *graph.Graph, winner graph.Player) *Solution {
	n := g.NumVertices()
	s := winning.Solution{Winners: huge.Make[graph.Player](n)[:n], Moves: huge.Make[graph.Vertex](n)[:n]}
	for v := range graph.Vertex(n) {
		successors := g.Successors(v)
		if len(successors) == 0 {
			return nil
		}
		s.Winners[v], s.Moves[v] = winner, graph.None
		if g.Owner(v) == winner {
			s.Moves[v] = successors[0]
		}
	}
	return &Solution{Solution: s}
}

func solveComponents(ctx context.Context, r *race, open []graph.Vertex) error {
	g, meter := r.game.whole, progress.From(ctx)
	finder := scc.NewFinder[graph.Vertex](g.NumVertices())
	isDecided := func(v graph.Vertex) bool { return !r.regions.IsOpen(v) }
	var pending [][]graph.Vertex // the lowest last
	split := func(vertices []graph.Vertex) {
		before := len(pending)
		for component := range finder.Split(vertices, g.Successors) {
			if len(component) > 1 { // an attractor takes a lone vertex once all below it is decided
				pending = append(pending, slices.Clone(component))
			}
		}
		slices.Reverse(pending[before:])
	}
	for split(open); len(pending) > 0; {
		meter.Tell(func() string { return words.Count(len(pending), "component") + " to go" })
		component := slices.DeleteFunc(pending[len(pending)-1], isDecided)
		if pending = pending[:len(pending)-1]; len(component) == 0 {
			continue
		}
		if err := r.run(ctx, component); err != nil {
			return err
		}
		split(slices.DeleteFunc(component, isDecided))
	}
	return nil
}
