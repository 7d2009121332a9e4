package partisan

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/words"
)

// mostBars is the longest run of bars. A game that needs it is put in braces, and the count starts again.
const mostBars = 4

// String returns v in ASCII as CGSuite writes it. The text can be exponentially
// longer than the form, so past most bytes it is cut, and whole is false.
func (s *Store) String(v Value, most int) (text string, whole bool) {
	p := newPrinter(s, most)
	p.value(v, braced)
	text = p.text.String()
	return text[:min(len(text), max(most, 0))], len(text) <= most && s.err == nil
}

type printer struct {
	*Store
	text   strings.Builder
	most   int
	orders map[Value][2][]Value
	runs   map[Value]int
}

func newPrinter(s *Store, most int) *printer {
	return &printer{Store: s, most: most, orders: map[Value][2][]Value{}, runs: map[Value]int{}}
}

// setting is what the text around a value asks of it.
type setting int

const (
	bare   setting = iota // a side's only option, which longer runs of bars set off
	braced                // one of a list, or the whole text
	signed                // after +-, where a sum needs parentheses
)

func (p *printer) write(texts ...string) {
	for _, text := range texts {
		p.text.WriteString(text)
	}
}

func (p *printer) value(v Value, in setting) {
	if p.text.Len() > p.most || !p.Working() {
		return
	}
	if p.hasName(v) {
		p.named(v, in)
		return
	}
	if p.isOwnNegative(v) {
		p.write("+-")
		if left := p.sorted(v)[Left]; len(left) == 1 {
			p.value(left[0], signed)
		} else {
			p.write("{")
			p.list(left)
			p.write("}")
		}
		return
	}
	if ahead, size, ok := p.asTiny(v); ok {
		p.write(words.If(in == signed, "(", ""), p.numberPart(v), words.If(ahead == Left, "Tiny(", "Miny("))
		p.value(size, braced)
		p.write(words.If(in == signed, "))", ")"))
		return
	}
	options, bars := p.sorted(v), p.bars(v)
	braces := in != bare || bars == mostBars
	p.write(words.If(braces, "{", ""))
	p.list(options[Left])
	p.write(strings.Repeat("|", bars))
	p.list(options[Right])
	p.write(words.If(braces, "}", ""))
}

func (p *printer) list(options []Value) {
	if len(options) == 1 {
		p.value(options[0], bare)
		return
	}
	for i, option := range options {
		p.write(words.If(i > 0, ",", ""))
		p.value(option, braced)
	}
}

// bars returns how many bars part the options of v, or 0 if it is written without any.
func (p *printer) bars(v Value) int {
	if p.hasName(v) || p.isOwnNegative(v) {
		return 0
	}
	if _, _, ok := p.asTiny(v); ok {
		return 0
	}
	bars, known := p.runs[v]
	if known {
		return bars
	}
	// A form with this many parts is sure to be cut, so its text need only be right, and braces always are.
	const spareParts = 1 << 12
	if len(p.runs)-spareParts > p.most {
		p.runs[v] = mostBars
		return mostBars
	}
	for _, options := range p.sorted(v) {
		if len(options) == 1 {
			bars = max(bars, p.bars(options[0])%mostBars)
		}
	}
	p.runs[v] = bars + 1
	return bars + 1
}

// hasName reports whether v is a number plus a multiple or power of up plus a nimber.
func (p *printer) hasName(v Value) bool {
	return p.forms[v.form].isClosed() || p.upPowerOf(v.form).n > 0
}

func (p *printer) named(v Value, in setting) {
	ups, star := p.upsPart(v.form)
	parts := slices.DeleteFunc([]string{p.numberPart(v), ups, p.starPart(star)}, func(part string) bool { return part == "" })
	text := cmp.Or(strings.Join(parts, ""), "0")
	p.write(words.If(in == signed && len(parts) > 1, "("+text+")", text))
}

func (p *printer) numberPart(v Value) string {
	return words.If(v.stop == 0, "", p.rat(v.stop).String())
}

