package stochastic

import (
	"slices"

	"github.com/zermelo-solver/zermelo/graph"
)

// sketch is a region in floats. Its vertices are numbered from 0, and its exits after them.
type sketch struct {
	first         []int32
	next          []int32
	probabilities []float64 // beside next
	owners        []graph.Player
	chances       []float64
	choices       []int32 // the edge that each player's vertex takes
}

// guess sets the moves in a region to those that look best in floats.
func (s *solver) guess(region []graph.Vertex) {
	if !slices.ContainsFunc(region, func(v graph.Vertex) bool { return s.g.Owner(v) != graph.Chance && len(s.g.Successors(v)) > 1 }) {
		return
	}
	k := s.sketch(region)
	for range 1000 {
		if k.sweep(s.reacher) || s.pause() != nil {
			break
		}
	}
	for i, v := range region {
		if k.owners[i] != graph.Chance {
			s.moves[v] = s.g.Successors(v)[k.choices[i]-k.first[i]]
		}
	}
}

func (s *solver) sketch(region []graph.Vertex) *sketch {
	k := &sketch{first: []int32{0}, chances: make([]float64, len(region))}
	for i, v := range region {
		s.state[v] = int32(i)
	}
	var exits []graph.Vertex
	for _, v := range region {
		for i, w := range s.g.Successors(v) {
			if s.state[w] == none {
				s.state[w], exits = int32(len(k.chances)), append(exits, w)
				k.chances = append(k.chances, s.chances[w].Float64())
			}
			p := 0.0
			if s.g.Owner(v) == graph.Chance {
				p = s.g.Probabilities(v)[i].Float64()
			}
			k.next, k.probabilities = append(k.next, s.state[w]), append(k.probabilities, p)
		}
		k.first, k.owners = append(k.first, int32(len(k.next))), append(k.owners, s.g.Owner(v))
	}
	k.choices = slices.Clone(k.first)
	for _, v := range slices.Concat(region, exits) {
		s.state[v] = none
	}
	return k
}

func (k *sketch) sweep(reacher graph.Player) (settled bool) {
	const margin = 1 + 1e-14
	settled = true
	for v, owner := range k.owners {
		x := 0.0
		if owner == graph.Chance {
			for e := k.first[v]; e < k.first[v+1]; e++ {
				x += k.probabilities[e] * k.chances[k.next[e]]
			}
		} else {
			x = k.chances[k.next[k.choices[v]]]
			for e := k.first[v]; e < k.first[v+1]; e++ {
				if y := k.chances[k.next[e]]; owner == reacher && y > x*margin || owner != reacher && y*margin < x {
					x, k.choices[v] = y, e
				}
			}
		}
		settled = settled && x <= k.chances[v]*margin
		k.chances[v] = x
	}
	return settled
}
