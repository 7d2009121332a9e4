package expression

import (
	"strings"
	"unicode/utf8"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
)

// compact reads a number, arrows and a star, of which any two may be missing,
// or a number and a tiny: 73/16v9*8, 1Tiny(2).
func (p *parser) compact() *Node {
	at := p.peek(0).at
	var parts []*Node
	if p.accept("-") {
		parts = append(parts, p.node(Negation, at, p.number()))
	} else if p.peek(0).kind == number {
		parts = append(parts, p.number())
	}
	if len(parts) > 0 && p.infinitesimalAt(0) {
		p.refuseLooseOption()
	}
	switch {
	case p.tinyAt(0):
		parts = append(parts, p.call())
	case p.peek(0).kind == arrows:
		parts = append(parts, p.arrows())
		if p.starIsGame(afterArrows) {
			parts = append(parts, p.star())
		}
	case len(parts) == 0 || p.starIsGame(afterNumber):
		parts = append(parts, p.star())
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return p.node(Compact, at, parts...)
}

func (p *parser) tinyAt(ahead int) bool {
	t := p.peek(ahead)
	return t.kind == name && (t.text == "Tiny" || t.text == "Miny") && p.peek(ahead+1).is("(")
}

// infinitesimalAt reports whether arrows or a tiny start at a token.
func (p *parser) infinitesimalAt(ahead int) bool {
	return p.peek(ahead).kind == arrows || p.tinyAt(ahead)
}

func (p *parser) number() *Node {
	t := p.next()
	return p.numberOf(t, t.text)
}

func (p *parser) numberOf(t token, text string) *Node {
	x, err := mixedNumber(text)
	if err != nil {
		return p.fail(t.at, err)
	}
	return &Node{Op: Number, At: t.at, End: t.end, Number: x}
}

// mixedNumber reads what source.Number does, and also 1½.
func mixedNumber(text string) (rat.Rat, error) {
	_, size := utf8.DecodeLastRuneInString(text)
	pieces := []string{text}
	if size > 1 && size < len(text) {
		pieces = []string{strings.TrimSpace(text[:len(text)-size]), text[len(text)-size:]}
	}
	var sum rat.Rat
	for _, piece := range pieces {
		x, err := source.Number(piece)
		if err != nil {
			e := fault.From(err)
			e.Hint = "" // it offers numbers that are not games
			return x, e
		}
		sum = sum.Add(x)
	}
	return sum, nil
}

// count reads the number, name or parentheses that stand straight after an
// arrow or a star, and is 1 without them.
func (p *parser) count() *Node {
	switch t := p.peek(0); {
	case t.spaced:
	case t.kind == number:
		return p.number()
	case t.kind == name, t.is("("):
		return p.operand()
	}
	return &Node{Op: Number, At: p.last.at, End: p.last.end, Number: rat.Int(1)}
}

func (p *parser) arrows() *Node {
	t := p.next()
	length := utf8.RuneCountInString(t.text)
	var x *Node
	switch power := p.peek(0); {
	case length > 1 && !power.spaced && (power.kind == number || power.kind == exponent):
		return p.fail(t.at, fault.New("only a single arrow takes a number, and this is %s", words.Count(length, "arrow")).
			WithHint("^3 is ^^^, and 2 * ^<3> is twice the third power of ^"))
	case length > 1:
		x = p.node(Ups, t.at, &Node{Op: Number, At: t.at, End: t.end, Number: rat.Int(int64(length))})
	case power.kind != exponent:
		x = p.node(Ups, t.at, p.count())
	case power.text[0] == '[':
		x = p.node(UpSum, t.at, p.numberOf(p.next(), power.digits()))
	default:
		x = p.node(UpPower, t.at, p.numberOf(p.next(), power.digits()))
	}
	if t.text[0] != '^' {
		return p.node(Negation, t.at, x)
	}
	return x
}

func (p *parser) star() *Node {
	at := p.next().at
	return p.node(Star, at, p.count())
}
