package notation

import (
	"context"
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/column"
	"github.com/zermelo-solver/zermelo/internal/parallel"
	"github.com/zermelo-solver/zermelo/internal/source"
)

const chunkSize = 128 << 10

var (
	commentMark = source.NewMarks("#")
	colonMark   = source.NewMarks(":")
	wideColon   = source.NewMarks("：")
)

// line is a line with content, as offsets: its indentation runs from begin to
// start, and its content from there to stop, before any comment.
type line struct{ begin, start, stop int32 }

// outline is a file cut into its lines.
type outline struct {
	source.Text
	lines column.Of[line]
	// lastComment is the offset of the last # comment, or -1.
	lastComment int
	doubts      doubts
}

func (o *outline) content(i int) source.Piece {
	l := o.lines.At(i)
	return source.Piece{Text: o.Body[l.start:l.stop], At: int(l.start)}
}

func (o *outline) indentation(i int) string {
	l := o.lines.At(i)
	return o.Body[l.begin:l.start]
}

// cutColon splits a line at its colon. A full-width one serves if there is no other.
func cutColon(p source.Piece) (before, after source.Piece, found bool) {
	if before, after, found = p.Cut(colonMark); !found {
		return p.Cut(wideColon)
	}
	return before, after, true
}

func isLineEnd(c byte) bool { return c == '\n' || c == '\r' }

// cutLines finds the lines on every core: each chunk takes those that begin in it.
func cutLines(ctx context.Context, text source.Text, chunkSize int) (*outline, error) {
	type batch struct {
		lines       []line
		lastComment int
	}
	o, body := &outline{Text: text, lastComment: -1}, text.Body
	err := parallel.Ordered(ctx, 1+len(body)/chunkSize,
		func(i int, b *batch) {
			b.lines, b.lastComment = b.lines[:0], -1
			begin, limit := i*chunkSize, min((i+1)*chunkSize, len(body))
			for begin > 0 && begin < limit && !isLineEnd(body[begin-1]) {
				begin++
			}
			for begin < limit {
				end := begin
				for end < len(body) && !isLineEnd(body[end]) {
					end++
				}
				content := source.Piece{Text: body[begin:end], At: begin}.Trim()
				if hash, _ := content.Index(commentMark); hash >= 0 {
					b.lastComment = content.At + hash
					content = content.Before(hash)
				}
				if content.Text != "" {
					b.lines = append(b.lines, line{int32(begin), int32(content.At), int32(content.At + len(content.Text))})
				}
				begin = end + 1
			}
		},
		func(_ int, b *batch) error {
			o.lastComment = max(o.lastComment, b.lastComment)
			for _, l := range b.lines {
				o.lines.Append(l)
			}
			return nil
		})
	return o, err
}

// commentBefore returns the whole-line comments before an offset, without their #.
func (o *outline) commentBefore(offset int) string {
	var lines []string
	for l := range strings.FieldsFuncSeq(o.Body[:offset], func(r rune) bool { return r == '\n' || r == '\r' }) {
		if comment, ok := strings.CutPrefix(strings.TrimFunc(l, source.IsSpace), "#"); ok {
			lines = append(lines, strings.TrimPrefix(comment, " "))
		}
	}
	return strings.Join(lines, "\n")
}

// commentAfter returns the comment that ends a line, without its #, and the offset of the line's end.
func (o *outline) commentAfter(content source.Piece) (comment string, end int) {
	start := content.At + len(content.Text)
	for end = start; end < len(o.Body) && !isLineEnd(o.Body[end]); {
		end++
	}
	_, comment, _ = strings.Cut(o.Body[start:end], "#")
	return strings.TrimFunc(comment, source.IsSpace), end
}

// tabWidths returns the widths that a tab may have had in the writer's editor.
// It matters only if the lines from root on mix tabs with spaces.
func (o *outline) tabWidths(root int) []int {
	if !strings.Contains(o.Body, "\t") {
		return []int{1}
	}
	var tabs, spaces bool
	for i := root; i < o.lines.Len(); i++ {
		indentation := o.indentation(i)
		n := strings.Count(indentation, "\t")
		tabs, spaces = tabs || n > 0, spaces || n < len(indentation)
	}
	if tabs && spaces {
		return []int{4, 8, 2}
	}
	return []int{1}
}

func width(indentation string, tab int) (columns int) {
	const ideographicSpace, spaces = '\u3000', "                                "
	if strings.HasPrefix(spaces, indentation) {
		return len(indentation)
	}
	for _, r := range indentation {
		switch r {
		case '\t':
			columns += tab - columns%tab
		case ideographicSpace:
			columns += 2
		case '\u200b', '\ufeff':
		default:
			columns++
		}
	}
	return columns
}

// nest returns for each line from root on the index after the lines under it.
func (o *outline) nest(root, tab int) ([]int32, error) {
	type level struct{ line, indent int }
	ends := slices.Repeat([]int32{int32(o.lines.Len())}, o.lines.Len())
	open := []level{{root, width(o.indentation(root), tab)}}
	for i := root + 1; i < o.lines.Len(); i++ {
		indent := width(o.indentation(i), tab)
		closed := level{indent: indent}
		for ; len(open) > 0 && open[len(open)-1].indent >= indent; open = open[:len(open)-1] {
			closed = open[len(open)-1]
			ends[closed.line] = int32(i)
		}
		if len(open) == 0 {
			return nil, o.secondRoot(root, i)
		}
		if closed.indent != indent {
			return nil, o.Errorf(o.content(i).At, "this line's indentation matches no line above it").
				WithHint("line it up with line %d if they are moves at the same node", o.Line(o.content(closed.line).At))
		}
		open = append(open, level{i, indent})
	}
	return ends, nil
}

func (o *outline) secondRoot(root, i int) error {
	content := o.content(i)
	if key, _, found := cutColon(content); found && isHeaderKey(key) {
		return o.Errorf(content.At, "header lines come before the tree").
			WithHint("move this line above line %d", o.Line(o.content(root).At))
	}
	if err := o.strayLine(root); err != nil {
		return err
	}
	return o.Errorf(content.At, "this line is not indented under the first mover, on line %d", o.Line(o.content(root).At)).
		WithHint("a tree has one root, and each move is indented under the player who makes it")
}
