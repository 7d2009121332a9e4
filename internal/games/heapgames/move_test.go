package heapgames

import (
	"math/big"
	"slices"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/heaps"
)

func smallParts() (parts []heaps.Part) {
	sizes := []*big.Int{big.NewInt(6), big.NewInt(0), big.NewInt(3)}
	for _, rules := range []heaps.Rules{
		heaps.Nim{},
		heaps.Moore{Width: 2},
		heaps.Poker{Mover: big.NewInt(2), Opponent: big.NewInt(0)},
		heaps.Octal{Code: decode("0.137")},
		heaps.Octal{Code: decode("4.3")},
	} {
		parts = append(parts, heaps.Part{Rules: rules, Heaps: sizes}, heaps.Part{Rules: rules, Heaps: sizes[:1]})
	}
	return append(parts, heaps.Part{Rules: heaps.Wythoff{}, Heaps: []*big.Int{sizes[0], sizes[2]}})
}

func legalNames(part heaps.Part) (names []string) {
	moves, _ := part.Moves()
	for changes := range moves {
		names = append(names, part.MoveName(changes))
	}
	return slices.Sorted(slices.Values(names))
}

func TestOptionsAreTheMovesAndTheirNamesAreReadBack(t *testing.T) {
	for _, part := range smallParts() {
		var names []string
		for changes := range part.Options() {
			name := part.MoveName(changes)
			if read, err := ParseMove(part, name); err != nil || part.MoveName(read) != name {
				t.Errorf("%v: %q is read as %v, %v", part, name, read, err)
			}
			names = append(names, name)
		}
		if slices.Sort(names); !slices.Equal(names, legalNames(part)) {
			t.Errorf("%v: the options are %q, want %q", part, names, legalNames(part))
		}
	}
}

func FuzzParseMove(f *testing.F) {
	for _, typed := range []string{
		"", "2", "0 from 1", "7 from 1", "1 from 2", "1 from 4", "take 1 from 1 and 2 from 3", "1 from 1 and 1 from 1", "2 from both", "4 from both",
		"1 from 1 and 2 from 2", "add 3 to 1", "add 0 to 1", "Add 2 to heap 2", "split 1 into 4", "split into 0 and 6", "3 from 1, leaving 2 and 1",
		"3 from 1 leaving 2 and 2", "2 leaving 9", "1e99999", "1 from both leaving 1",
	} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		for _, part := range smallParts() {
			changes, err := ParseMove(part, typed)
			if err != nil {
				continue
			}
			if c := &changes[0]; c.Split != nil && c.Split.Cmp(c.Left) < 0 {
				c.Left, c.Split = c.Split, c.Left
			}
			if name := part.MoveName(changes); !slices.Contains(legalNames(part), name) {
				t.Errorf("%v: %q is read as %q, which is no move", part, typed, name)
			}
		}
	})
}
