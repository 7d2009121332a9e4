package notation

import (
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
)

var graphHeaderKeys = append([]string{"start", "play"}, headerKeys...)

// graphHeader is what the lines before the arrows say.
type graphHeader struct {
	header
	start, play source.Piece
	misere      bool
}

func isGraphHeaderKey(key source.Piece) bool {
	return slices.Contains(graphHeaderKeys, strings.ToLower(key.Text))
}

func (o *outline) graphHeader() (h graphHeader, err error) {
	for ; err == nil && h.root < o.lines.Len(); h.root++ {
		content := o.content(h.root)
		key, value, found := cutColon(content)
		if _, _, _, hasArrow := cutArrow(key); hasArrow || !found {
			return h, o.headerWithoutColon(content, hasArrow)
		}
		err = o.graphHeaderLine(&h, key, value)
	}
	return h, err
}

func (o *outline) headerWithoutColon(content source.Piece, hasArrow bool) error {
	if fields := strings.Fields(content.Text); !hasArrow && len(fields) > 1 && isGraphHeaderKey(source.Piece{Text: fields[0]}) {
		return o.Errorf(content.At, "this looks like a header, but has no colon").WithHint(`as in "start: a"`)
	}
	return nil
}

func (o *outline) graphHeaderLine(h *graphHeader, key, value source.Piece) error {
	name := strings.ToLower(key.Text)
	switch {
	case !isGraphHeaderKey(key):
		return o.Errorf(key.At, "%s is not a header of a graph of moves", words.Quote(key.Text)).WithHint("%s", words.Suggest(name, graphHeaderKeys))
	case slices.Contains(headerKeys, name) || slices.Contains(h.seen, name):
		if err := o.headerLine(&h.header, key, value); err != nil || h.players == nil || len(h.players) == 2 {
			return err
		}
		return o.Errorf(value.At, "a graph of moves has two players, and this line names %s", words.Number(len(h.players)))
	case value.Text == "":
		return o.Errorf(value.At, "%s: needs %s", name, words.If(name == "start", "a vertex", "normal or misere"))
	}
	h.seen = append(h.seen, name)
	if name == "start" {
		h.start = value
		return nil
	}
	h.play, h.misere = value, source.Alike(value.Name(), "misere") || source.Alike(value.Name(), "misère")
	if !h.misere && !source.Alike(value.Name(), "normal") {
		return o.Errorf(value.At, "play is normal or misere, not %s", words.Quote(value.Text))
	}
	return nil
}
