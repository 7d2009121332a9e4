package texttable

import (
	"bufio"
	"fmt"
	"html"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/zermelo-solver/zermelo/internal/format/grid"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/table"
)

// markup is the characters that Markdown, or a common extension of it, acts on.
const markup = "\\`*_[]<>|&$#~\""

func (c *cutter) cutAtBars(line source.Piece) {
	line = line.Trim()
	start := 0
	if strings.HasPrefix(line.Text, "|") {
		start = 1
	}
	for i := start; i < len(line.Text); i++ {
		switch line.Text[i] {
		case '\\':
			i++
		case '|':
			c.addMarkdown(source.Piece{Text: line.Text[start:i], At: line.At + start}.Trim())
			start = i + 1
		}
	}
	c.addMarkdown(source.Piece{Text: cutComment(line.Text[start:]), At: line.At + start}.Trim())
}

func (c *cutter) addMarkdown(cell source.Piece) {
	if cell.Quoted() {
		c.add(cell.Name(), cell.At, grid.Name)
		return
	}
	c.bare = append(c.bare, cell.Text)
	text := plainText(cell.Text)
	c.add(text, cell.At, grid.Plain)
	if text != "" {
		c.cells[len(c.cells)-1].Bold = strings.HasPrefix(cell.Text, "**") || strings.HasPrefix(cell.Text, "__") || strings.HasPrefix(cell.Text, "<b>")
	}
}

var emphasis = strings.NewReplacer("**", "", "__", "", "`", "", "<u>", "", "</u>", "", "<b>", "", "</b>", "", "<br>", " ", "<br/>", " ")

// plainText returns the text that a cell of Markdown shows.
func plainText(cell string) string {
	cell = source.Straighten(cell)
	if !strings.ContainsAny(cell, markup) {
		return words.Squeeze(cell, source.IsSpace)
	}
	if last := len(cell) - 1; last > 1 && strings.ContainsAny(cell[:1], "*_$") && strings.IndexByte(cell[1:], cell[0]) == last-1 {
		cell = cell[1:last] // italics, or mathematics
	}
	var b strings.Builder
	for cell != "" {
		text, rest, escape := strings.Cut(cell, `\`)
		b.WriteString(html.UnescapeString(emphasis.Replace(text)))
		switch {
		case rest != "" && strings.ContainsAny(rest[:1], markup+"!().+-{}"):
			b.WriteByte(rest[0])
			rest = rest[1:]
		case escape:
			b.WriteByte('\\')
		}
		cell = rest
	}
	return words.Squeeze(b.String(), source.IsSpace)
}

// markdownHeading takes the title from what the notation sees as a comment.
func markdownHeading(h grid.Heading) grid.Heading {
	title, rest, _ := strings.Cut(h.Comment, "\n")
	return grid.Heading{Title: plainText(strings.TrimLeft(title, "#")), Comment: rest}
}

// WriteMarkdown writes a table of two players, and returns a warning for each
// thing that the file does not hold.
func WriteMarkdown(out io.Writer, t *table.Table) (warnings []string, err error) {
	l, err := grid.NewLayout(t, "md")
	if err != nil {
		return nil, err
	}
	l.DropComment()
	w := bufio.NewWriter(out) // it keeps its first error for Flush
	if l.Title != "" {
		fmt.Fprintf(w, "# %s\n\n", escapeMarkdown(l.Title))
	}
	fmt.Fprintf(w, "| %s |", escapeMarkdown(l.Corner()))
	for _, name := range l.Columns {
		fmt.Fprintf(w, " %s |", escapeMarkdown(name))
	}
	fmt.Fprintf(w, "\n| --- |%s\n", strings.Repeat(" :---: |", len(l.Columns)))
	for i, name := range l.Rows {
		fmt.Fprintf(w, "| %s |", escapeMarkdown(name))
		for j := range l.Columns {
			fmt.Fprintf(w, " %s |", l.Pair(i, j))
		}
		fmt.Fprintln(w)
	}
	return l.Warnings, w.Flush()
}

func escapeMarkdown(name string) string {
	var b strings.Builder
	evenedOut := source.Straighten(name) != name // when read, unless spelt as entities
	for _, r := range name {
		switch {
		case strings.ContainsRune(markup, r):
			b.WriteByte('\\')
			b.WriteRune(r)
		case evenedOut && r >= utf8.RuneSelf:
			fmt.Fprintf(&b, "&#%d;", r)
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}
