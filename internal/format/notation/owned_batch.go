package notation

import (
	"context"
	"slices"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/parallel"
	"github.com/zermelo-solver/zermelo/internal/source"
)

// vertexBatch is the work on some lines that needs no order, and reports nothing.
type vertexBatch struct {
	lines      []vertexLine
	ends       []int // of each line's moves
	moves      []source.Piece
	names      []string
	successors []graph.Vertex // None where no vertex has the name
}

// eachVertex gives use each vertex's line in turn, cut up on every core. With follow, the
// reader also has that line's moves and their vertices.
func (r *ownedReader) eachVertex(ctx context.Context, follow bool, use func(i int, l vertexLine) error) error {
	const batchSize = 1024
	fill := func(batch int, b *vertexBatch) {
		first := r.root + batch*batchSize
		b.lines = b.lines[:0]
		for i := first; i < min(first+batchSize, r.lines.Len()); i++ {
			b.lines = append(b.lines, cutVertexLine(r.content(i)))
		}
		if follow {
			r.follow(b)
		}
	}
	return parallel.Ordered(ctx, (r.lines.Len()-r.root+batchSize-1)/batchSize, fill, func(batch int, b *vertexBatch) error {
		for i, l := range b.lines {
			if follow {
				r.moves, r.successors = b.moves[b.ends[i]:b.ends[i+1]], b.successors[b.ends[i]:b.ends[i+1]]
			}
			if err := use(r.root+batch*batchSize+i, l); err != nil {
				return err
			}
		}
		return nil
	})
}

func (r *ownedReader) follow(b *vertexBatch) {
	b.ends, b.moves, b.successors = append(b.ends[:0], 0), b.moves[:0], b.successors[:0]
	for _, l := range b.lines {
		b.moves = slices.AppendSeq(b.moves, r.list(l.moves).Split(vertexMarks))
		b.ends = append(b.ends, len(b.moves))
	}
	b.names = b.names[:0]
	for _, move := range b.moves {
		b.names = append(b.names, move.Name())
	}
	// With nothing between them, the cache misses of several look-ups overlap.
	for _, name := range b.names {
		v, known := r.index[name]
		if !known {
			v = graph.None
		}
		b.successors = append(b.successors, v)
	}
}
