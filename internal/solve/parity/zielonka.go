package parity

import (
	"iter"
	"slices"

	"github.com/zermelo-solver/zermelo/graph"
)

// zielonka is Zielonka's algorithm (1998), with its recursion on a stack of calls.
//
// Take away the attractor of the heaviest nodes for the player whom they favour, and
// solve the rest. If the opponent wins nothing there, that player wins everywhere. If
// not, the opponent wins that part and its attractor in the whole game too: take those
// away instead, and solve what is left.
type zielonka struct {
	pile
	calls []call
	next  node       // no heavier node is free
	note  func(Step) // nil unless someone wants the steps
}

// call is a subgame that waits for the solution of what its attractor left.
type call struct {
	heaviest         node
	start, tops, end int32 // of the attractor, which begins with the heaviest nodes
}

func (s *zielonka) start(g *subgame) {
	s.reset(g)
	s.calls, s.next = s.calls[:0], 0
}

func (s *zielonka) spent() int          { return s.work }
func (s *zielonka) wins() iter.Seq[win] { return s.pile.wins(int32(s.decided())) }

func (s *zielonka) decided() int {
	if len(s.calls) == 0 {
		return len(s.nodes)
	}
	return int(s.calls[0].start)
}

func (s *zielonka) advance() {
	if len(s.nodes) < s.g.len() {
		s.descend()
		return
	}
	c := s.calls[len(s.calls)-1]
	s.calls = s.calls[:len(s.calls)-1]
	s.conclude(c)
}

func (s *zielonka) descend() {
	c := call{heaviest: s.nextFree(s.next), start: s.top()}
	p, weight := s.g.favoured[c.heaviest], s.weight(c.heaviest)
	for s.next = c.heaviest; int(s.next) < s.g.len() && s.weight(s.next) == weight; s.next = s.nextFree(s.next) {
		s.push(s.next, p, noNode)
	}
	c.tops = s.top()
	s.attract(p, c.start)
	c.end = s.top()
	s.tell(Descend, p, c.start, c.tops)
	s.calls = append(s.calls, c)
}

func (s *zielonka) weight(v node) uint64 { return s.g.whole.weight(s.g.vertices[v]) }

func (s *zielonka) conclude(c call) {
	p := s.g.favoured[c.heaviest]
	opponentWins := func(v node) bool { return s.holders[v] != p }
	s.work += len(s.nodes[c.end:])
	if !slices.ContainsFunc(s.nodes[c.end:], opponentWins) {
		for _, v := range s.nodes[c.start:c.tops] {
			s.moves[v] = s.moveWithin(v, c.start)
		}
		s.tell(WinAll, p, c.start, c.end)
		return
	}
	s.sift(c.start, opponentWins)
	won := s.top()
	s.attract(p.Opponent(), c.start)
	s.next = c.heaviest
	s.tell(TakeAway, p.Opponent(), c.start, won)
}

func (s *zielonka) tell(kind StepKind, p graph.Player, start, seeds int32) {
	if s.note == nil {
		return
	}
	step := Step{Kind: kind, Depth: len(s.calls), Player: p, Seeds: s.g.named(s.nodes[start:seeds]), Set: s.g.named(s.nodes[start:])}
	var rest []node
	for v := s.nextFree(0); int(v) < s.g.len(); v = s.nextFree(v + 1) {
		rest = append(rest, v)
	}
	step.Rest = s.g.named(rest)
	s.note(step)
}
