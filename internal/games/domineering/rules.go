package domineering

import (
	"bytes"
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/rat"
)

// Rules is what a solver needs to know of the game.
type Rules struct{}

// AppendMoves appends to dst the positions that Left, or else Right, can reach from p.
func (Rules) AppendMoves(dst []Position, p Position, left bool) []Position {
	for first, second := range p.dominoes(left) {
		dst = append(dst, p.covered(first, second))
	}
	return dst
}

// AppendParts appends the regions of p in which a domino fits, each on the least board that holds it.
func (Rules) AppendParts(dst []Position, p Position) []Position {
	seen := make([]bool, len(p.squares))
	var region []int
	for start := range seen {
		if seen[start] || p.squares[start] != free {
			continue
		}
		seen[start], region = true, append(region[:0], start)
		for i := 0; i < len(region); i++ {
			for _, step := range [...][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
				row, column := region[i]/p.columns+step[0], region[i]%p.columns+step[1]
				if next := row*p.columns + column; p.Free(row, column) && !seen[next] {
					seen[next], region = true, append(region, next)
				}
			}
		}
		if len(region) > 1 {
			dst = append(dst, p.only(region))
		}
	}
	return dst
}

// only returns the least board on which just these squares of p are free.
func (p Position) only(region []int) Position {
	top, bottom := slices.Min(region)/p.columns, slices.Max(region)/p.columns
	left, right := p.columns, 0
	for _, i := range region {
		left, right = min(left, i%p.columns), max(right, i%p.columns)
	}
	columns := right - left + 1
	squares := bytes.Repeat([]byte{taken}, (bottom-top+1)*columns)
	for _, i := range region {
		squares[(i/p.columns-top)*columns+i%p.columns-left] = free
	}
	return Position{string(squares), columns}
}

// Standard returns the reflection of p that stands for all four.
func (Rules) Standard(p Position) (standard Position, negated bool) {
	squares := []byte(p.squares)
	for range 2 {
		for row := range slices.Chunk(squares, p.columns) {
			slices.Reverse(row)
		}
		p.squares = min(p.squares, string(squares))
		slices.Reverse(squares)
		p.squares = min(p.squares, string(squares))
	}
	return p, false
}

// Formula values a region that is a straight line, where only one player can move.
func (Rules) Formula(p Position) (number rat.Rat, nimber int, ok bool) {
	rows, columns := p.Size()
	return rat.Int(int64(rows/2 - columns/2)), 0, p.isLine()
}

func (p Position) isLine() bool {
	return (p.columns == 1 || p.columns == len(p.squares)) && !strings.ContainsRune(p.squares, taken)
}
