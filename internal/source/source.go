// Package source is what every reader starts from: a file's decoded text,
// errors located in it, and numbers and quotes as people type them.
package source

import (
	"bytes"
	"context"
	"io"
	"strings"
	"unicode/utf8"
	"unsafe"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/files"
)

// Text is a file's name and its content in UTF-8. A place in it is a byte
// offset; lines and columns are worked out only for an error.
type Text struct {
	Name string
	Body string

	guessed bool // whether it is taken as Windows-1252 for want of any sign
}

// Notes is what a reader has to say about a file that it could read.
type Notes struct {
	// Doubts are the places that look like slips, each with its line.
	Doubts []string
	// Changes are the ways in which the game differs from the file.
	Changes []string
}

// Read decompresses and decodes r.
func Read(ctx context.Context, name string, r io.Reader) (Text, error) {
	data, err := files.Read(ctx, name, r)
	if err != nil {
		return Text{}, err
	}
	return Decode(name, data)
}

// Decode reads data as UTF-16 if a byte-order mark says so, as UTF-8 if it is
// that, and otherwise as Windows-1252. The caller gives up data.
func Decode(name string, data []byte) (_ Text, err error) {
	guessed := false
	if !utf8.Valid(data) {
		guessed = !bytes.HasPrefix(data, []byte("\xff\xfe")) && !bytes.HasPrefix(data, []byte("\xfe\xff")) && !bytes.HasPrefix(data, []byte("\ufeff"))
		if data, _, err = transform.Bytes(unicode.BOMOverride(charmap.Windows1252.NewDecoder()), data); err != nil {
			return Text{}, fault.From(err).In(name)
		}
		if len(data) > files.MaxSize {
			return Text{}, files.TooLarge("the decoded file").In(name)
		}
	}
	body := unsafe.String(unsafe.SliceData(data), len(data))
	const byteOrderMark, dosEndOfFile = "\ufeff", "\x1a"
	text := Text{name, strings.TrimSuffix(strings.TrimLeft(body, byteOrderMark), dosEndOfFile), guessed}

	const sniffed = 16
	if at := strings.IndexByte(text.Body[:min(len(text.Body), sniffed)], 0); at >= 0 {
		return Text{}, text.Errorf(at, "this is not a text file, or it is UTF-16 without a byte-order mark").
			WithHint("save it as plain text in UTF-8")
	}
	return text, nil
}

// Errorf returns an error at an offset.
func (t Text) Errorf(at int, format string, args ...any) *fault.Error {
	return t.Locate(at, fault.New(format, args...))
}

// Locate places err at an offset.
func (t Text) Locate(at int, err error) *fault.Error {
	e := fault.From(err).In(t.Name)
	before := t.Body[:min(at, len(t.Body))]
	e.Line = t.Line(len(before))
	e.Column = 1 + utf8.RuneCountInString(before[strings.LastIndexAny(before, "\r\n")+1:])
	return e
}

// Line returns the line of an offset, from 1. Lines end in LF, CRLF or CR.
func (t Text) Line(at int) int {
	before := t.Body[:at]
	return 1 + strings.Count(before, "\n") + strings.Count(before, "\r") - strings.Count(before, "\r\n")
}

// End returns the offset after the last character that is not white space.
func (t Text) End() int { return len(strings.TrimRightFunc(t.Body, IsSpace)) }
