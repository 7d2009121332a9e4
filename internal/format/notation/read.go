// Package notation reads and writes .game files, in which a person types a
// tree as an indented list of moves, a table as rows of payoffs, or a graph as arrows.
// docs/notation.md defines the notation.
package notation

import (
	"context"
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/tree"
)

// Read returns the tree in text.
func Read(ctx context.Context, text source.Text) (*tree.Tree, source.Notes, error) {
	return read(ctx, text, chunkSize)
}

func read(ctx context.Context, text source.Text, chunkSize int) (t *tree.Tree, notes source.Notes, err error) {
	o, err := cutLines(ctx, text, chunkSize)
	if err != nil {
		return nil, notes, err
	}
	h, err := o.header()
	if err != nil {
		return nil, notes, err
	}
	if t, err = o.tree(ctx, h); err != nil {
		return nil, notes, err
	}
	if o.lastComment > o.content(h.root).At {
		notes.Changes = []string{"comments inside the tree are left out"}
	}
	notes.Doubts = o.doubts.sentences
	return t, notes, nil
}

// tree builds the game. Where tabs and spaces are mixed it tries each usual
// width of a tab, and insists that just one game makes sense.
func (o *outline) tree(ctx context.Context, h header) (*tree.Tree, error) {
	var found *tree.Tree
	var foundEnds []int32
	var firstErr error
	widths := o.tabWidths(h.root)
	for _, tab := range widths {
		ends, err := o.nest(h.root, tab)
		if err == nil && slices.Equal(ends, foundEnds) {
			continue
		}
		var t *tree.Tree
		if err == nil {
			t, err = build(ctx, o, h, ends)
		}
		switch {
		case err == nil && found != nil:
			return nil, o.Errorf(o.firstTab(h.root), "tabs and spaces are mixed, and the game depends on how wide a tab is").
				WithHint("indent with spaces only, or with tabs only")
		case err == nil:
			found, foundEnds = t, ends
		case firstErr == nil:
			firstErr = err
		}
	}
	if found == nil {
		return nil, firstErr
	}
	return found, nil
}

func (o *outline) firstTab(root int) int {
	begin := int(o.lines.At(root).begin)
	return begin + strings.IndexByte(o.Body[begin:], '\t')
}
