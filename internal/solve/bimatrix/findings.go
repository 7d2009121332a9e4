package bimatrix

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/zermelo-solver/zermelo/rat"
)

// findings is the distinct equilibria so far. Any goroutine may add to it.
type findings struct {
	sync.Mutex
	mixtures [2]mixtures
	pairs    [][2]int
	seen     map[[2]int]bool
	limit    int
	overflow func()
}

// mixtures numbers a player's distinct mixed strategies.
type mixtures struct {
	list    [][]rat.Rat
	numbers map[string]int
}

func (m *mixtures) number(mixture []rat.Rat) int {
	var text strings.Builder
	for _, p := range mixture {
		text.WriteString(p.String() + " ")
	}
	key := text.String()
	if _, known := m.numbers[key]; !known {
		if m.numbers == nil {
			m.numbers = map[string]int{}
		}
		m.numbers[key], m.list = len(m.list), append(m.list, mixture)
	}
	return m.numbers[key]
}

func (f *findings) number(player int, mixture []rat.Rat) int {
	f.Lock()
	defer f.Unlock()
	return f.mixtures[player].number(mixture)
}

func (f *findings) add(e Equilibrium) { f.addPairs([]int{f.number(0, e[0])}, f.number(1, e[1])) }

// addPairs adds each of some mixtures of the first player's with one of the second's.
func (f *findings) addPairs(firsts []int, second int) {
	f.Lock()
	defer f.Unlock()
	for _, first := range firsts {
		switch pair := [2]int{first, second}; {
		case f.seen[pair]:
		case len(f.pairs) < f.limit:
			f.seen[pair], f.pairs = true, append(f.pairs, pair)
		default:
			f.overflow()
		}
	}
}

func (f *findings) count() int {
	f.Lock()
	defer f.Unlock()
	return len(f.pairs)
}

// sorted puts the equilibria with fewer moves in play first, and then those that
// put more on earlier ones.
func (f *findings) sorted() []Equilibrium {
	var ranks, inPlay [2]map[int]int
	for player, m := range f.mixtures {
		ranks[player], inPlay[player] = map[int]int{}, map[int]int{}
		for _, pair := range f.pairs {
			ranks[player][pair[player]] = 0
		}
		descending := func(a, b int) int { return slices.CompareFunc(m.list[b], m.list[a], rat.Rat.Cmp) }
		for rank, number := range slices.SortedFunc(maps.Keys(ranks[player]), descending) {
			ranks[player][number] = rank
			for _, p := range m.list[number] {
				inPlay[player][number] += p.Sign()
			}
		}
	}
	keys := make([][5]int, len(f.pairs))
	for i, pair := range f.pairs {
		keys[i] = [5]int{inPlay[0][pair[0]] + inPlay[1][pair[1]], ranks[0][pair[0]], ranks[1][pair[1]], pair[0], pair[1]}
	}
	slices.SortFunc(keys, func(a, b [5]int) int { return slices.Compare(a[:], b[:]) })
	all := make([]Equilibrium, len(keys))
	for i, key := range keys {
		all[i] = Equilibrium{f.mixtures[0].list[key[3]], f.mixtures[1].list[key[4]]}
	}
	return all
}
