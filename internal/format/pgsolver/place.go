package pgsolver

import (
	"bytes"
	"unicode/utf8"
)

// place is a line and a column, both from 0. It is also the way from one place to another.
type place struct{ line, column int }

func (p place) plus(way place) place {
	if way.line == 0 {
		return place{p.line, p.column + way.column}
	}
	return place{p.line + way.line, way.column}
}

func (p place) after(text []byte) place { return p.plus(extentOf(text)) }

// extentOf returns the way from the start of text to its end. Lines end in LF, CRLF or CR.
func extentOf(text []byte) place {
	start := len(text)
	for start > 0 && text[start-1] != '\n' && text[start-1] != '\r' {
		start--
	}
	way := place{column: utf8.RuneCount(text[start:])}
	if lines := text[:start]; start > 0 {
		way.line = bytes.Count(lines, []byte("\n"))
		if returns := bytes.Count(lines, []byte("\r")); returns > 0 {
			way.line += returns - bytes.Count(lines, []byte("\r\n"))
		}
	}
	return way
}
