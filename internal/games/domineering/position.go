// Package domineering is the game in which Left lays upright dominoes on a board,
// and Right lays flat ones. Whoever has no room loses.
//
// No domino spans two regions of free squares, so a position is the sum of its
// regions. A reflection keeps a region's value, and a quarter turn negates it.
package domineering

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/words"
)

const (
	free  = '.'
	taken = '#'
)

// Position is a board, some of whose squares are taken.
type Position struct {
	squares string // row by row, from the top
	columns int
}

// Size returns the numbers of rows and columns.
func (p Position) Size() (rows, columns int) { return len(p.squares) / p.columns, p.columns }

// Free reports whether a square is on the board and not taken. Both count from 0, at the top left.
func (p Position) Free(row, column int) bool {
	i := row*p.columns + column
	return 0 <= column && column < p.columns && 0 <= i && i < len(p.squares) && p.squares[i] == free
}

// String returns p as [Parse] reads it: 3x4, or ..#/.../#.. if some square is taken.
func (p Position) String() string {
	if rows, columns := p.Size(); !strings.ContainsRune(p.squares, taken) {
		return fmt.Sprintf("%dx%d", rows, columns)
	}
	var rows []string
	for row := range slices.Chunk([]byte(p.squares), p.columns) {
		rows = append(rows, string(row))
	}
	return strings.Join(rows, "/")
}

// Title describes p in words.
func (p Position) Title() string {
	rows, columns := p.Size()
	title := "Domineering on " + words.Count(rows, "row") + " and " + words.Count(columns, "column")
	if n := strings.Count(p.squares, string(taken)); n > 0 {
		title += ", with " + words.Count(n, "square") + " taken"
	}
	return title
}

// Draw returns the board as lines of text, labelled as the moves name its squares.
func (p Position) Draw() []string {
	rows, columns := p.Size()
	margin, width := len(strconv.Itoa(rows)), 1+len(columnName(columns-1))
	line := func(label string, cell func(column int) string) string {
		text := fmt.Appendf(nil, "%*s", margin, label)
		for column := range columns {
			text = fmt.Appendf(text, "%*s", width, cell(column))
		}
		return string(text)
	}
	lines := []string{line("", columnName)}
	for row := range rows {
		lines = append(lines, line(strconv.Itoa(row+1), func(column int) string { return string(p.squares[row*columns+column]) }))
	}
	return lines
}

// Moves yields the moves of Left, or else of Right: a name such as a1-a2, and the position reached.
func (p Position) Moves(left bool) iter.Seq2[string, Position] {
	return func(yield func(string, Position) bool) {
		for first, second := range p.dominoes(left) {
			if !yield(p.squareName(first)+"-"+p.squareName(second), p.covered(first, second)) {
				return
			}
		}
	}
}

// dominoes yields the pairs of squares that the player can cover.
func (p Position) dominoes(left bool) iter.Seq2[int, int] {
	down, across := 0, 1
	if left {
		down, across = 1, 0
	}
	return func(yield func(int, int) bool) {
		for i := range len(p.squares) {
			if p.squares[i] == free && p.Free(i/p.columns+down, i%p.columns+across) && !yield(i, i+down*p.columns+across) {
				return
			}
		}
	}
}

func (p Position) covered(first, second int) Position {
	squares := []byte(p.squares)
	squares[first], squares[second] = taken, taken
	return Position{string(squares), p.columns}
}

func (p Position) squareName(i int) string {
	return columnName(i%p.columns) + strconv.Itoa(i/p.columns+1)
}

// columnName counts as a spreadsheet does: a to z, then aa.
func columnName(column int) string {
	letter := string(rune('a' + column%26))
	if column < 26 {
		return letter
	}
	return columnName(column/26-1) + letter
}
