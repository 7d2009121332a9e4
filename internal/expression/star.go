package expression

import (
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/rat"
)

// starPlace is what comes before a star.
type starPlace uint8

const (
	afterNumber starPlace = iota
	afterArrows
	afterOther
)

// starIsGame reports whether a star comes next that adds a nimber to the value
// before it, as in 1* and 1*2, rather than multiplying it, as in 3 * G and 3*G.
// It fails where a reader could take the star either way.
func (p *parser) starIsGame(place starPlace) bool {
	star, following := p.peek(0), p.peek(1)
	if !star.is("*") {
		return false
	}
	tight, apart := !star.spaced && !following.spaced, star.spaced && following.spaced
	switch {
	case following.kind == number:
		if tight && place != afterOther { // 1*2, ^*2
			return true
		}
		if apart && place != afterArrows { // G * 2
			return false
		}
	case following.is("-") || following.is("+-"):
		if !star.spaced && following.spaced || tight && place == afterArrows { // 1* - 1, ^*-1
			return true
		}
		if apart && !p.peek(2).spaced && place != afterArrows { // 3 * -G
			return false
		}
	case following.is("+") && apart && !p.peek(2).spaced && place != afterArrows: // 2 * +1
	case !startsOperand(following): // 1* + 1
		p.refuseLooseOption()
		return p.err == nil
	case place == afterArrows:
		if tight { // ^*n
			return true
		}
	default: // 3*G
		return false
	}
	p.fail(star.at, fault.New("this star could be the game * or the sign of a multiple").
		WithHint("write a sum as G + *2 or G + * - 1, and a multiple as 2 * G or 2 * (-1)"))
	return false
}

// starred adds to x a star that follows it, as books write {1|0}* for {1|0} + *.
func (p *parser) starred(at int, x *Node) *Node {
	if !p.starIsGame(afterOther) {
		return x
	}
	t := p.next()
	one := &Node{Op: Number, At: t.at, End: t.end, Number: rat.Int(1)}
	return p.node(Sum, at, x, p.node(Star, t.at, one))
}
