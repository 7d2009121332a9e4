package gambit

import (
	"context"
	"unicode/utf8"

	"github.com/zermelo-solver/zermelo/internal/parallel"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/tree"
)

// chunkSize keeps a chunk and its records in a core's second-level cache.
const chunkSize = 128 << 10

// DetectEFG reports whether text starts as an .efg file does.
func DetectEFG(text source.Text) bool { return efg.starts(text) }

// ReadEFG returns the tree in text.
//
// A large file is cut into chunks that all cores parse at once, each from a
// guess at where its first node starts. One goroutine then links the nodes in
// order, and parses a chunk again if the guess was wrong, so the result never
// depends on the guesses.
func ReadEFG(ctx context.Context, text source.Text) (*tree.Tree, source.Notes, error) {
	return readEFG(ctx, text, chunkSize)
}

func readEFG(ctx context.Context, text source.Text, chunkSize int) (*tree.Tree, source.Notes, error) {
	var notes source.Notes
	body := text.Body
	s := scanner{text: body}
	h := s.header(efg)
	comment := s.comment()
	if s.err != nil {
		return nil, notes, text.Locate(s.errAt, s.err)
	}
	renamed := len(h.players) <= tree.MaxPlayers && words.Distinct(h.players)
	b := tree.NewBuilder(h.players...)
	if b.Err() != nil {
		return nil, notes, text.Locate(h.playersAt, b.Err())
	}
	b.Describe(h.title, comment)

	l := newLinker(text, b, h.players)
	next := s.at // where the next node truly starts
	chunkEnd := func(i int) int { return min((i+1)*chunkSize, len(body)) }
	err := parallel.Ordered(ctx, 1+len(body)/chunkSize,
		func(i int, nodes *batch) {
			// A wrong guess may run on inside a string: show it one more chunk only.
			nodes.parse(body[:chunkEnd(i+1)], guessNode(body, i*chunkSize, chunkEnd(i)), chunkEnd(i))
		},
		func(i int, nodes *batch) error {
			if sawTheCut := nodes.at+utf8.UTFMax > len(nodes.text); sawTheCut || nodes.start != next {
				nodes.parse(body, next, chunkEnd(i))
			}
			next = nodes.at
			return l.link(nodes)
		})
	if err != nil {
		return nil, notes, err
	}
	t, err := b.Build()
	if err != nil {
		return nil, notes, text.Locate(text.End(), err)
	}
	if renamed || l.renamed {
		notes.Changes = []string{"empty or repeated names of players and moves are numbered, as in _1 and x_2"}
	}
	return t, notes, nil
}
