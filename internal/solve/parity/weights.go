package parity

import (
	"math"

	"github.com/zermelo-solver/zermelo/graph"
)

// weighted reads the aims Büchi, max-parity and min-parity as one: the heaviest vertex
// that comes up for ever decides, for the player whom it favours.
type weighted struct {
	*graph.Graph
	buchi bool
	flip  uint64 // turns a priority into a weight, and back
}

func weigh(g *graph.Graph) *weighted {
	w := &weighted{Graph: g, buchi: g.Aim() == graph.Buchi}
	if g.Aim() == graph.MinParity {
		w.flip = math.MaxUint64
	}
	return w
}

func (g *weighted) weight(v graph.Vertex) uint64 {
	switch {
	case !g.buchi:
		return g.Priority(v) ^ g.flip
	case g.Marked(v):
		return 2
	}
	return 1
}

func (g *weighted) favoured(weight uint64) graph.Player { return graph.Player((weight ^ g.flip) & 1) }

// survey is what one pass over the vertices shows.
type survey struct {
	heaviest  [2]uint64 // of the vertices that favour each player
	favourite [2]bool   // whether any does
	deadEnds  bool
}

func (g *weighted) survey() (s survey) {
	for v := range graph.Vertex(g.NumVertices()) {
		weight := g.weight(v)
		p := g.favoured(weight)
		s.heaviest[p], s.favourite[p] = max(s.heaviest[p], weight), true
		s.deadEnds = s.deadEnds || len(g.Successors(v)) == 0
	}
	return s
}

// sortHeaviestFirst is a radix sort on the bytes in which the weights differ. It keeps
// equals in order, and so neighbours near. It returns vertices or spare, whichever
// holds the result.
func (g *weighted) sortHeaviestFirst(vertices, spare []graph.Vertex) (sorted, other []graph.Vertex) {
	differ := uint64(0)
	for _, v := range vertices {
		differ |= g.weight(v) ^ g.weight(vertices[0])
	}
	for shift := 0; differ>>shift != 0; shift += 8 {
		if uint8(differ>>shift) == 0 {
			continue
		}
		var next [256]int32
		for _, v := range vertices {
			next[^uint8(g.weight(v)>>shift)]++
		}
		total := int32(0)
		for digit, count := range next {
			next[digit], total = total, total+count
		}
		for _, v := range vertices {
			digit := ^uint8(g.weight(v) >> shift)
			spare[next[digit]] = v
			next[digit]++
		}
		vertices, spare = spare, vertices
	}
	return vertices, spare
}
