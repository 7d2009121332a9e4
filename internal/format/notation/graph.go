package notation

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/movegraph"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// graphReader gathers a graph of moves. Vertices are numbered as they first appear.
type graphReader struct {
	*outline
	index    map[string]movegraph.Vertex
	names    []string
	vertices []mention
	arrows   [3][]movegraph.Arrow // by side

	listGoesOn bool // whether the last line ended in a comma
}

// mention is how the file speaks of a vertex.
type mention struct {
	first, line int // the offsets of its first appearance, and of a line that it starts or -1
	entered     bool
}

// ReadGraph returns the graph of moves in text.
func ReadGraph(ctx context.Context, text source.Text) (*movegraph.Graph, source.Notes, error) {
	o, err := cutLines(ctx, text, chunkSize)
	if err != nil {
		return nil, source.Notes{}, err
	}
	r := &graphReader{outline: o, index: map[string]movegraph.Vertex{}}
	h, err := r.graphHeader()
	for i := h.root; err == nil && i < o.lines.Len(); i++ {
		err = cmp.Or(r.line(o.content(i)), ctx.Err())
	}
	if err != nil {
		return nil, source.Notes{}, err
	}
	g, err := r.graph(h)
	if err != nil {
		return nil, source.Notes{}, err
	}
	r.doubtVertices(g)
	notes := source.Notes{Doubts: o.doubts.sentences}
	if o.lastComment > o.content(h.root).At {
		notes.Changes = []string{"comments among the arrows are left out"}
	}
	return g, notes, nil
}

// line reads "a -> b, c", or a chain such as "a -> b -> c", or a vertex alone.
func (r *graphReader) line(content source.Piece) error {
	if key, _, found := cutColon(content); found && isGraphHeaderKey(key) {
		return r.Errorf(content.At, "header lines come before the arrows")
	}
	name, label, rest, hasArrow := cutArrow(content)
	name = withoutBullet(name)
	if r.listGoesOn && !hasArrow {
		return r.brokenList(content).WithHint("start this line with the vertex and its arrow again")
	}
	r.listGoesOn = strings.HasSuffix(content.Text, ",")
	for {
		if err := r.checkSingle(name); err != nil {
			return err
		}
		from, err := r.vertex(name)
		if err != nil {
			return err
		}
		r.vertices[from].line = name.At
		if !hasArrow {
			return nil
		}
		mover, ok := sideOf(label)
		if !ok {
			return r.Errorf(label.At, "an arrow is Left's or Right's, not %s", words.Quote(label.Text)).WithHint("the arrows are ->, -Left-> and -Right->")
		}
		r.doubtLabel(name, label)
		name, label, rest, hasArrow = cutArrow(rest)
		if err := r.targets(from, mover, name); err != nil || !hasArrow {
			return err
		}
	}
}

func (r *graphReader) targets(from movegraph.Vertex, mover side, list source.Piece) error {
	for name := range withoutBraces(list).Split(vertexMarks) {
		to, err := r.vertex(name)
		if err != nil {
			return err
		}
		r.vertices[to].entered = true
		r.arrows[mover] = append(r.arrows[mover], movegraph.Arrow{From: from, To: to})
	}
	return nil
}

func (r *graphReader) vertex(typed source.Piece) (movegraph.Vertex, error) {
	name, err := r.vertexName(typed)
	if err != nil {
		return 0, err
	}
	v, known := r.index[name]
	if !known {
		v, name = movegraph.Vertex(len(r.names)), strings.Clone(name)
		r.index[name], r.names, r.vertices = v, append(r.names, name), append(r.vertices, mention{first: typed.At, line: -1})
	}
	return v, nil
}

func (r *graphReader) graph(h graphHeader) (g *movegraph.Graph, err error) {
	if len(r.names) == 0 {
		return nil, r.Errorf(r.End(), "the file ends before the graph starts").WithHint("write each vertex's moves as in: a -> b, c")
	}
	n, all := len(r.names), slices.Concat(r.arrows[:]...)
	g = &movegraph.Graph{
		Title: strings.Clone(h.title), Comment: strings.Clone(r.commentBefore(r.content(h.root).At)), Players: words.Clones(h.players),
		Names: r.names, Misere: h.misere, Moves: movegraph.NewArrows(n, all),
	}
	if g.Start, err = r.start(g, h, all); err != nil {
		return nil, err
	}
	if len(all) == len(r.arrows[either]) {
		return g, nil
	}
	if h.misere {
		return nil, r.Errorf(h.play.At, "a graph with Left's and Right's arrows has a value only in normal play")
	}
	if cycle := g.Moves.Cycle(); cycle != nil {
		return nil, r.Errorf(r.vertices[cycle[0]].line, "a graph with Left's and Right's arrows has a value only if play must end, "+
			"and this one has the cycle %s", words.Path(g.Named(append(cycle, cycle[0]))))
	}
	g.Left = movegraph.NewArrows(n, slices.Concat(r.arrows[either], r.arrows[left]))
	g.Right = movegraph.NewArrows(n, slices.Concat(r.arrows[either], r.arrows[right]))
	return g, nil
}

// start is the vertex in the header, or else the first that has a move.
func (r *graphReader) start(g *movegraph.Graph, h graphHeader, arrows []movegraph.Arrow) (movegraph.Vertex, error) {
	if h.start.Text == "" {
		if len(arrows) == 0 {
			return 0, nil
		}
		return slices.MinFunc(arrows, func(a, b movegraph.Arrow) int { return cmp.Compare(a.From, b.From) }).From, nil
	}
	v, err := g.Find(h.start.Name())
	if err != nil {
		return 0, r.Locate(h.start.At, err)
	}
	return v, nil
}
