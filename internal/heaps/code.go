// Package heaps holds the games that are played with heaps of coins: their rules,
// and their positions.
package heaps

import "slices"

// Code is the rules of a take-and-break game, in which a move takes coins from
// one heap. Each list ascends, and holds the amounts that may be taken on that
// condition. In an octal code they are the digits with bits 1, 2 and 4.
type Code struct {
	// Whole is for taking all of a heap. Its amounts are at least 1.
	Whole []int
	// Shrink is for leaving one heap that is not empty. Its amounts are at least 1.
	Shrink []int
	// Split is for leaving two heaps that are not empty. It may hold 0.
	Split []int
}

// MaxTake is the most coins that a move of a [Code] may take.
const MaxTake = 1_000_000

// Most returns the largest amount that a move takes.
func (c Code) Most() int { return slices.Max(slices.Concat([]int{0}, c.Whole, c.Shrink, c.Split)) }

// IsSubtraction reports whether a move just takes one of some amounts.
func (c Code) IsSubtraction() bool { return len(c.Split) == 0 && slices.Equal(c.Whole, c.Shrink) }
