package heapgames

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/heaps"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// readSubtraction reads amounts such as 1,3,4 or 1-3,7.
func readSubtraction(text source.Text, rules source.Piece) (heaps.Rules, error) {
	rules = rules.Unbracket()
	items, err := list(text, rules)
	if err != nil {
		return nil, err
	}
	var runs [][2]int
	for _, item := range items {
		first, last := cutRange(item)
		from, errFrom := count(text, first, "an amount to take", heaps.MaxTake)
		to, errTo := count(text, last, "an amount to take", heaps.MaxTake)
		if err := cmp.Or(errFrom, errTo); err != nil {
			return nil, err
		}
		if to < from {
			return nil, text.Errorf(item.At, "the range %s runs backwards", words.Quote(item.Text))
		}
		runs = append(runs, [2]int{from, to})
	}
	slices.SortFunc(runs, func(a, b [2]int) int { return cmp.Compare(a[0], b[0]) })
	var amounts []int
	next := 1
	for _, run := range runs {
		for next = max(next, run[0]); next <= run[1]; next++ {
			amounts = append(amounts, next)
		}
	}
	return heaps.Octal{
		Code:  heaps.Code{Whole: amounts, Shrink: amounts},
		Typed: "subtract:" + rules.Text, Name: "The subtraction game {" + words.Clip(rules.Text) + "}",
	}, nil
}

// cutRange returns the ends of 1-3 or 1..3, or else the item twice.
func cutRange(item source.Piece) (first, last source.Piece) {
	for _, mark := range []string{"..", "-", "–"} {
		if i := strings.Index(item.Text, mark); i > 0 {
			return item.Before(i), item.From(i + len(mark))
		}
	}
	return item, item
}

// readOctal reads a code such as 0.77, .77 or 4.3. Books raise the point.
func readOctal(text source.Text, rules source.Piece) (heaps.Rules, error) {
	point := strings.IndexAny(rules.Text, ".·•⋅")
	before, digits := rules, source.Piece{}
	if point >= 0 {
		_, size := utf8.DecodeRuneInString(rules.Text[point:])
		before, digits = rules.Before(point), rules.From(point+size)
	}
	if before.Text != "0" && before.Text != "4" && (before.Text != "" || digits.Text == "") {
		return nil, text.Errorf(rules.At, "an octal code starts with 0. or 4., and %s does not", words.Quote(rules.Text)).
			WithHint("Kayles is 0.77, and a 4 before the point lets a heap split with nothing taken")
	}
	for i, digit := range digits.Text {
		if digit < '0' || digit > '7' {
			return nil, text.Errorf(digits.At+i, "%s is not an octal digit", words.Quote(string(digit))).
				WithHint("the kth digit is for taking k coins, and adds 1 if that may empty a heap, 2 if it may leave one, and 4 if it may leave two")
		}
	}
	if len(digits.Text) > heaps.MaxTake {
		return nil, text.Locate(digits.At, fault.Limit("an octal code may have at most %s", words.Count(heaps.MaxTake, "digit")))
	}
	code := cmp.Or(before.Text, "0") + "." + cmp.Or(digits.Text, "0")
	return heaps.Octal{Code: decode(code), Typed: "octal:" + code, Name: "The octal game " + words.Clip(code)}, nil
}

// decode takes a code that is well formed.
func decode(code string) (c heaps.Code) {
	lists := [...]*[]int{&c.Whole, &c.Shrink, &c.Split}
	for amount, digit := range strings.Replace(code, ".", "", 1) {
		for leaves, list := range lists {
			if (digit-'0')>>leaves&1 == 1 {
				*list = append(*list, amount)
			}
		}
	}
	return c
}
