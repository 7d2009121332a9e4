package stochastic

import (
	"math"
	"slices"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/solve/markov"
	"github.com/zermelo-solver/zermelo/rat"
)

// evaluate finds the chances in a region if both players keep to their moves.
func (s *solver) evaluate(region []graph.Vertex) error {
	for block := range s.blocks.Split(region, s.played) {
		if err := s.evaluateBlock(block); err != nil {
			return err
		}
	}
	return nil
}

// played returns the successors that play can take.
func (s *solver) played(v graph.Vertex) []graph.Vertex {
	if s.g.Owner(v) == graph.Chance {
		return s.g.Successors(v)
	}
	return s.moves[v : v+1]
}

func (s *solver) evaluateBlock(block []graph.Vertex) error {
	if len(block) == 1 {
		return s.evaluateOne(block[0])
	}
	if err := s.pause(); err != nil {
		return err
	}
	c := s.chain(block)
	worths, err := c.Worths(s.ctx, gather(s.chances, c.exits))
	if err != nil {
		return err
	}
	for i, v := range block {
		s.chances[v] = worths[c.states[i]]
	}
	return nil
}

// evaluateOne takes a vertex that is on no cycle, but perhaps a loop of chance.
func (s *solver) evaluateOne(v graph.Vertex) error {
	if s.g.Owner(v) != graph.Chance {
		s.chances[v] = s.chances[s.moves[v]]
		return nil
	}
	var sum rat.Sum
	leaves := one
	for i, p := range s.g.Probabilities(v) {
		if w := s.g.Successors(v)[i]; w == v {
			leaves = leaves.Sub(p)
		} else {
			sum.AddProduct(p, s.chances[w])
		}
	}
	s.chances[v] = sum.Rat().Quo(leaves)
	if s.chances[v].TooLong() {
		return rat.ErrTooLong
	}
	return s.pause()
}

func gather[T any](of []T, vertices []graph.Vertex) []T {
	some := make([]T, len(vertices))
	for i, v := range vertices {
		some[i] = of[v]
	}
	return some
}

// chain is play in a strongly connected block, seen only where chance moves.
type chain struct {
	markov.Chain
	states []int32 // for each vertex of the block, the first that play comes to
	exits  []graph.Vertex
}

// The values of solver.state for a vertex that has no state and is no exit.
const (
	none    = math.MaxInt32
	pending = none - 1
)

func (s *solver) chain(block []graph.Vertex) chain {
	var c chain
	var tosses []graph.Vertex
	for _, v := range block {
		s.state[v] = pending
		if s.g.Owner(v) == graph.Chance {
			s.state[v], tosses = int32(len(tosses)), append(tosses, v)
		}
	}
	for _, v := range block {
		// The players alone cannot go round, since the reacher's strategy is proper.
		end := v
		for s.state[end] == pending {
			end = s.moves[end]
		}
		for ; s.state[v] == pending; v = s.moves[v] {
			s.state[v] = s.state[end]
		}
	}
	c.Chain, c.states = make(markov.Chain, len(tosses)), gather(s.state, block)
	for state, v := range tosses {
		steps := make([]markov.Step, len(s.g.Successors(v)))
		for i, w := range s.g.Successors(v) {
			if s.state[w] == none {
				s.state[w], c.exits = markov.Exit(len(c.exits)), append(c.exits, w)
			}
			steps[i] = markov.Step{To: s.state[w], Probability: s.g.Probabilities(v)[i]}
		}
		c.Chain[state] = steps
	}
	for _, v := range slices.Concat(block, c.exits) {
		s.state[v] = none
	}
	return c
}
