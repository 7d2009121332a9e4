package bimatrix

import (
	"math/big"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/sequence"
	"github.com/zermelo-solver/zermelo/internal/solve/polytope"
	"github.com/zermelo-solver/zermelo/internal/whole"
	"github.com/zermelo-solver/zermelo/rat"
)

// polyhedron is one player's, seen from a vertex: the plan that takes each first
// move, with the other's best reply to it. Its coordinates are the weights of the
// player's other moves, and by how much that reply stays under the bound at each set.
type polyhedron struct {
	own *sequence.Side
	// variables has the number in the face of what is 0 at a point with each label:
	// first the labels of own sequences, and then those of the other's.
	variables []int
}

// affine is a linear function of a point: a constant at the empty sequence, then a
// weight for each own sequence, and then one for the slack at each of the other's sets.
type affine []rat.Rat

// label is what is 0 at a point that has it: a row, or else a place in an affine.
type label struct {
	row        affine
	coordinate int
}

func (a affine) minus(b affine) affine {
	difference := make(affine, len(a))
	for i := range a {
		difference[i] = a[i].Sub(b[i])
	}
	return difference
}

// newPolyhedron returns it whole. The payoffs, by end, are the other side's.
func newPolyhedron(own, other *sequence.Side, payoffs []rat.Rat) (*polyhedron, *polytope.Face) {
	size := own.Sequences + len(other.Sets)
	labels := make([]label, own.Sequences+other.Sequences-2)
	ownLabels, otherLabels := labels[:own.Sequences-1], labels[own.Sequences-1:]
	for _, set := range own.Sets {
		first := make(affine, size)
		first[set.First] = one
		inCoordinates(own, first)
		ownLabels[set.First-1].row = first
		for move := set.First + 1; move < set.End; move++ {
			ownLabels[move-1].coordinate = move
		}
	}
	gets := make([]affine, other.Sequences)
	for move := range gets {
		gets[move] = make(affine, size)
	}
	nums, _ := whole.Cleared(payoffs)
	for end, payoff := range nums {
		sum := &gets[other.Ends[end]][own.Ends[end]]
		*sum = sum.Add(payoff)
	}
	for _, a := range gets {
		inCoordinates(own, a)
	}
	for i, set := range slices.Backward(other.Sets) {
		best := set.First
		for move := set.First; move < set.End; move++ {
			if gets[move][sequence.Empty].Cmp(gets[best][sequence.Empty]) > 0 {
				best = move
			}
		}
		bound := gets[best]
		bound[own.Sequences+i], otherLabels[best-1].coordinate = one, own.Sequences+i
		for move := set.First; move < set.End; move++ {
			if move != best {
				otherLabels[move-1].row = bound.minus(gets[move])
			}
		}
		for place, x := range bound {
			gets[set.Parent][place] = gets[set.Parent][place].Add(x)
		}
	}
	return number(own, labels)
}

// inCoordinates rewrites a without the first move at each set, whose weight is
// that of the sequence before it less those of the other moves.
func inCoordinates(own *sequence.Side, a affine) {
	for _, set := range slices.Backward(own.Sets) {
		first := a[set.First]
		if first.IsZero() {
			continue
		}
		for move := set.First; move < set.End; move++ {
			a[move] = a[move].Sub(first)
		}
		a[set.Parent] = a[set.Parent].Add(first)
	}
}

// number gives the coordinates their numbers, and then the rows.
func number(own *sequence.Side, labels []label) (*polyhedron, *polytope.Face) {
	p := &polyhedron{own, make([]int, len(labels))}
	var coordinates []int
	for i, l := range labels {
		if l.row == nil {
			p.variables[i], coordinates = len(coordinates), append(coordinates, l.coordinate)
		}
	}
	var matrix [][]*big.Int
	for i, l := range labels {
		if l.row == nil {
			continue
		}
		entries := []*big.Int{l.row[sequence.Empty].Big().Num()}
		for _, coordinate := range coordinates {
			entries = append(entries, l.row[coordinate].Neg().Big().Num())
		}
		p.variables[i], matrix = len(coordinates)+len(matrix), append(matrix, entries)
	}
	return p, polytope.New(len(coordinates), matrix)
}

// plan returns the weight of each own sequence but the empty one at a face's vertex.
func (p *polyhedron) plan(f *polytope.Face) []rat.Rat {
	plan := make([]rat.Rat, p.own.Sequences)
	plan[sequence.Empty] = one
	for _, set := range p.own.Sets {
		for move := set.First + 1; move < set.End; move++ {
			plan[move] = f.Coordinate(p.variables[move-1])
		}
		plan[set.First] = plan[set.Parent].Sub(whole.Total(plan[set.First+1 : set.End]))
	}
	return plan[1:]
}
