package xlsx

import (
	"context"
	"strings"
)

// style is how a cell shows its number.
type style uint8

const (
	general style = iota
	date
	fraction
	other
)

func (b *book) readStyles(ctx context.Context, part string) error {
	custom, inCells := map[int]style{}, false
	return b.walk(ctx, part, visitor{
		start: func(e element) {
			id := e.number("numFmtId")
			switch name := e.Name.Local; {
			case name == "numFmt":
				custom[id] = styleOfCode(e.attribute("formatCode"))
			case name == "cellXfs":
				inCells = true
			case name == "xf" && inCells:
				s, ok := custom[id]
				if !ok {
					s = builtInStyle(id)
				}
				b.styles = append(b.styles, s)
			}
		},
		end: func(name string, _ []byte) error {
			inCells = inCells && name != "cellXfs"
			return nil
		},
	})
}

func builtInStyle(id int) style {
	switch {
	case id <= 0:
		return general
	case id == 12 || id == 13:
		return fraction
	case 14 <= id && id <= 22, 27 <= id && id <= 36, 45 <= id && id <= 47, 50 <= id && id <= 58, 71 <= id && id <= 81:
		return date
	}
	return other
}

// styleOfCode reads a format such as d-mmm or # ?/?, past its quoted text, its
// colours and its padding.
func styleOfCode(code string) style {
	code = strings.ToLower(code)
	if code == "general" {
		return general
	}
	var until byte // the end of the text being skipped
	for i := 0; i < len(code); i++ {
		switch c := code[i]; {
		case until != 0 && c != until:
		case until != 0:
			until = 0
		case c == '"':
			until = '"'
		case c == '[':
			until = ']'
		case strings.IndexByte(`\_*`, c) >= 0:
			i++
		case strings.IndexByte("dmyhs", c) >= 0:
			return date
		case c == '/':
			return fraction
		}
	}
	return other
}
