package pgsolver

import (
	"bytes"
	"math"
	"slices"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/fault"
)

// batch is a chunk and what it says, up to its first mistake.
type batch struct {
	chunk
	extent place

	directives []directive
	vertices   []vertex
	successors []graph.Vertex
	labels     []label
	labelText  []byte

	tracing bool
	marks   []int32 // the offset of every id and successor, if tracing
	steps   []byte  // the same, as a part of the trail

	err     *fault.Error
	unended bool // whether the last vertex lacks its semicolon, but looks whole
	errAt   int  // the offset of either
	ranOut  bool // whether the mistake is only that the text ends
}

// vertex has no more than four fields, so that the compiler keeps it in registers.
type vertex struct {
	priority uint64
	id       graph.Vertex
	end      int32 // of its successors, which start where the last one's end
	owner    graph.Player
}

// label is the label of a vertex of the batch, and where it ends in the text of them all.
type label struct{ vertex, end int }

// directive is a header or a start.
type directive struct {
	isStart  bool
	value    uint64
	at       int
	vertices int // before it in the batch
}

// field is a number's role in a vertex, in the order in which they come.
type field uint8

const (
	idField field = iota
	priorityField
	ownerField
	successorField
)

const maxID = math.MaxInt32

var largest = [...]uint64{idField: maxID, priorityField: math.MaxUint64, ownerField: 1, successorField: maxID}

// stop is the offset that the scanning methods return after a mistake.
const stop = math.MaxInt

func (b *batch) fail(at int, err *fault.Error) int {
	b.err, b.errAt = err, at
	return stop
}

func (b *batch) scan(tracing bool) {
	// Room for the densest text spares the garbage of growing by steps.
	size := min(len(b.text), standard.chunk)
	*b = batch{
		chunk: b.chunk, tracing: tracing, extent: extentOf(b.text),
		vertices:   withRoom(b.vertices, size/len("0 0 0 0;")),
		successors: withRoom(b.successors, size/len("0,")),
		labels:     b.labels[:0], labelText: b.labelText[:0], marks: b.marks[:0], steps: b.steps[:0],
	}
	for at := 0; at < len(b.text); {
		at = b.statement(at)
	}
	if tracing && b.err == nil {
		b.trace()
	}
}

// withRoom empties s. A new one has an eighth to spare, since chunks differ a little.
func withRoom[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, 0, n+n/8)
	}
	return s[:0]
}

// statement scans the next statement, and returns the offset after it.
func (b *batch) statement(at int) int {
	text := b.padded()
	at = skipSpace(text, at)
	switch {
	case isDigit(text[at]):
		return b.vertex(at)
	case text[at] == ';' || at == len(b.text):
		return at + 1
	}
	return b.directive(at)
}

// vertex is the hot loop.
func (b *batch) vertex(at int) int {
	text := b.padded()
	b.mark(at)
	var fields [successorField]uint64
	for f := range successorField {
		// Most priorities and all owners are one digit. A branch that says so lets
		// the processor go on to the next field before it has counted the digits.
		x, end := uint64(text[at]-'0'), at+1
		if x > 9 || text[end] != ' ' {
			x, end = number(text, at)
		}
		if end == at || x > largest[f] {
			return b.badField(f, at)
		}
		fields[f], at = x, skipSpace(text, end)
	}
	for {
		x, end := number(text, at)
		if end == at || x > maxID {
			return b.badField(successorField, at)
		}
		b.mark(at)
		b.successors = append(b.successors, graph.Vertex(x))
		at = skipSpace(text, end)
		if text[at] != ',' {
			break
		}
		at = skipSpace(text, at+1)
	}
	if text[at] != ';' {
		at = b.ending(at)
	} else {
		at++
	}
	b.vertices = append(b.vertices, vertex{
		id: graph.Vertex(fields[idField]), priority: fields[priorityField], owner: graph.Player(fields[ownerField]), end: int32(len(b.successors)),
	})
	return at
}

func (b *batch) mark(at int) {
	if b.tracing {
		b.marks = append(b.marks, int32(at))
	}
}

// ending scans what follows the successors of a vertex, if that is more than a semicolon.
func (b *batch) ending(at int) int {
	text, open := b.padded(), at
	if text[open] != '"' {
		return b.noSemicolon(at)
	}
	end := labelEnd(b.text, open)
	if end < 0 {
		b.ranOut = true
		return b.unclosed(open, len(b.text))
	}
	b.labelText = appendUnquoted(b.labelText, text[open+1:end-1])
	b.labels = append(b.labels, label{len(b.vertices), len(b.labelText)})
	at = skipSpace(text, end)
	switch {
	case text[at] == ';':
		return at + 1
	case at < len(b.text) && bytes.ContainsAny(text[open:end], "\r\n"):
		return b.unclosed(open, end) // what seemed to close it opens the next
	}
	return b.noSemicolon(at)
}

var keywords = [...]string{"parity", "start"}

func (b *batch) directive(at int) int {
	text, word := b.padded(), b.wordAt(at)
	keyword := slices.IndexFunc(keywords[:], func(k string) bool { return bytes.EqualFold(word, []byte(k)) })
	if keyword < 0 {
		return b.badStatement(at)
	}
	d := directive{isStart: keywords[keyword] == "start", at: skipSpace(text, at+len(word)), vertices: len(b.vertices)}
	digits := b.wordAt(d.at)
	if !isNumber(digits) {
		return b.expected(d.at, "a number after "+keywords[keyword])
	}
	// A header past 64 bits is cut off, and overstates just as well.
	d.value, _ = moreDigits(0, text, d.at)
	if d.isStart && d.value > maxID {
		return b.badField(idField, d.at)
	}
	at = skipSpace(text, d.at+len(digits))
	if text[at] != ';' {
		return b.fail(d.at+len(digits), fault.New(`expected ";" after %s and its number`, keywords[keyword]))
	}
	b.directives = append(b.directives, d)
	return at + 1
}

// wordAt returns the text from an offset to the next space or punctuation.
func (b *batch) wordAt(at int) []byte {
	text, end := b.padded(), at
	for !endsWord[text[end]] {
		end++
	}
	return text[at:end]
}

func isNumber(word []byte) bool {
	return len(word) > 0 && !slices.ContainsFunc(word, func(c byte) bool { return !isDigit(c) })
}
