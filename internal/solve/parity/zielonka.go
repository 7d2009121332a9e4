package parity

import (
	"iter"
	"slices"

	"github.com/zermelo-solver/zermelo/graph"
)

// zielonka is Zielonka's algorithm (1998), with its recursion on a stack of calls.
//
// Take away the attractor of the heaviest nodes for the player whom they favour, and
// solve the rest. What the opponent wins there, the opponent wins in the whole game, and
// its attractor too. If that adds nothing, the player wins all else. If it does, take it
// away instead, and solve what is left.
type zielonka struct {
	piles
	calls []call
	lost  []win
	next  node // no heavier node is free
	// note hears of each step, if it is not nil. A call then takes just one priority.
	note func(Step)
}

// call is a subgame that waits for the solution of what its attractor left.
type call struct {
	heaviest node
	start    level
	end      int32 // of the attractor
}

func (s *zielonka) start(g *subgame) {
	s.reset(g)
	s.calls, s.next = s.calls[:0], 0
}

func (s *zielonka) spent() int          { return s.work }
func (s *zielonka) decided() int        { return s.won().total() }
func (s *zielonka) wins() iter.Seq[win] { return s.piles.wins(s.won()) }

func (s *zielonka) won() level {
	if len(s.calls) == 0 {
		return s.level()
	}
	return s.calls[0].start
}

func (s *zielonka) advance() {
	if s.level().total() < s.g.len() {
		s.descend()
		return
	}
	c := s.calls[len(s.calls)-1]
	s.calls = s.calls[:len(s.calls)-1]
	s.conclude(c)
}

func (s *zielonka) descend() {
	c := call{heaviest: s.nextFree(s.next), start: s.level()}
	p := s.g.favoured[c.heaviest]
	if s.note == nil {
		s.next = s.absorb(p, c.start[p], c.heaviest)
	} else {
		for s.next = c.heaviest; int(s.next) < s.g.len() && s.weight(s.next) == s.weight(c.heaviest); s.next = s.nextFree(s.next) {
			s.push(p, s.next, noNode)
		}
		seeds := s.top(p)
		s.attract(p, c.start[p])
		s.tell(Descend, p, c.start, seeds)
	}
	c.end = s.top(p)
	s.calls = append(s.calls, c)
}

func (s *zielonka) weight(v node) uint64 { return s.g.whole.weight(s.g.vertices[v]) }

// conclude never passes over what the opponent has won, which may be most of the game
// in each of very many calls.
func (s *zielonka) conclude(c call) {
	p := s.g.favoured[c.heaviest]
	opponent, won := p.Opponent(), s.top(p.Opponent())
	s.lost = s.lost[:0]
	for _, v := range s.nodes[p][c.start[p]:c.end] {
		if !s.secure(p, v) {
			s.lost = append(s.lost, win{v, opponent, s.moveTo(opponent, v)})
		}
	}
	if len(s.lost) == 0 {
		s.tell(Keep, p, c.start, c.start[p])
		return
	}
	s.release(p, c.start[p], s.top(p))
	for _, w := range s.lost {
		s.push(opponent, w.v, w.move)
	}
	s.attract(opponent, won)
	s.next = c.heaviest
	s.tell(TakeAway, opponent, c.start, won)
}

func (s *zielonka) tell(kind StepKind, p graph.Player, start level, seeds int32) {
	if s.note == nil {
		return
	}
	rest := slices.Clone(s.nodes[p.Opponent()][start[p.Opponent()]:])
	for v := s.nextFree(0); int(v) < s.g.len(); v = s.nextFree(v + 1) {
		rest = append(rest, v)
	}
	s.note(Step{kind, len(s.calls), p, s.g.named(s.nodes[p][start[p]:seeds]), s.g.named(s.nodes[p][start[p]:]), s.g.named(rest)})
}
