package heaps

import (
	"cmp"
	"fmt"
	"iter"
	"math/big"
	"slices"
	"strconv"

	"github.com/zermelo-solver/zermelo/internal/movegraph"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// Rules is a game that is played on a list of heaps: [Nim], [Poker], [Moore],
// [Wythoff], [Octal] or [Token].
type Rules interface {
	// String returns the game as it is typed, such as "moore:2".
	String() string
	// Title names the game for people.
	Title() string
	// Summary says what a move is, in a sentence.
	Summary() string

	// moves yields each move, in a slice that it may use again.
	moves(l layout) iter.Seq[[]step]
}

// Nim is the game in which a move takes any number of coins from one heap.
type Nim struct{}

func (Nim) String() string { return "nim" }

// Title implements [Rules].
func (Nim) Title() string { return "Nim" }

// Summary implements [Rules].
func (Nim) Summary() string { return "A move takes any number of coins from one heap." }

func (Nim) moves(l layout) iter.Seq[[]step] { return Moore{Width: 1}.moves(l) }

// Poker is Nim in which a move may instead add spare coins to a heap. Coins that
// are taken leave the game, which ends with the last of them.
type Poker struct{ Mover, Opponent *big.Int }

func (p Poker) String() string { return fmt.Sprintf("poker-nim:%v,%v", p.Mover, p.Opponent) }

// Title implements [Rules].
func (Poker) Title() string { return "Poker Nim" }

// Summary implements [Rules].
func (p Poker) Summary() string {
	return fmt.Sprintf("A move takes any number of coins from one heap, or adds spare coins to one. "+
		"The player to move has %s to spare, and the opponent %s.", Brief(p.Mover), Brief(p.Opponent))
}

func (Poker) moves(l layout) iter.Seq[[]step] {
	return func(yield func([]step) bool) {
		if !slices.ContainsFunc(l.heaps, func(size int) bool { return size > 0 }) {
			return
		}
		move := make([]step, 1)
		for i, size := range l.heaps {
			for left := range size + l.spare[0] + 1 {
				move[0] = step{heap: i, left: left}
				if left != size && !yield(move) {
					return
				}
			}
		}
	}
}

// Moore is Nim in which a move takes from up to Width heaps at once.
type Moore struct{ Width int }

func (m Moore) String() string { return "moore:" + strconv.Itoa(m.Width) }

// Title implements [Rules].
func (Moore) Title() string { return "Moore's Nim" }

// Summary implements [Rules].
func (m Moore) Summary() string {
	return "A move takes any numbers of coins from at most " + words.Count(m.Width, "heap") + "."
}

func (m Moore) moves(l layout) iter.Seq[[]step] {
	return func(yield func([]step) bool) {
		var extend func(move []step, later []int) bool
		extend = func(move []step, later []int) bool {
			for i, heap := range later {
				for left := range l.heaps[heap] {
					longer := append(move, step{heap: heap, left: left}) //nolint:gocritic // siblings share the array, one after another
					if !yield(longer) || len(longer) < m.Width && !extend(longer, later[i+1:]) {
						return false
					}
				}
			}
			return true
		}
		filled := make([]int, 0, len(l.heaps))
		for heap, size := range l.heaps {
			if size > 0 {
				filled = append(filled, heap)
			}
		}
		extend(make([]step, 0, min(m.Width, len(filled))), filled)
	}
}

// Wythoff is Nim on two heaps, in which a move may also take equally from both.
type Wythoff struct{}

func (Wythoff) String() string { return "wythoff" }

// Title implements [Rules].
func (Wythoff) Title() string { return "Wythoff's game" }

// Summary implements [Rules].
func (Wythoff) Summary() string {
	return "A move takes any number of coins from one heap, or the same number from both."
}

func (Wythoff) moves(l layout) iter.Seq[[]step] {
	return func(yield func([]step) bool) {
		for move := range (Nim{}).moves(l) {
			if !yield(move) {
				return
			}
		}
		move := make([]step, 2)
		for take := min(l.heaps[0], l.heaps[1]); take > 0; take-- {
			move[0], move[1] = step{heap: 0, left: l.heaps[0] - take}, step{heap: 1, left: l.heaps[1] - take}
			if !yield(move) {
				return
			}
		}
	}
}

// Token is an impartial graph of moves as a part of a sum. Its one heap is the
// vertex that the token stands on.
type Token struct {
	File  string
	Graph *movegraph.Graph
}

func (t Token) String() string { return t.File }

// Title implements [Rules].
func (t Token) Title() string { return cmp.Or(t.Graph.Title, t.File) }

// Summary implements [Rules].
func (Token) Summary() string { return "A move follows an arrow." }

func (t Token) moves(l layout) iter.Seq[[]step] {
	return func(yield func([]step) bool) {
		for _, w := range t.Graph.Moves.From(movegraph.Vertex(l.heaps[0])) {
			if !yield([]step{{left: int(w)}}) {
				return
			}
		}
	}
}
