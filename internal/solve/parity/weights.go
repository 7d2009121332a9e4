package parity

import (
	"math"
	"math/bits"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/parallel"
	"github.com/zermelo-solver/zermelo/internal/solve/attractor"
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

// survey is what a pass over some vertices shows.
type survey struct {
	heaviest  [2]uint64 // of those that favour each player
	favourite [2]bool   // whether any does
	vertices  int
	residues  uint64 // a bit for each weight, modulo 64
}

// survey takes the vertices that are open, or all if r is nil.
func (g *weighted) survey(r *attractor.Regions) (s survey) {
	parts := make([]survey, parallel.Cores(g.NumVertices()))
	parallel.Parts(graph.Vertex(g.NumVertices()), len(parts), func(i int, low, high graph.Vertex) { parts[i] = g.surveyRange(r, low, high) })
	for _, part := range parts {
		s.vertices, s.residues = s.vertices+part.vertices, s.residues|part.residues
		s.heaviest = [2]uint64{max(s.heaviest[0], part.heaviest[0]), max(s.heaviest[1], part.heaviest[1])}
		s.favourite = [2]bool{s.favourite[0] || part.favourite[0], s.favourite[1] || part.favourite[1]}
	}
	return s
}

func (g *weighted) surveyRange(r *attractor.Regions, low, high graph.Vertex) (s survey) {
	var last uint64
	for v := low; v < high; v++ {
		if r != nil && !r.IsOpen(v) {
			continue
		}
		s.vertices++
		if weight := g.weight(v); weight != last || s.residues == 0 {
			p := g.favoured(weight)
			s.heaviest[p], s.favourite[p], s.residues, last = max(s.heaviest[p], weight), true, s.residues|1<<(weight%64), weight
		}
	}
	return s
}

// priorities returns how many different ones there are at least.
func (s survey) priorities() int { return bits.OnesCount64(s.residues) }

// leader returns whom the heaviest vertex favours, and the opponent's heaviest weight.
func (s survey) leader() (p graph.Player, rival uint64) {
	if !s.favourite[graph.First] || s.heaviest[graph.Second] > s.heaviest[graph.First] {
		p = graph.Second
	}
	return p, s.heaviest[p.Opponent()]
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
