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
	whole    bool // whether only the end of all the work ends a race
	finished map[Method]int
}

// headStart is how many passes the first entrant has before the others take any memory.
const headStart = 16

// newRace returns one in which to solve the parts of g that regions leave open.
func newRace(g *weighted, regions *attractor.Regions, entrants ...entrant) *race {
	return &race{regions: regions, game: subgame{whole: g}, entrants: entrants, finished: map[Method]int{}}
}

func (r *race) solution() *Solution {
	return &Solution{Solution: *r.regions.Solution(), Finished: r.finished}
}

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
			for ownLap >= 0 && e.spent() < (ownLap+1)*turn {
				e.advance()
				if e.decided() >= r.enough(lap) {
					r.award(e)
					return nil
				}
			}
		}
	}
	return ctx.Err()
}

// enough returns how many wins end the race in a lap. An early end lets the rest be split
// again, but wastes the others' work, and so takes a fair share of the game.
func (r *race) enough(lap int) int {
	const fairShare = 8
	if r.whole || lap < headStart {
		return r.game.len()
	}
	return 1 + r.game.len()/fairShare
}

func (r *race) award(e entrant) {
	r.finished[e.method] += e.decided()
	for w := range e.wins() {
		r.regions.Award(w.winner, r.game.vertices[w.v], r.game.vertex(w.move))
	}
	r.regions.Attract()
}
