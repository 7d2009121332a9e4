package heapgames

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/heaps"
	"github.com/zermelo-solver/zermelo/internal/source"
)

func rulesOf(word string) (heaps.Rules, error) {
	name, _, _ := strings.Cut(word, ":")
	g := All[slices.IndexFunc(All, func(g Game) bool { return g.Name == name })]
	return g.Rules(source.Text{Name: "w", Body: word}, source.Piece{Text: word})
}

func heapsIn(body string) ([]*big.Int, error) {
	return AppendHeaps(nil, source.Text{Name: "w", Body: body}, source.Piece{Text: body})
}

func TestRules(t *testing.T) {
	for word, want := range map[string]string{
		"kayles":                "{[1 2] [1 2] [1 2]}",
		"dawsons-chess":         "{[1 2 3] [2 3] [3]}",
		"octal:.07":             "{[2] [2] [2]}",
		"octal:·16":             "{[1] [2] [2]}",
		"octal:4.30":            "{[1] [1] [0]}",
		"octal:4":               "{[] [] [0]}",
		"subtract:4,1,3,1":      "{[1 3 4] [1 3 4] []}",
		"subtract:{2-4,3..5,9}": "{[2 3 4 5 9] [2 3 4 5 9] []}",
		"moore:3":               "moore:3",
		"poker-nim:0,1e3":       "poker-nim:0,1000",
		"nim:3":                 "w:1:4: nim takes nothing after a colon",
		"octal":                 "w:1:6: octal needs its rules after a colon",
		"octal:0.78":            `w:1:10: "8" is not an octal digit`,
		"octal:77":              `w:1:7: an octal code starts with 0. or 4., and "77" does not`,
		"octal:1.7":             "w:1:7: an octal code starts with 0. or 4.",
		"octal:.":               "w:1:7: an octal code starts with 0. or 4.",
		"subtract:1,":           "w:1:12: a number is missing here",
		"subtract:1,0":          "w:1:12: an amount to take must be at least 1",
		"subtract:1,-2":         "w:1:12: an amount to take cannot be negative",
		"subtract:5-2":          `w:1:10: the range "5-2" runs backwards`,
		"subtract:1e7":          "w:1:10: an amount to take may be at most 1,000,000",
		"moore:0":               "w:1:7: the number of heaps in a move must be at least 1",
		"poker-nim:4":           "w:1:11: poker-nim takes two numbers",
	} {
		rules, err := rulesOf(word)
		got := fmt.Sprint(rules)
		if octal, ok := rules.(heaps.Octal); ok {
			got = fmt.Sprint(octal.Code)
		}
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%s: %s, want %s", word, got, want)
		}
	}
}

func TestHeaps(t *testing.T) {
	for body, want := range map[string]string{
		"3 0 5":                              "[3 0 5]",
		"(3, 4,5)":                           "[3 4 5]",
		"3\r\n4;\t\"5\" # six 6\r7 #":        "[3 4 5 7]",
		"３\u00a04，5.0":                       "[3 4 5]",
		"1e3 2^10 10^3-1 2**3+1 1.5E+3":      "[1000 1024 999 9 1500]",
		"18446744073709551616 1^99999999999": "[18446744073709551616 1]",
		"3 -4":                               "w:1:3: a heap cannot be negative, and -4 is",
		"3\n4,−5":                            "w:2:3: a heap cannot be negative",
		"2^2-5":                              "w:1:1: a heap cannot be negative",
		"2.5":                                `w:1:1: a heap must be a whole number, and "2.5" is not`,
		"4/2":                                "w:1:1: a heap must be a whole number",
		"3 four":                             "w:1:3: a heap must be a whole number",
		"1,000 2":                            `w:1:1: "1,000" could be one heap or several`,
		"1 000":                              `w:1:3: "000" could be a number whose digits are grouped`,
		"1.000":                              `w:1:1: "1.000" could be a number whose digits are grouped`,
		"10^10000":                           "w:1:1: a heap may have at most 10,000 digits",
		"9^9999999999999999999999":           "w:1:1: a heap may have at most 10,000 digits",
	} {
		sizes, err := heapsIn(body)
		got := fmt.Sprint(sizes)
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%q: %s, want %s", body, got, want)
		}
	}
}

// What is read prints as something that reads the same.
func FuzzPosition(f *testing.F) {
	f.Add(uint8(1), "2", "3 4,5 # c\n2^70")
	f.Add(uint8(2), "4,7", "(1e3; 0)")
	f.Add(uint8(4), "1-3,7", "10^18+1")
	f.Add(uint8(5), "4.077", "12")
	f.Fuzz(func(t *testing.T, game uint8, typed, body string) {
		rules, errRules := rulesOf(All[int(game)%len(All)].Name + ":" + typed)
		sizes, errHeaps := heapsIn(body)
		if err := cmp.Or(errRules, errHeaps); err != nil {
			if fault.From(err).Line == 0 {
				t.Fatalf("an error without a place: %v", err)
			}
			return
		}
		part := heaps.Part{Rules: rules, Heaps: sizes}
		rules, errRules = rulesOf(rules.String())
		sizes, errHeaps = heapsIn(part.Sizes())
		if again := (heaps.Part{Rules: rules, Heaps: sizes}); errRules != nil || errHeaps != nil || again.String() != part.String() {
			t.Fatalf("%v does not read back: %v, %v", part, errRules, errHeaps)
		}
	})
}
