package parity

import (
	"iter"
	"math"
	"math/bits"
	"slices"

	"github.com/zermelo-solver/zermelo/graph"
)

// free is the height of a node that is on neither pile.
const free = math.MaxInt32

// wordsPerUnit is about how many words of a bit set are read in the time of following an edge.
const wordsPerUnit = 8

// piles has a stack of attractors for each player, each taken from the game that the
// earlier ones left. So the free nodes are a subgame, and an edge from one of them to a
// pile leads to that of its owner's opponent.
type piles struct {
	g       *subgame
	nodes   [2][]node
	taken   []uint64       // a bit for each node that is not free
	height  []int32        // each node's index in its pile
	holders []graph.Player // whose pile that is
	moves   []node         // the holder's, where the holder owns the node and has chosen
	// escapes counts, during an attraction, the edges by which the opponent can still keep
	// out of it. It is 0 except at the nodes in counted.
	escapes []int32
	counted []node
	work    int
}

// level is the heights of both piles at some time.
type level [2]int32

func (l level) total() int { return int(l[0] + l[1]) }

func (s *piles) reset(g *subgame) {
	n := g.len()
	s.g, s.height, s.escapes = g, filled(s.height, n, free), filled(s.escapes, n, 0)
	s.taken = filled(s.taken, n/64+1, 0)
	s.nodes = [2][]node{resized(s.nodes[0], n)[:0], resized(s.nodes[1], n)[:0]}
	s.holders, s.moves, s.work = resized(s.holders, n), resized(s.moves, n), 0
}

func (s *piles) top(p graph.Player) int32 { return int32(len(s.nodes[p])) }
func (s *piles) level() level             { return level{s.top(0), s.top(1)} }
func (s *piles) isFree(v node) bool       { return s.taken[uint32(v)/64]&(1<<(uint32(v)%64)) == 0 }

func (s *piles) push(p graph.Player, v, move node) {
	s.height[v], s.holders[v], s.moves[v], s.nodes[p] = s.top(p), p, move, append(s.nodes[p], v)
	s.taken[uint32(v)/64] |= 1 << (uint32(v) % 64)
}

// release frees p's nodes from one height up to another, and lets those above sink.
func (s *piles) release(p graph.Player, from, to int32) {
	if from == to {
		return
	}
	s.work += len(s.nodes[p][from:])
	for _, v := range s.nodes[p][from:to] {
		s.height[v] = free
		s.taken[uint32(v)/64] &^= 1 << (uint32(v) % 64)
	}
	s.nodes[p] = append(s.nodes[p][:from], s.nodes[p][to:]...)
	for _, v := range s.nodes[p][from:] {
		s.height[v] -= to - from
	}
}

// nextFree returns the heaviest free node from v on, or the number of nodes.
func (s *piles) nextFree(v node) node {
	word := v / 64
	taken := s.taken[word] | (1<<(v%64) - 1)
	for taken == math.MaxUint64 {
		word++
		taken = s.taken[word]
	}
	s.work += int(word-v/64) / wordsPerUnit
	return 64*word + node(bits.TrailingZeros64(^taken))
}

// attract pushes p's attractor, among the free nodes, of p's pile from a height up.
func (s *piles) attract(p graph.Player, height int32) {
	for ; height < s.top(p); height++ {
		v := s.nodes[p][height]
		predecessors := s.g.back.of(v)
		s.work += 1 + len(predecessors)
		for _, u := range predecessors {
			switch {
			case !s.isFree(u):
			case s.g.owners[u] == p:
				s.push(p, u, v)
			case s.loseEscape(u, height):
				s.push(p, u, noNode)
			}
		}
	}
	for _, v := range s.counted {
		s.escapes[v] = 0
	}
	s.counted = s.counted[:0]
}

// loseEscape reports whether the node at a height was the last to which v could move,
// other than those lower down.
func (s *piles) loseEscape(v node, height int32) bool {
	if s.escapes[v] == 0 {
		successors, escapes := s.g.forward.of(v), int32(0)
		for _, w := range successors {
			if s.height[w] >= height {
				escapes++
			}
		}
		s.escapes[v], s.counted = escapes, append(s.counted, v)
		s.work += len(successors)
	}
	s.escapes[v]--
	return s.escapes[v] == 0
}

// absorb attracts for p from a height. It then takes in the heaviest free nodes and their
// attractor, for as long as those favour p, and returns the first that does not. No free
// node is heavier than next.
func (s *piles) absorb(p graph.Player, height int32, next node) node {
	for {
		s.attract(p, height)
		height = s.top(p)
		for next = s.nextFree(next); int(next) < s.g.len() && s.g.favoured[next] == p; next = s.nextFree(next) {
			s.push(p, next, noNode)
		}
		if height == s.top(p) {
			return next
		}
	}
}

// secure reports whether p can make the move from v go to p's pile, and chooses that move
// if p owns v and has none.
func (s *piles) secure(p graph.Player, v node) bool {
	if s.moves[v] != noNode {
		return true
	}
	successors := s.g.forward.of(v)
	s.work += len(successors)
	if s.g.owners[v] != p {
		return !slices.ContainsFunc(successors, func(w node) bool { return s.isFree(w) || s.holders[w] != p })
	}
	s.moves[v] = s.moveTo(p, v)
	return s.moves[v] != noNode
}

// moveTo returns a successor of v on p's pile if p owns v and it has one, or else noNode.
func (s *piles) moveTo(p graph.Player, v node) node {
	if s.g.owners[v] == p {
		for _, w := range s.g.forward.of(v) {
			if !s.isFree(w) && s.holders[w] == p {
				return w
			}
		}
	}
	return noNode
}

// wins yields the nodes below a level, as won by their holders.
func (s *piles) wins(below level) iter.Seq[win] {
	return func(yield func(win) bool) {
		for p := range graph.Player(2) {
			for _, v := range s.nodes[p][:below[p]] {
				if !yield(win{v, p, s.moves[v]}) {
					return
				}
			}
		}
	}
}
