package pgsolver

import (
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/zermelo-solver/zermelo/internal/files"
)

// padding is the zero bytes after a chunk's text. They stop every loop of the scanner,
// and let it load a word at any offset.
const padding = 8

// chunk is a run of whole statements, or else the end of what could be read.
type chunk struct {
	text     []byte
	share    float64 // of the file that has been read, or 0 if that is not known
	overlong bool    // whether it is only the start of a statement past the limit
	failure  error   // what kept the rest from being read
}

func (c *chunk) padded() []byte { return c.text[:len(c.text)+padding] }

// cutter cuts a stream after semicolons. It follows the labels from the start of the
// file, so it knows which semicolons are inside one.
type cutter struct {
	stream  *files.Stream
	decoded io.Reader
	sizes   sizes
	rest    []byte // read, but past the last cut
	total   int64
}

func newCutter(stream *files.Stream, s sizes) *cutter {
	return &cutter{stream: stream, decoded: decoded(stream, stream.Head()), sizes: s}
}

// decoded obeys and removes a byte-order mark, if r starts with one.
func decoded(r io.Reader, head []byte) io.Reader {
	for _, mark := range []string{"\ufeff", "\xff\xfe", "\xfe\xff"} {
		if bytes.HasPrefix(head, []byte(mark)) {
			return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
		}
	}
	return r
}

// next overwrites ch, and reports whether another chunk follows.
func (c *cutter) next(ch *chunk) (more bool) {
	text, end, err := c.read(ch.text)
	*ch = chunk{share: c.stream.Share()}
	switch {
	case c.total+int64(len(text)) > c.sizes.file:
		ch.failure = files.LargerThan("the input", c.sizes.file).In(c.stream.Name())
	case errors.Is(err, io.EOF):
		end, ch.share = len(text), 1
	case err != nil:
		// A decompressor may make up text before it finds the damage.
		end, ch.failure = 0, err
	case end == 0:
		end, ch.overlong = len(text), true
	default:
		more = true
	}
	c.rest, c.total = append(c.rest[:0], text[end:]...), c.total+int64(end)
	ch.text = text[:end]
	clear(ch.padded()[end:])
	return more
}

// read puts the rest in buffer, and reads on until a statement ends or is too long.
func (c *cutter) read(buffer []byte) (text []byte, end int, err error) {
	text = c.rest
	for size := c.sizes.chunk; ; size *= 2 {
		if size <= len(text) {
			continue
		}
		if cap(buffer) < size+padding {
			buffer = make([]byte, size+padding)
		}
		text, err = files.Fill(c.decoded, append(buffer[:0:size], text...))
		end = lastEnd(text)
		if err != nil || end > 0 || int64(size) >= c.sizes.statement {
			return buffer[:len(text)], end, err
		}
	}
}

// lastEnd returns the offset after the last semicolon outside a label, or 0.
func lastEnd(text []byte) (end int) {
	for at := 0; at >= 0; {
		outside, _, opens := bytes.Cut(text[at:], []byte{'"'})
		if i := bytes.LastIndexByte(outside, ';'); i >= 0 {
			end = at + i + 1
		}
		if !opens {
			break
		}
		at = labelEnd(text, at+len(outside))
	}
	return end
}
