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

// survey is the range of the weights.
type survey struct {
	lightest uint64
	heaviest [2]uint64 // of those that favour each player
	favoured [2]bool   // whether any does
}

func (g *weighted) survey() survey {
	s, last := survey{lightest: math.MaxUint64}, ^g.weight(0)
	for v := range graph.Vertex(g.NumVertices()) {
		if weight := g.weight(v); weight != last {
			p := g.favoured(weight)
			s.lightest, s.heaviest[p], s.favoured[p], last = min(s.lightest, weight), max(s.heaviest[p], weight), true, weight
		}
	}
	return s
}

// spans reports whether the weights lie among so many numbers in a row.
func (s survey) spans(numbers uint64) bool {
	return max(s.heaviest[0], s.heaviest[1])-s.lightest < numbers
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
