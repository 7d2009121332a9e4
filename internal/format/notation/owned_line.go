package notation

import (
	"strconv"
	"strings"

	textwidth "golang.org/x/text/width"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
)

var (
	openingBrackets = source.NewMarks("(（")
	closingBrackets = source.NewMarks(")）")
)

// vertexLine is "name (owner, priority) -> moves" in pieces, none of them checked.
type vertexLine struct {
	name, owner, priority, moves source.Piece
	stray                        source.Piece // between the owner's bracket and the arrow
	opened, closed, hasArrow     bool
}

func cutVertexLine(line source.Piece) (l vertexLine) {
	var head, label, bracketed source.Piece
	head, label, l.moves, l.hasArrow = cutArrow(line)
	l.name, bracketed, l.opened = head.Cut(openingBrackets)
	bracketed, l.stray, l.closed = bracketed.Cut(closingBrackets)
	l.owner, l.priority, _ = bracketed.Cut(vertexMarks)
	l.name, l.stray = withoutBullet(l.name), withoutPadding(l.stray)
	if label.Text != "" {
		l.stray = label
	}
	return l
}

// checkShape refuses line i unless it has a name, an owner in brackets, and then an arrow or nothing.
func (r *ownedReader) checkShape(i int, l vertexLine) error {
	switch {
	case !l.opened:
		return r.noOwner(i, l)
	case l.owner.Unclosed():
		return r.unclosed(l.owner)
	case !l.closed:
		return r.Errorf(l.owner.At, "the bracket round the owner is never closed").WithHint("%s", r.example(l.name.Text))
	case strings.HasPrefix(l.stray.Text, "("):
		return r.Errorf(l.stray.At, "this is the line's second pair of brackets").
			WithHint("put a name that holds brackets in quotes; %s", r.example(`"f(1)"`))
	case l.stray.Text != "":
		return r.Errorf(l.stray.At, "expected the arrow -> after the owner, not %s", words.Quote(l.stray.Text)).WithHint("%s", r.example(l.name.Text))
	}
	return r.checkSingle(l.name)
}

func (r *ownedReader) noOwner(i int, l vertexLine) error {
	line, before := r.content(i), r.content(i-1)
	switch hash := r.hashAfter(line); {
	case l.name.Unclosed():
		return r.unclosed(l.name)
	case strings.Contains(line.Text, "\x1b["):
		return r.Errorf(line.At, "this line has a terminal's colour codes").WithHint("save the file as plain text")
	case !l.hasArrow && hash >= 0:
		return r.Errorf(hash, "# starts a comment, which leaves this vertex without its owner").WithHint("put a name that holds # in quotes")
	case !l.hasArrow && i > r.root && withoutPadding(before) != before:
		return r.brokenList(line).WithHint("join the two lines")
	case l.name.Text == "":
		return r.Errorf(line.At, "this arrow starts at no vertex").WithHint("%s", r.example("a"))
	}
	return r.Errorf(l.name.At, "%s has no owner in round brackets", words.Quote(l.name.Text)).WithHint("%s", r.example("a"))
}

func (r *ownedReader) owner(l vertexLine) (graph.Player, error) {
	if isChance(l.owner) {
		if r.aim != graph.Reach && r.aim != graph.Safe {
			return 0, r.Errorf(l.owner.At, "chance goes only with the aims reach and safe, and line %d has %s:", r.Line(r.aimKey.At), keyword(r.aimKey)).
				WithHint("give this vertex to %s", words.Or(words.Clipped(r.owners.List)))
		}
		return graph.Chance, nil
	}
	p, err := r.player(r.owners, l.owner)
	if err == nil {
		return graph.Player(p), nil
	}
	switch name, _ := l.owner.LastWord(); {
	case l.owner.Text == "":
		return 0, r.Errorf(l.owner.At, "the owner is missing").WithHint("%s", r.example(l.name.Text))
	case r.aim.IsParity() && (r.owners.Has(name.Name()) || r.owners.Has(l.priority.Name())):
		return 0, r.Errorf(l.owner.At, "expected the owner, a comma and the priority").WithHint("%s", r.example(l.name.Text))
	}
	return 0, err
}

func (r *ownedReader) priority(l vertexLine) (uint64, error) {
	typed := l.priority
	switch {
	case !r.aim.IsParity():
		if typed.Text != "" {
			r.doubt(typed.At, "%s is left out: only the aim parity: has priorities", words.Quote(typed.Text))
		}
		return 0, nil
	case typed.Text == "":
		return 0, r.Errorf(l.owner.At+len(l.owner.Text), "%s has no priority, which every vertex of a parity game needs", words.Quote(l.name.Name())).
			WithHint("%s", r.example(l.name.Text))
	}
	priority, err := strconv.ParseUint(textwidth.Narrow.String(typed.Text), 10, 64)
	if err != nil {
		return 0, r.Errorf(typed.At, "%s is not a priority", words.Quote(typed.Text)).WithHint("write a whole number from 0 to 2^64-1, in digits only")
	}
	return priority, nil
}
