package parity

import (
	"context"
	"iter"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/solve/attractor"
)

// solver is an algorithm that works on a subgame a little at a time.
type solver interface {
	start(*subgame)
	// advance does at most a few passes over the subgame.
	advance()
	// spent returns about how many nodes and edges it has visited.
	spent() int
	// decided returns the number of wins so far.
	decided() int
	wins() iter.Seq[win]
}

// win is a node, its winner, and the move if that is the owner.
type win struct {
	v      node
	winner graph.Player
	move   node
}

type entrant struct {
	method Method
	solver
}

// race lets solvers take turns on a subgame, so that it costs a small multiple of what
// the best of them needs.
type race struct {
	regions  *attractor.Regions
	game     subgame
	entrants []entrant
	// splits says that a race may end with a part won, so that the rest can be split again.
	splits   bool
	finished map[Method]int
}

const (
	// headStart is how many passes the first entrant has before the others take any memory.
	headStart = 16
	// patience is how many passes make it worth splitting the rest, which costs a few.
	patience = 8
)

// run decides some of the open vertices of a subgame, which has no edge to any other.
func (r *race) run(ctx context.Context, vertices []graph.Vertex) error {
	r.game.cut(vertices, r.regions.IsOpen)
	const shortestTurn = 1 << 12
	turn := max(r.game.size(), shortestTurn)
	for lap := 0; ctx.Err() == nil; lap++ {
		for i, e := range r.entrants {
			ownLap := lap - min(i, 1)*headStart
			if ownLap == 0 {
				e.start(&r.game)
			}
			if ownLap >= 0 && r.hasWon(e, (ownLap+1)*turn) {
				r.award(e)
				return nil
			}
		}
	}
	return ctx.Err()
}

// hasWon lets a solver work until it has spent a budget, or can end the race.
func (r *race) hasWon(s solver, budget int) bool {
	for s.spent() < budget {
		s.advance()
		if n := s.decided(); n == r.game.len() || r.splits && n > 0 && s.spent() > patience*r.game.size() {
			return true
		}
	}
	return false
}

func (r *race) award(e entrant) {
	r.finished[e.method] += e.decided()
	for w := range e.wins() {
		r.regions.Award(w.winner, r.game.vertices[w.v], r.game.vertex(w.move))
	}
	r.regions.Attract()
}
