package bimatrix

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/zermelo-solver/zermelo/rat"
)

// findings is the distinct equilibria so far. Any goroutine may add to it.
type findings struct {
	sync.Mutex
	mixtures [2]mixtures
	pairs    [][2]int
	seen     map[[2]int]bool
	count    atomic.Int64 // of the pairs, for those without the lock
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

func (f *findings) add(e Equilibrium) {
	f.addPair([2]int{f.mixtures[0].number(e[0]), f.mixtures[1].number(e[1])})
}

func (f *findings) addPair(pair [2]int) {
	switch {
	case f.seen[pair]:
	case len(f.pairs) < f.limit:
		f.seen[pair], f.pairs = true, append(f.pairs, pair)
		f.count.Add(1)
	default:
		f.overflow()
	}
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
