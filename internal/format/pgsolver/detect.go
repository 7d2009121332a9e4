package pgsolver

import (
	"bytes"
	"io"
)

// Detect reports whether a file that starts with head is meant as a game in this format,
// or as a solution, which [Read] refuses by name. The file may have mistakes.
func Detect(head []byte) bool {
	text, _ := io.ReadAll(decoded(bytes.NewReader(head), head)) // which cannot fail
	return startsWithHeader(text) || isMostlyVertices(text)
}

func startsWithHeader(text []byte) bool {
	first := bytes.TrimLeft(text, spaces)
	if end := bytes.IndexAny(first, ";\r\n"); end >= 0 {
		first = first[:end]
	}
	fields := bytes.Fields(first)
	return len(fields) == 2 && (string(fields[0]) == "parity" || string(fields[0]) == "paritysol") &&
		isNumber(bytes.TrimPrefix(fields[1], []byte("-")))
}

// isMostlyVertices lets the statements vote. The semicolon is what tells a vertex from
// a row of four numbers, and the spaces from a row of a CSV file.
func isMostlyVertices(text []byte) bool {
	b := batch{chunk: chunk{text: append(text, make([]byte, padding)...)[:len(text)]}}
	const moreThanPayoffs = 16 // successors, which may run past the head too
	good, bad := 0, 0
	for at := 0; at < len(text); {
		vertices, successors := len(b.vertices), len(b.successors)
		b.ranOut = false
		next := b.statement(at)
		switch {
		case next != stop:
			if !b.unended {
				good += len(b.vertices) - vertices
			}
			at = next
			continue
		case len(b.successors) > successors && b.padded()[b.errAt] == '"':
			good++ // but for its label, which may run past the head
		case len(b.successors) > successors+moreThanPayoffs:
			good++
		case !b.ranOut:
			bad++
		}
		length := bytes.IndexByte(text[b.errAt:], ';')
		if length < 0 {
			break
		}
		at = b.errAt + length + 1
	}
	return good > 0 && good >= bad
}
