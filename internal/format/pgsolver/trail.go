package pgsolver

import (
	"encoding/binary"
	"slices"
	"sort"
)

// trail remembers the place of every id and successor, in a byte or two each.
type trail []stretch

// stretch is the trail through one batch. A step is the way from one number to the
// next, as a varint of the column and two flags, and then the lines if there are any.
type stretch struct {
	start  place
	vertex int // how many came before
	steps  []byte
}

const (
	toVertex = 1 << iota
	toNewLine
	flagBits = iota
)

// trace turns the batch's marks into steps.
func (b *batch) trace() {
	var from int32
	vertices, nextVertex := 0, 0
	for i, mark := range b.marks {
		way := extentOf(b.text[from:mark])
		step := uint64(way.column) << flagBits
		if i == nextVertex {
			step |= toVertex
			nextVertex = vertices + 1 + int(b.vertices[vertices].end)
			vertices++
		}
		if way.line > 0 {
			b.steps = binary.AppendUvarint(binary.AppendUvarint(b.steps, step|toNewLine), uint64(way.line))
		} else {
			b.steps = binary.AppendUvarint(b.steps, step)
		}
		from = mark
	}
}

func (t *trail) add(start place, vertex int, steps []byte) {
	*t = append(*t, stretch{start, vertex, slices.Clone(steps)})
}

// find returns the place of a vertex's successor, or of its id if that is -1. Both count
// in the file's order.
func (t trail) find(vertex, successor int) place {
	s := t[sort.Search(len(t), func(i int) bool { return t[i].vertex > vertex })-1]
	next := func() int {
		x, size := binary.Uvarint(s.steps)
		s.steps = s.steps[size:]
		return int(x)
	}
	at := s.start
	for v, i := s.vertex-1, 0; v != vertex || i != successor; {
		step := next()
		way := place{column: step >> flagBits}
		if step&toNewLine != 0 {
			way.line = next()
		}
		if step&toVertex != 0 {
			v, i = v+1, -1
		} else {
			i++
		}
		at = at.plus(way)
	}
	return at
}