func (p *printer) upsPart(id formID) (text string, star number) {
	f := p.forms[id]
	if !f.isClosed() {
		power := p.upPowerOf(id)
		n := strconv.Itoa(power.n)
		return words.If(power.ahead == Left, "^", "v") + words.If(power.isSum, "["+n+"]", "<"+n+">"), power.star
	}
	arrow, count := words.If(f.ups > 0, "^", "v"), max(f.ups, -f.ups)
	if count == 0 || count == one || count == 2*one {
		return strings.Repeat(arrow, int(count/one)), f.star
	}
	return arrow + p.rat(count).String(), f.star
}

func (p *printer) starPart(star number) string {
	if star == 0 {
		return ""
	}
	return "*" + words.If(star == one, "", p.rat(star).String())
}

func (p *printer) isOwnNegative(v Value) bool { return v.stop == -p.stop(v, Right) && p.Neg(v) == v }

// asTiny returns x if v is a number plus Tiny(x), or with Right ahead, plus Miny(x), and the mean of x is positive.
func (p *printer) asTiny(v Value) (ahead Side, size Value, ok bool) {
	only := func(id formID, side Side) (Value, bool) {
		if f := p.forms[id]; f.isClosed() || f.end-f.first != 2 || p.options(id, side.Other())[0].form != zeroForm {
			return Value{}, false
		}
		return p.options(id, side)[0], true
	}
	for _, ahead := range [...]Side{Left, Right} {
		threat, ok := only(v.form, ahead.Other())
		if !ok || p.forms[v.form].rightStop != 0 || p.stop(threat, ahead) != 0 {
			continue
		}
		size, ok := only(threat.form, ahead.Other())
		if !ok {
			continue
		}
		size = p.shifted(size, threat.stop)
		if ahead == Left {
			size = p.Neg(size)
		}
		if p.Mean(size).Sign() > 0 {
			return ahead, size, true
		}
	}
	return Left, Value{}, false
}

// sorted returns the options of v, which is not a number, in the order of [printer.order].
func (p *printer) sorted(v Value) [2][]Value {
	options, known := p.orders[v]
	if known || !p.Working() {
		return options
	}
	for _, side := range [...]Side{Left, Right} {
		for _, option := range p.options(v.form, side) {
			options[side] = append(options[side], p.shifted(option, v.stop))
		}
		slices.SortFunc(options[side], p.order)
	}
	p.orders[v] = options
	return options
}

// order puts numbers first, then nimbers, then other values with names, and
// sorts the rest by their options. It depends on the games alone, not on the store.
func (p *printer) order(a, b Value) int {
	if a == b {
		return 0
	}
	if byRank := cmp.Compare(p.rank(a), p.rank(b)); byRank != 0 {
		return byRank
	}
	if p.hasName(a) {
		return slices.CompareFunc(p.nameKey(a), p.nameKey(b), func(x, y number) int { return p.rat(x).Cmp(p.rat(y)) })
	}
	x, y := p.sorted(a), p.sorted(b)
	if byLeft := slices.CompareFunc(x[Left], y[Left], p.order); byLeft != 0 {
		return byLeft
	}
	return slices.CompareFunc(x[Right], y[Right], p.order)
}

func (p *printer) rank(v Value) int {
	switch {
	case v.form == zeroForm:
		return 0
	case v.stop == 0 && p.isNimber(v.form):
		return 1
	case p.hasName(v):
		return 2
	}
	return 3
}

// nameKey returns a named value's number, its ups, its highest power of up (signed), and its nimber.
func (p *printer) nameKey(v Value) []number {
	f := p.forms[v.form]
	if f.isClosed() {
		return []number{v.stop, f.ups, 0, f.star}
	}
	power := p.upPowerOf(v.form)
	key := []number{v.stop, 0, power.ahead.gain(number(power.n) * one), power.star}
	if power.isSum {
		key[1] = power.ahead.gain(one)
	}
	return key
}
