package parity

import (
	"iter"
	"math"

	"github.com/zermelo-solver/zermelo/graph"
)

// improvement is strategy improvement, in the form where Even may stop the play on its
// way into any node (Björklund and Vorobyov 2007; Fearnley 2017).
//
// A play that stops is worth the set of its nodes. Of two sets, the heaviest node in
// just one makes that one better for the player whom it favours. Even starts by stopping
// everywhere, and switches to what is worth more against Odd's best reply. That never
// closes a cycle that Odd wins, so in the end Even wins just where play does not stop.
type improvement struct {
	g     *subgame
	moves []node
	stops []bool
	// worth ranks the plays from each node, and lastly the empty one, from Even's worst up.
	worth []int32
	trees []tree
	work  int
	done  bool
}

// endless is the worth of a play that does not stop.
const endless = math.MaxInt32

// tree is a node's place in a union-find forest, and in the list that orders its tree.
type tree struct {
	root        node
	worst, best node // at a root
	nextBetter  node
}

func (s *improvement) start(g *subgame) {
	n := g.len()
	s.g, s.moves, s.stops = g, resized(s.moves, n), filled(s.stops, n, true)
	s.worth, s.trees, s.work, s.done = resized(s.worth, n+1), resized(s.trees, n+1), 0, false
	for v := range node(n) {
		s.moves[v] = g.forward.of(v)[0]
	}
}

func (s *improvement) spent() int { return s.work }

func (s *improvement) decided() int {
	if s.done {
		return s.g.len()
	}
	return 0
}

func (s *improvement) wins() iter.Seq[win] {
	return func(yield func(win) bool) {
		for v := range node(s.decided()) {
			winner := graph.Second
			if s.worth[v] == endless {
				winner = graph.First
			}
			if !yield(win{v, winner, s.moves[v]}) {
				return
			}
		}
	}
}

func (s *improvement) advance() {
	s.evaluate()
	s.work += s.g.size()
	if !s.improve(graph.Second) {
		goesOn := s.liftStops()
		s.done = !s.improve(graph.First) && !goesOn
	}
}

// stop is the node that stands for the end of a play.
func (s *improvement) stop() node { return node(s.g.len()) }

// entering returns where a move to v leads.
func (s *improvement) entering(v node) node {
	if s.stops[v] {
		return s.stop()
	}
	return v
}

// evaluate ranks all plays without comparing any two. The moves form a tree into the
// stop. Its heaviest node puts all of its subtree above the rest, or all below, and each
// side is ordered likewise. So join the nodes to their parents from the lightest up, and
// each time put one ordered list after the other.
func (s *improvement) evaluate() {
	for v := range node(len(s.trees)) {
		s.trees[v], s.worth[v] = tree{v, v, v, noNode}, endless
	}
	for v := s.stop() - 1; v >= 0; v-- {
		root := s.root(s.entering(s.moves[v]))
		if root == v {
			continue // a cycle, from which the stop is never reached
		}
		worse, better := s.trees[root], s.trees[v]
		if s.g.favoured[v] == graph.Second {
			worse, better = better, worse
		}
		s.trees[worse.best].nextBetter = better.worst
		s.trees[root].worst, s.trees[root].best, s.trees[v].root = worse.worst, better.best, root
	}
	for v, rank := s.trees[s.stop()].worst, int32(0); v != noNode; v, rank = s.trees[v].nextBetter, rank+1 {
		s.worth[v] = rank
	}
}

func (s *improvement) root(v node) node {
	for s.trees[v].root != v {
		s.trees[v].root = s.trees[s.trees[v].root].root
		v = s.trees[v].root
	}
	return v
}

// liftStops lets play go on wherever that is worth more to Even than stopping.
func (s *improvement) liftStops() (lifted bool) {
	for v, stops := range s.stops {
		if stops && s.worth[v] > s.worth[s.stop()] {
			s.stops[v], lifted = false, true
		}
	}
	return lifted
}

// improve switches each of p's moves to the best.
func (s *improvement) improve(p graph.Player) (switched bool) {
	sign := int32(1 - 2*p)
	for v, owner := range s.g.owners {
		if owner != p {
			continue
		}
		best := sign * s.worth[s.entering(s.moves[v])]
		for _, w := range s.g.forward.of(node(v)) {
			if worth := sign * s.worth[s.entering(w)]; worth > best {
				best, s.moves[v], switched = worth, w, true
			}
		}
	}
	return switched
}
