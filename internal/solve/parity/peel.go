package parity

import (
	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/solve/attractor"
)

// With few priorities a game mostly falls to a few attractors on the whole graph. They
// cost less than finding and copying its components, and with as few priorities as games
// from model checking have, less even than looking for cycles.
const (
	fewestPriorities = 4
	fewPriorities    = 16
	fewAttractors    = 16
)

// peel reports whether a few attractors decided all that was open. What they did decide is right.
func peel(g *weighted, r *attractor.Regions, s survey) bool {
	defer r.DropGuess()
	return (&peeler{g: g}).solve(r, s)
}

// peeler runs Zielonka's recursion on the whole graph, until it has taken a few
// attractors. On a Büchi game that is the classical algorithm.
type peeler struct {
	g          *weighted
	attractors int
}

func (l *peeler) solve(r *attractor.Regions, s survey) bool {
	for ; s.favourite != [2]bool{}; s = l.g.survey(r) {
		p, rival := s.leader()
		if !s.favourite[p.Opponent()] {
			r.Concede(p)
			break
		}
		if l.attractors++; l.attractors > fewAttractors {
			return false
		}
		guess := r.Guess(p, func(v graph.Vertex) bool { return l.g.weight(v) > rival })
		if !l.solve(guess, l.g.survey(guess)) {
			return false
		}
		if !r.Adopt(p.Opponent()) {
			break
		}
	}
	return true
}
