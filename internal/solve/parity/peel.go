package parity

import (
	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/solve/attractor"
)

// Games from model checking have few priorities, and mostly fall to a few attractors.
// Those cost less than looking for cycles and components does.
const (
	fewPriorities = 4
	fewAttractors = 6
)

// peeler runs Zielonka's recursion on the whole graph, until it has taken a few
// attractors. On a Büchi game that is the classical algorithm.
type peeler struct {
	g          *weighted
	attractors int
}

// peel reports whether it decided all that was open. What it did decide is right.
func (l *peeler) peel(r *attractor.Regions, s survey) bool {
	for ; s.favourite != [2]bool{}; s = l.g.survey(r) {
		p, rival := s.leader()
		if !s.favourite[p.Opponent()] {
			r.Concede(p)
			break
		}
		if l.attractors++; l.attractors > fewAttractors {
			return false
		}
		inner := r.Clone()
		for v := range graph.Vertex(l.g.NumVertices()) {
			if r.IsOpen(v) && l.g.weight(v) > rival {
				inner.Award(p, v, r.OpenMove(p, v))
			}
		}
		inner.Attract()
		if !l.peel(inner, l.g.survey(inner)) {
			return false
		}
		if !r.Adopt(inner, p.Opponent()) {
			r.Replace(inner)
			break
		}
		r.Attract()
	}
	return true
}
