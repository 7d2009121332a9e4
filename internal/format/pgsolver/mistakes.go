package pgsolver

import (
	"bytes"
	"math"
	"strconv"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// These say why the scanner stopped.

const vertexHint = `a vertex is its id, priority, owner and successors, as in 0 3 1 2,5 "label";`

var fieldNames = [...]string{idField: "an id", priorityField: "a priority", ownerField: "an owner", successorField: "a successor"}

func (b *batch) badField(f field, at int) int {
	text, word := b.padded(), b.wordAt(at)
	number := words.Clip(string(word))
	switch {
	case f == successorField && (text[at] == ';' || text[at] == '"') && text[b.backOverSpace(at)-1] != ',':
		return b.fail(at, fault.New("this vertex has no successor").
			WithHint("write a dead end as a loop to itself, with a priority that its owner loses by: odd for 0, even for 1"))
	case !isNumber(word):
		return b.expected(at, fieldNames[f])
	case f == ownerField:
		return b.fail(at, fault.New("the owner is 0 or 1, not %s", number).WithHint(vertexHint))
	case f == priorityField:
		return b.fail(at, fault.Limit("the priority %s is past the limit of %d", number, uint64(math.MaxUint64)))
	}
	return b.fail(at, fault.Limit("the id %s is past the limit of %d", number, maxID).WithHint("number the vertices from 0"))
}

func (b *batch) badStatement(at int) int {
	word := string(b.wordAt(at))
	switch {
	case strings.EqualFold(word, "paritysol"):
		return b.fail(at, fault.New("this is the solution of a parity game, and not a game").
			WithHint("to check it against its game: zermelo check GAME.pg --proof SOLUTION.sol"))
	case strings.IndexAny(word, "#/%") == 0:
		return b.fail(at, fault.New("PGSolver's format has no comments").WithHint("a remark can be the label of a vertex, in quotes"))
	}
	return b.expected(at, fieldNames[idField])
}

// noSemicolon deals with a vertex that is followed by something else, at an offset.
func (b *batch) noSemicolon(at int) int {
	end := b.backOverSpace(at)
	endsLine := bytes.ContainsAny(b.text[end:at], "\r\n")
	switch {
	case at == len(b.text) && (endsLine || b.text[end-1] == '"'):
		// A cut could fall here only by luck, while one after a digit may have changed the number.
		b.unended, b.errAt = true, end
		return at
	case at == len(b.text):
		return b.expected(at, `";"`)
	case endsLine:
		return b.fail(end, fault.New(`expected ";" at the end of this vertex`))
	case b.text[end-1] == '"':
		return b.expected(at, `";" after the label`)
	}
	return b.expected(at, `"," or ";" after a successor`)
}

// unclosed blames the label that opens at an offset, and seems to run up to end.
func (b *batch) unclosed(open, end int) int {
	err := fault.New("this label has no closing quote")
	if bytes.Contains(b.text[open:end], []byte(`\"`)) {
		err = err.WithHint(`\" is a quote inside a label; to end one in a backslash, write \\"`)
	}
	return b.fail(open, err)
}

func (b *batch) expected(at int, what string) int {
	if at == len(b.text) {
		b.ranOut = true
		return b.fail(b.backOverSpace(at), fault.New("expected %s, but the file ends", what).WithHint("is it cut short?"))
	}
	found := b.wordAt(at)
	if len(found) == 0 {
		found = b.text[at : at+1]
	}
	return b.fail(at, fault.New("expected %s, found %s", what, strconv.Quote(words.Clip(string(found)))).WithHint(vertexHint))
}

// backOverSpace returns the offset after the last thing before at.
func (b *batch) backOverSpace(at int) int { return len(bytes.TrimRight(b.text[:at], spaces)) }
