package gambit

import (
	"github.com/zermelo-solver/zermelo/rat"
)

// plainLeaf reads a leaf that is spaced as programs write it,
//
//	t "name" 7 "name" { 3, -1/2 }
//
// faster than the general scanner does, because its position stays in a
// register. Most of a large file is such leaves. At anything else it returns
// false and leaves the batch as it was.
func (b *batch) plainLeaf(r *record) bool {
	text, i := b.text, b.at
	if !has(text, i, 't') || !hasPair(text, i+1, ' ', '"') {
		return false
	}
	name, i := plainString(text, i+len(`t "`))
	outcomeAt := i
	outcome, i := plainDigits(text, i)
	if i == outcomeAt || !hasPair(text, i, ' ', '"') {
		return false
	}
	outcomeName, i := plainString(text, i+len(` "`))
	if !hasPair(text, i, '{', ' ') {
		return false
	}
	numbers := b.numbers
	for i += len("{ "); !has(text, i, '}'); i++ {
		var payoff rat.Rat
		payoff, i = plainNumber(text, i)
		if has(text, i, ',') {
			i++
		}
		if !has(text, i, ' ') {
			return false
		}
		numbers = append(numbers, payoff)
	}
	r.kind, r.at, r.name = 't', int32(b.at), name
	r.outcome, r.outcomeAt, r.outcomeName = outcome, int32(outcomeAt), outcomeName
	r.hasPayoffs, r.payoffs = true, span{int32(len(b.numbers)), int32(len(numbers))}
	b.numbers = numbers
	b.skipTo(i + 1)
	return true
}

func has(text string, i int, c byte) bool { return uint(i) < uint(len(text)) && text[i] == c }

func hasPair(text string, i int, c, d byte) bool { return has(text, i, c) && has(text, i+1, d) }

// These three return the offset after what they read, or the end of the text
// if it is not plain.

// plainString reads the rest of a string, and the space after it.
func plainString(text string, start int) (content span, next int) {
	i := start
	for i < len(text) && text[i] != '"' && text[i] != '\\' {
		i++
	}
	if !hasPair(text, i, '"', ' ') {
		return span{}, len(text)
	}
	return span{int32(start), int32(i)}, i + len(`" `)
}

// plainDigits reads any digits, as long as they surely fit an int64.
func plainDigits(text string, start int) (n int64, next int) {
	i := start
	for ; i < len(text) && text[i]-'0' < 10; i++ {
		n = n*10 + int64(text[i]-'0')
	}
	if i-start > wordDigits {
		return 0, len(text)
	}
	return n, i
}

const wordDigits = 18

func plainNumber(text string, start int) (x rat.Rat, next int) {
	sign, digits := int64(1), start
	if has(text, start, '-') {
		sign, digits = -1, start+1
	}
	n, i := plainDigits(text, digits)
	if i == digits || i == len(text) {
		return x, len(text)
	}
	if class[text[i]] != ordinary {
		return rat.Int(sign * n), i
	}
	for i < len(text) && class[text[i]] == ordinary {
		i++
	}
	x, err := rat.Parse(text[start:i])
	if err != nil {
		return x, len(text)
	}
	return x, i
}
