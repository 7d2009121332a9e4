package notation

import (
	"context"
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
)

// ownedReader makes a graph with owners in two passes: one learns the vertices'
// names, and the other follows the arrows. Vertex v is line root+v of the outline.
type ownedReader struct {
	*outline
	ownedHeader
	owners *source.Names
	index  map[string]graph.Vertex

	// The latest vertex's moves.
	moves         []source.Piece
	successors    []graph.Vertex
	probabilities []rat.Rat
}

// ReadOwned returns the graph with owners in text. Its vertices are in the order of
// their lines, and a comment at the end of such a line is the vertex's label.
func ReadOwned(ctx context.Context, text source.Text) (*graph.Graph, source.Notes, error) {
	o, err := cutLines(ctx, text, chunkSize)
	if err != nil {
		return nil, source.Notes{}, err
	}
	h, err := o.ownedHeader()
	if err != nil {
		return nil, source.Notes{}, err
	}
	r := &ownedReader{outline: o, ownedHeader: h, owners: source.NewNames(h.players)}
	g, err := r.graph(ctx)
	if err != nil {
		return nil, source.Notes{}, err
	}
	notes := source.Notes{Doubts: o.doubts.sentences}
	if r.hasCommentLines() {
		notes.Changes = []string{"lines of comment among the vertices are left out"}
	}
	return g, notes, nil
}

func (r *ownedReader) graph(ctx context.Context) (*graph.Graph, error) {
	edges, err := r.indexVertices(ctx)
	if err != nil {
		return nil, err
	}
	b := graph.NewBuilder(r.aim, r.owners.List[0], r.owners.List[1])
	b.Describe(r.title, r.commentBefore(r.content(r.root).At))
	b.Grow(len(r.index), edges)
	if r.start.Text != "" {
		start, err := r.vertex(r.start)
		if err != nil {
			return nil, err
		}
		b.SetStart(start)
	}
	marked, err := r.markedVertices()
	if err != nil {
		return nil, err
	}
	err = r.eachVertex(ctx, true, func(i int, l vertexLine) error { return r.add(b, r.content(i), l, marked[i-r.root]) })
	if err != nil {
		return nil, err
	}
	r.index = nil // the builder is about to make its own
	return b.Build()
}

// indexVertices also returns about how many edges there are.
func (r *ownedReader) indexVertices(ctx context.Context) (edges int, err error) {
	r.index = make(map[string]graph.Vertex, r.lines.Len()-r.root)
	err = r.eachVertex(ctx, false, func(i int, l vertexLine) error {
		if key, _, found := cutHeader(r.content(i)); found && isOwnedHeaderKey(key) {
			return r.lateHeader(r.ownedHeader, key)
		}
		if err := r.checkShape(i, l); err != nil {
			return err
		}
		name, err := r.vertexName(l.name)
		if err != nil {
			return err
		}
		if first, known := r.index[name]; known {
			return r.Errorf(l.name.At, "the vertex %s is already defined, on line %d", words.Quote(name), r.Line(r.content(r.root+int(first)).At)).
				WithHint("a vertex has one line, with all its moves after the arrow")
		}
		r.index[name] = graph.Vertex(i - r.root)
		edges += 1 + strings.Count(l.moves.Text, ",")
		return nil
	})
	return edges, err
}

// markedVertices says of each vertex whether the aim lists it.
func (r *ownedReader) markedVertices() ([]bool, error) {
	marked := make([]bool, len(r.index))
	for i, list := range r.marked {
		// Braces may open on one line and close on another.
		if list = withoutPadding(list); i == 0 {
			list = list.From(len(list.Text) - len(strings.TrimPrefix(list.Text, "{")))
		}
		if i == len(r.marked)-1 {
			list = list.Before(len(strings.TrimSuffix(list.Text, "}")))
		}
		for name := range r.list(list).Split(vertexMarks) {
			v, err := r.vertex(name)
			if err != nil {
				return nil, err
			}
			marked[v] = true
		}
	}
	return marked, nil
}

