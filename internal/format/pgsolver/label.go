package pgsolver

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// labelEnd returns the offset after the label that opens at an offset, or -1 if it is
// not closed. A quote after an odd number of backslashes does not close it.
func labelEnd(text []byte, open int) int {
	for at := open + 1; ; {
		length := bytes.IndexByte(text[at:], '"')
		if length < 0 {
			return -1
		}
		quote, backslashes := at+length, 0
		for text[quote-1-backslashes] == '\\' {
			backslashes++
		}
		at = quote + 1
		if backslashes%2 == 0 {
			return at
		}
	}
}

// appendUnquoted appends what stands between the quotes of a label, in UTF-8. Any
// backslash but those of \" and \\ is itself, since formulas are full of /\ and \/.
func appendUnquoted(dst, label []byte) []byte {
	isUTF8 := utf8.Valid(label)
	if isUTF8 && bytes.IndexByte(label, '\\') < 0 {
		return append(dst, label...)
	}
	for i := 0; i < len(label); i++ {
		if label[i] == '\\' && i+1 < len(label) && (label[i+1] == '"' || label[i+1] == '\\') {
			i++
		}
		if isUTF8 {
			dst = append(dst, label[i])
		} else {
			dst = utf8.AppendRune(dst, charmap.Windows1252.DecodeByte(label[i]))
		}
	}
	return dst
}

// appendQuoted appends a label in quotes. PGSolver and Oink know no \", so a quote in it
// becomes an apostrophe, and a backslash is doubled only where it would be misread.
func appendQuoted(dst []byte, label string) []byte {
	dst = append(dst, '"')
	for i := range len(label) {
		switch c := label[i]; {
		case c == '"':
			dst = append(dst, '\'')
		case c == '\\' && (i+1 == len(label) || label[i+1] == '\\'):
			dst = append(dst, c, c)
		default:
			dst = append(dst, c)
		}
	}
	return append(dst, '"')
}
