package parity

import (
	"iter"
	"math"

	"github.com/zermelo-solver/zermelo/graph"
)

// free is the height of a node that is not on the pile.
const free = math.MaxInt32

// pile is a stack of attractors, each taken from the game that those below it left.
// The nodes that are free, with those from any attractor up, are therefore a subgame.
type pile struct {
	g       *subgame
	nodes   []node
	height  []int32        // each node's index in nodes
	holders []graph.Player // whose attractor each node is in
	moves   []node         // the holder's, where the holder owns the node and has chosen
	// escapes counts, during an attraction, the edges by which the opponent can still keep
	// out of it. It is 0 except at the nodes in counted.
	escapes []int32
	counted []node
	work    int
}

func (s *pile) reset(g *subgame) {
	n := g.len()
	s.g, s.nodes, s.height, s.escapes = g, resized(s.nodes, n)[:0], filled(s.height, n, free), filled(s.escapes, n, 0)
	s.holders, s.moves, s.work = resized(s.holders, n), resized(s.moves, n), 0
}

func (s *pile) top() int32 { return int32(len(s.nodes)) }

func (s *pile) push(v node, holder graph.Player, move node) {
	s.height[v], s.holders[v], s.moves[v], s.nodes = s.top(), holder, move, append(s.nodes, v)
}

// nextFree returns the heaviest free node from v on, or the number of nodes.
func (s *pile) nextFree(v node) node {
	from := v
	for int(v) < len(s.height) && s.height[v] != free {
		v++
	}
	s.work += int(v - from)
	return v
}

// attract pushes p's attractor, among the free nodes, of those from a height up.
func (s *pile) attract(p graph.Player, height int32) {
	for ; height < s.top(); height++ {
		v := s.nodes[height]
		predecessors := s.g.back.of(v)
		s.work += 1 + len(predecessors)
		for _, u := range predecessors {
			switch {
			case s.height[u] != free:
			case s.g.owners[u] == p:
				s.push(u, p, v)
			case s.loseEscape(u, height):
				s.push(u, p, noNode)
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
func (s *pile) loseEscape(v node, height int32) bool {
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

// moveWithin returns a successor of v that is on the pile from a height up, or noNode.
func (s *pile) moveWithin(v node, height int32) node {
	for _, w := range s.g.forward.of(v) {
		if h := s.height[w]; h >= height && h != free {
			return w
		}
	}
	return noNode
}

// sift frees the nodes from a height up, except that those to keep sink to that height.
func (s *pile) sift(height int32, keep func(node) bool) {
	above := s.nodes[height:]
	s.nodes, s.work = s.nodes[:height], s.work+len(above)
	for _, v := range above {
		if keep(v) {
			s.height[v], s.nodes = s.top(), append(s.nodes, v)
		} else {
			s.height[v] = free
		}
	}
}

// wins yields the nodes below a height, as won by their holders.
func (s *pile) wins(height int32) iter.Seq[win] {
	return func(yield func(win) bool) {
		for _, v := range s.nodes[:height] {
			if !yield(win{v, s.holders[v], s.moves[v]}) {
				return
			}
		}
	}
}