// list returns the vertices of a list, which are none if it says so in a word.
func (r *ownedReader) list(typed source.Piece) source.Piece {
	typed = withoutBraces(withoutPadding(typed))
	saysNone := func(word string) bool { return len(word) == len(typed.Text) && strings.EqualFold(word, typed.Text) }
	if slices.ContainsFunc(noMoves, saysNone) && !r.isVertex(typed) {
		return typed.Before(0)
	}
	return typed
}

func (r *ownedReader) add(b *graph.Builder, line source.Piece, l vertexLine, marked bool) error {
	owner, err := r.owner(l)
	if err != nil {
		return err
	}
	priority, err := r.priority(l)
	if err != nil {
		return err
	}
	if owner == graph.Chance {
		err = r.addChance(b, l)
	} else if err = r.findSuccessors(); err == nil {
		b.Add(owner, priority, r.successors...)
	}
	if err != nil {
		return err
	}
	if hash := r.hashAfter(line); hash >= 0 && l.hasArrow && l.moves.Text == "" {
		r.doubt(hash, "# starts a comment, so this vertex has no moves; put a name that holds # in quotes")
	}
	label, _ := r.commentAfter(line)
	b.SetName(l.name.Name())
	b.SetLabel(label)
	if marked {
		b.Mark()
	}
	if b.Err() != nil {
		return r.Locate(line.At, b.Err())
	}
	return nil
}

// findSuccessors finds those that the batch did not, or says why there is none.
func (r *ownedReader) findSuccessors() (err error) {
	for i, move := range r.moves {
		if err == nil && r.successors[i] == graph.None {
			r.successors[i], err = r.vertex(move)
		}
	}
	return err
}

func (r *ownedReader) isVertex(typed source.Piece) bool {
	_, known := r.index[typed.Name()]
	return known
}

func (r *ownedReader) vertex(typed source.Piece) (graph.Vertex, error) {
	v, known := r.index[typed.Name()]
	if !known {
		return graph.None, r.unknownVertex(typed)
	}
	return v, nil
}

// unknownVertex gives the likeliest reason why no line defines a name.
func (r *ownedReader) unknownVertex(typed source.Piece) error {
	if before, _, _, hasArrow := cutArrow(typed); hasArrow {
		return r.Errorf(before.At+len(before.Text), "this arrow is in a list of vertices").WithHint("give each vertex a line of its own, with one arrow")
	}
	err := r.Errorf(typed.At, "no line defines the vertex %s", words.Quote(typed.Name()))
	if name, number := cutProbability(typed); r.isVertex(name) && looksLikeProbability(number.Text) {
		return err.WithHint("only a move of chance has a probability")
	}
	if name, _, found := typed.Cut(openingBrackets); found && r.isVertex(name) {
		return err.WithHint("a vertex's owner is written only on its own line")
	}
	if name, _, found := cutColon(typed); found && r.isVertex(name) {
		return r.Errorf(name.At+len(name.Text), "a move has no colon").WithHint("write chance's moves as in -> a 1/3, b 2/3")
	}
	name, badName := r.vertexName(typed)
	if badName != nil {
		return badName
	}
	names := make([]string, len(r.index))
	for name, v := range r.index {
		names[v] = name
	}
	first, _, _ := typed.Cut(wordEnds)
	switch nearest, near := words.Nearest(name, names); {
	case near && source.Alike(nearest, name):
		return err.WithHint("did you mean %s? Letter case and spacing count in a vertex's name", words.Quote(nearest))
	case r.isVertex(first):
		return err.WithHint("if this is several vertices, put commas between them")
	case near:
		return err.WithHint("did you mean %s?", words.Quote(nearest))
	}
	return err.WithHint("every vertex needs a line with its owner, even if it has no moves; %s", r.example(typed.Text))
}

// hasCommentLines reports whether a whole line among the vertices is a comment.
func (r *ownedReader) hasCommentLines() bool {
	for i := r.root; i < r.lines.Len() && r.content(i).At < r.lastComment; i++ {
		_, next := r.commentAfter(r.content(i))
		if strings.HasPrefix(strings.TrimLeftFunc(r.Body[next:], source.IsSpace), "#") {
			return true
		}
	}
	return false
}
