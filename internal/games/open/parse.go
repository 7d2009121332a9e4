package open

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// expression is a bits, a sequence, a choice or a repeat.
type expression interface {
	// emit adds instructions that match the expression and go on to next, and returns their entry.
	emit(p *program, next int32) int32
}

type (
	bits     [2]bool // matches one bit, if it is in the set
	sequence []expression
	choice   []expression
	repeat   struct {
		body        expression
		least, most int
	}
)

const (
	unbounded = -1
	// maxDepth bounds the brackets inside each other, and so the recursion.
	maxDepth = 200

	digits   = "0123456789"
	unions   = "|∪"
	stars    = "*∗"
	repeats  = stars + "+?{"
	notation = "an expression is made of 0, 1, . for either, | for or, brackets, and the repeats *, +, ?, {3} and {2,5}"
)

var symbols = map[rune]expression{
	'0': bits{true, false}, '1': bits{false, true},
	'.': bits{true, true}, 'Σ': bits{true, true},
	'∅': bits{}, 'ε': sequence{}, 'ϵ': sequence{}, 'λ': sequence{},
}

// parser is our own because regexp/syntax gives no places, and would read in silence
// what a textbook means otherwise: 0+1 and {0,1}.
type parser struct {
	text  source.Text
	rest  source.Piece
	depth int
}

func parse(text source.Text, piece source.Piece) (expression, error) {
	p := &parser{text: text, rest: piece}
	e, err := p.choice()
	if err == nil && p.more() {
		err = text.Errorf(p.rest.At, "this ) closes nothing")
	}
	return e, err
}

// more skips spaces, and reports whether anything is left.
func (p *parser) more() bool {
	p.rest = p.rest.From(len(p.rest.Text) - len(strings.TrimLeftFunc(p.rest.Text, source.IsSpace)))
	return p.rest.Text != ""
}

// sees reports whether one of the characters is next.
func (p *parser) sees(characters string) bool {
	if !p.more() {
		return false
	}
	r, _ := utf8.DecodeRuneInString(p.rest.Text)
	return strings.ContainsRune(characters, r)
}

func (p *parser) take(characters string) bool {
	found := p.sees(characters)
	if found {
		p.next()
	}
	return found
}

func (p *parser) next() rune {
	r, size := utf8.DecodeRuneInString(p.rest.Text)
	p.rest = p.rest.From(size)
	return r
}

func (p *parser) seesOperand() bool { return p.more() && !p.sees(unions+")") }

func (p *parser) choice() (expression, error) {
	var options choice
	for {
		var option sequence
		for p.seesOperand() {
			e, err := p.repeat()
			if err != nil {
				return nil, err
			}
			option = append(option, e)
		}
		if option == nil && (options != nil || p.sees(unions)) {
			return nil, p.text.Errorf(p.rest.At, "one side of a | is empty").WithHint("for the empty word, write ε or ()")
		}
		options = append(options, option)
		if !p.take(unions) {
			return options, nil
		}
	}
}

func (p *parser) repeat() (expression, error) {
	body, err := p.atom()
	if err != nil || !p.sees(repeats) {
		return body, err
	}
	r, at := repeat{body, 0, unbounded}, p.rest.At
	switch p.next() {
	case '?':
		r.most = 1
	case '+':
		r.least = 1
		if p.seesOperand() && !p.sees(repeats) {
			return nil, p.text.Errorf(at, `this + could mean "or", as in a textbook, or "once or more", as in a program`).
				WithHint("write 0|1 for the first, and (0+)1 for the second")
		}
	case '{':
		if r.least, r.most, err = p.counts(at); err != nil {
			return nil, err
		}
	}
	if p.sees(repeats) { // programs differ on what +? and the like mean
		return nil, p.text.Errorf(p.rest.At, "one repeat follows another").WithHint("put brackets round the first, as in (0+)?")
	}
	return r, nil
}

// counts reads the rest of {3}, {2,5} or {2,}, whose brace is at an offset.
func (p *parser) counts(at int) (least, most int, err error) {
	least = p.number()
	most = least
	if p.take(",") {
		most = p.number()
	}
	switch {
	case least == unbounded || !p.take("}"):
		err = p.text.Errorf(at, "a count is written {3}, {2,5} or {2,}")
	case least == 0 && most == 1:
		err = p.text.Errorf(at, `{0,1} could mean "either bit", as in a textbook, or "at most once", as in a program`).
			WithHint("write (0|1) for the first, and ? for the second")
	case most != unbounded && most < least:
		err = p.text.Errorf(at, "the lower count comes first")
	}
	return least, most, err
}

// number returns unbounded if none is next.
func (p *parser) number() int {
	if !p.sees(digits) {
		return unbounded
	}
	length := len(p.rest.Text) - len(strings.TrimLeft(p.rest.Text, digits))
	n, _ := strconv.Atoi(p.rest.Text[:length]) // too large a count becomes the largest, which compile refuses
	p.rest = p.rest.From(length)
	return n
}

func (p *parser) atom() (expression, error) {
	at := p.rest.At
	switch r := p.next(); {
	case symbols[r] != nil:
		return symbols[r], nil
	case r == '(':
		return p.group(at)
	case r == '[':
		return p.class(at)
	case r == '^' || r == 'ω':
		return nil, p.text.Errorf(at, "%c has no meaning in an expression over bits", r).
			WithHint("leave out the endless tail: X stands for X{0,1}^ω; and a power is written 0{3}")
	case r == '{':
		return nil, p.text.Errorf(at, "this { has nothing to repeat").WithHint("for the set {0,1}, write (0|1)")
	case strings.ContainsRune(repeats, r):
		return nil, p.text.Errorf(at, "this %c has nothing to repeat", r).WithHint("any run of bits is (0|1)*")
	default:
		return nil, p.text.Errorf(at, "%s has no meaning in an expression over bits", words.Quote(string(r))).WithHint(notation)
	}
}

func (p *parser) group(at int) (expression, error) {
	if p.depth == maxDepth {
		return nil, p.text.Locate(at, fault.Limit("brackets are nested more than %d deep, which is the limit", maxDepth))
	}
	p.depth++
	e, err := p.choice()
	p.depth--
	if err == nil && !p.take(")") {
		err = p.text.Errorf(at, "this ( is never closed")
	}
	return e, err
}

func (p *parser) class(at int) (expression, error) {
	var set bits
	for p.sees("01") {
		set[p.next()-'0'] = true
	}
	if set == (bits{}) || !p.take("]") {
		return nil, p.text.Errorf(at, "square brackets hold a list of bits, as in [01]").WithHint("round brackets group")
	}
	return set, nil
}
