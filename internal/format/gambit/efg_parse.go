package gambit

import "github.com/zermelo-solver/zermelo/rat"

// record is a node as the file spells it, before its numbers are looked up.
type record struct {
	kind                       byte // 'p', 'c' or 't'
	hasMoves, hasPayoffs       bool
	at, setAt, outcomeAt       int32
	name, setName, outcomeName span
	moves, chances, payoffs    span // ranges of the batch's lists
	player, set, outcome       int64
}

// batch is a run of nodes. Parsing it needs nothing from the nodes before.
type batch struct {
	scanner
	start   int
	records []record
	moves   []span
	numbers []rat.Rat
}

// parse reads the nodes of text that start from start and before limit.
func (b *batch) parse(text string, start, limit int) {
	b.scanner, b.start = scanner{text: text, at: start}, start
	b.records, b.moves, b.numbers = b.records[:0], b.moves[:0], b.numbers[:0]
	for b.at < limit {
		b.records = append(b.records, record{})
		r := &b.records[len(b.records)-1]
		if b.plainLeaf(r) {
			continue
		}
		b.node(r)
		if b.err != nil {
			b.records = b.records[:len(b.records)-1]
			return
		}
	}
}

func (b *batch) node(r *record) {
	r.at = int32(b.at)
	r.kind = b.kind()
	r.name = b.quoted("the node's name")
	if r.kind != 't' {
		r.setAt = int32(b.at)
		if r.kind == 'p' {
			r.player = b.key("a player's number")
		}
		r.set = b.key("an information set's number")
		if b.atString() {
			r.setName = b.quoted("the information set's name")
		}
		r.hasMoves = b.accept('{')
		if r.hasMoves {
			b.moveList(r)
		}
	}
	r.outcomeAt = int32(b.at)
	r.outcome = b.key("an outcome's number (0 for none)")
	if b.atString() {
		r.outcomeName = b.quoted("the outcome's name")
	}
	r.hasPayoffs = b.accept('{')
	if r.hasPayoffs {
		r.payoffs.start = int32(len(b.numbers))
		for b.more() {
			b.numbers = append(b.numbers, b.number("a payoff or }"))
			b.accept(',')
		}
		r.payoffs.end = int32(len(b.numbers))
	}
}

func (b *batch) kind() byte {
	const lowerCase = 'a' - 'A'
	kind, next := b.peek()|lowerCase, b.at+1
	if !isKind(kind) || next < len(b.text) && class[b.text[next]] == ordinary {
		b.expected("a node (p, c or t)")
		return 0
	}
	b.skipTo(next)
	return kind
}

func isKind(c byte) bool { return c == 't' || c == 'p' || c == 'c' }

func (b *batch) moveList(r *record) {
	r.moves.start, r.chances.start = int32(len(b.moves)), int32(len(b.numbers))
	for b.more() {
		b.moves = append(b.moves, b.quoted("a move's name"))
		if r.kind == 'c' {
			b.numbers = append(b.numbers, b.number("the move's probability"))
		}
		b.accept(',')
	}
	r.moves.end, r.chances.end = int32(len(b.moves)), int32(len(b.numbers))
}

// guessNode returns the first offset from start, and before limit, that looks
// like the start of a node, or else limit. Text inside a name can fool it.
func guessNode(text string, start, limit int) int {
	for i := max(start, 1); i < min(limit, len(text)-2); i++ {
		if isKind(text[i]) && class[text[i-1]] == space && class[text[i+1]] == space && text[i+2] == '"' {
			return i
		}
	}
	return limit
}
