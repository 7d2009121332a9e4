package heaps

import (
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/words"
)

// Octal is a subtraction game, or a game with an octal code.
type Octal struct {
	Code
	// Typed is the game as it is typed, and Name is what people call it.
	Typed, Name string
}

func (o Octal) String() string { return o.Typed }

// Title implements [Rules].
func (o Octal) Title() string { return o.Name }

// Summary implements [Rules].
func (o Octal) Summary() string {
	if o.IsSubtraction() && len(o.Whole) > 0 {
		return "A move takes " + coins(o.Whole) + " from one heap."
	}
	var ways []string
	if len(o.Whole) > 0 {
		ways = append(ways, "take a whole heap of "+coins(o.Whole))
	}
	if len(o.Shrink) > 0 {
		ways = append(ways, "take "+coins(o.Shrink)+" from a larger heap")
	}
	if len(o.Split) > 0 {
		ways = append(ways, "take "+coins(o.Split)+" from a heap and split the rest in two")
	}
	if len(ways) == 0 {
		return "There is never a move."
	}
	return "A move may " + strings.Join(ways, ", or ") + "."
}

func coins(amounts []int) string {
	texts := make([]string, len(amounts))
	for i, amount := range amounts {
		texts[i] = strconv.Itoa(amount)
	}
	return words.Or(texts) + words.If(slices.Equal(amounts, []int{1}), " coin", " coins")
}

// Take is an amount that a move takes, and the number of heaps that it leaves.
type Take struct{ Amount, Leaves int }

// Takes yields what the code allows, in the order in which moves are listed: by
// amount, and then by the heaps left.
func (c Code) Takes() iter.Seq[Take] {
	return func(yield func(Take) bool) {
		lists := [...][]int{c.Whole, c.Shrink, c.Split}
		for {
			next := Take{Amount: math.MaxInt}
			for leaves, list := range lists {
				if len(list) > 0 && list[0] < next.Amount {
					next = Take{list[0], leaves}
				}
			}
			if next.Amount == math.MaxInt || !yield(next) {
				return
			}
			lists[next.Leaves] = lists[next.Leaves][1:]
		}
	}
}

// Remains yields what each move leaves of a heap: one heap, perhaps empty, and 0;
// or two heaps, the smaller first.
func (c Code) Remains(size int) iter.Seq2[int, int] {
	return func(yield func(left, split int) bool) {
		for take := range c.Takes() {
			switch rest := size - take.Amount; {
			case rest < 0:
				return
			case take.Leaves == 2:
				for left := 1; left <= rest/2; left++ {
					if !yield(left, rest-left) {
						return
					}
				}
			case take.Leaves == min(rest, 1) && !yield(rest, 0):
				return
			}
		}
	}
}

func (c Code) hasMove(size int) bool {
	_, whole := slices.BinarySearch(c.Whole, size)
	return whole || len(c.Shrink) > 0 && size > c.Shrink[0] || len(c.Split) > 0 && size > c.Split[0]+1
}

func (o Octal) moves(l layout) iter.Seq[[]step] {
	return func(yield func([]step) bool) {
		move := make([]step, 1)
		for i, size := range l.heaps {
			for left, split := range o.Remains(size) {
				move[0] = step{i, left, split}
				if !yield(move) {
					return
				}
			}
		}
	}
}
