// Package toads is Toads and Frogs. On a strip of squares, Left moves a toad to
// the right and Right moves a frog to the left: into the next square, or over
// one creature of the other kind. Whoever cannot move loses.
//
// Nothing passes creatures that can never move, so a position is the sum of the
// stretches between them.
package toads

import (
	"fmt"
	"iter"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/words"
)

const (
	toad  = 'T'
	frog  = 'F'
	empty = '.'
)

// Position is a strip of squares.
type Position struct{ strip string }

// String returns p as [Parse] reads it.
func (p Position) String() string { return p.strip }

// Title describes p in words.
func (p Position) Title() string {
	return fmt.Sprintf("Toads and Frogs on %s, with %s and %s",
		words.Count(len(p.strip), "square"), words.Count(p.count(toad), "toad"), words.Count(p.count(frog), "frog"))
}

func (p Position) count(square rune) int { return strings.Count(p.strip, string(square)) }

// Draw returns the strip, and under it the numbers by which the moves name its squares.
func (p Position) Draw() []string {
	width := len(fmt.Sprint(len(p.strip)))
	var squares, numbers []string
	for i, square := range p.strip {
		squares = append(squares, fmt.Sprintf("%*c", width, square))
		numbers = append(numbers, fmt.Sprintf("%*d", width, i+1))
	}
	return []string{strings.Join(squares, " "), strings.Join(numbers, " ")}
}

// Moves yields the moves of Left, or else of Right: a name such as "toad 2 to 3", and the position reached.
func (p Position) Moves(left bool) iter.Seq2[string, Position] {
	return func(yield func(string, Position) bool) {
		for from, to := range p.steps(left) {
			if !yield(fmt.Sprintf("%s %d to %d", words.If(left, "toad", "frog"), from+1, to+1), p.moved(from, to)) {
				return
			}
		}
	}
}

// steps yields the squares that the player can move from and to.
func (p Position) steps(left bool) iter.Seq2[int, int] {
	var own, other byte = frog, toad
	if left {
		own, other = toad, frog
	}
	return func(yield func(int, int) bool) {
		for from := range len(p.strip) {
			if p.strip[from] != own {
				continue
			}
			to := from + forward(own)
			if p.holds(to, other) {
				to += forward(own)
			}
			if p.holds(to, empty) && !yield(from, to) {
				return
			}
		}
	}
}

func forward(creature byte) int {
	if creature == toad {
		return 1
	}
	return -1
}

func (p Position) holds(i int, square byte) bool {
	return 0 <= i && i < len(p.strip) && p.strip[i] == square
}

func (p Position) moved(from, to int) Position {
	strip := []byte(p.strip)
	strip[from], strip[to] = empty, strip[from]
	return Position{string(strip)}
}
