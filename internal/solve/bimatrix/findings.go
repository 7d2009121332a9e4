package bimatrix

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"
	"sync"

	"github.com/zermelo-solver/zermelo/internal/solve/polytope"
	"github.com/zermelo-solver/zermelo/internal/whole"
	"github.com/zermelo-solver/zermelo/rat"
)

// findings is the distinct equilibria so far. Any goroutine may add to it.
type findings struct {
	sync.Mutex
	mixtures [2]mixtures
	pairs    map[[2]int]bool
	limit    int
	overflow func()
}

// mixtures numbers a player's distinct mixed strategies.
type mixtures struct {
	list    [][]rat.Rat
	numbers map[string]int
}

func (m *mixtures) number(mixture []rat.Rat) int {
	key := fmt.Sprint(mixture)
	if _, known := m.numbers[key]; !known {
		if m.numbers == nil {
			m.numbers = map[string]int{}
		}
		m.numbers[key], m.list = len(m.list), append(m.list, mixture)
	}
	return m.numbers[key]
}

func newFindings(limit int, overflow func()) *findings {
	return &findings{pairs: map[[2]int]bool{}, limit: limit, overflow: overflow}
}

func (f *findings) add(e Equilibrium) {
	f.addPair([2]int{f.mixtures[0].number(e[0]), f.mixtures[1].number(e[1])})
}

func (f *findings) addPair(pair [2]int) {
	if len(f.pairs) < f.limit {
		f.pairs[pair] = true
	} else if !f.pairs[pair] {
		f.overflow()
	}
}

// addPairs adds each vertex of one face with each vertex of the other.
func (f *findings) addPairs(ctx context.Context, faces *[2]polytope.Face) {
	f.Lock()
	defer f.Unlock()
	var vertices [2][]int
	for player := range faces {
		seen := map[int]bool{}
		for point := range faces[player].Vertices(ctx) {
			total := new(big.Int)
			for _, x := range point {
				total.Add(total, x)
			}
			if total.Sign() == 0 {
				return // the origins
			}
			number := f.mixtures[player].number(whole.Ratios(point, total))
			if seen[number] {
				continue
			}
			seen[number], vertices[player] = true, append(vertices[player], number)
			for i := 0; player == 1 && i < len(vertices[0]); i++ {
				f.addPair([2]int{vertices[0][i], number})
			}
			if len(vertices[player]) > f.limit {
				break
			}
		}
	}
}

// sorted puts the equilibria with fewer strategies in play first, and then those
// that put more on earlier ones.
func (f *findings) sorted() []Equilibrium {
	all := make([]Equilibrium, 0, len(f.pairs))
	for pair := range f.pairs {
		all = append(all, Equilibrium{f.mixtures[0].list[pair[0]], f.mixtures[1].list[pair[1]]})
	}
	slices.SortFunc(all, func(a, b Equilibrium) int {
		if bySize := cmp.Compare(a.inPlay(), b.inPlay()); bySize != 0 {
			return bySize
		}
		return cmp.Or(slices.CompareFunc(b[0], a[0], rat.Rat.Cmp), slices.CompareFunc(b[1], a[1], rat.Rat.Cmp))
	})
	return all
}

func (e Equilibrium) inPlay() (strategies int) {
	for _, mixture := range e {
		for _, p := range mixture {
			strategies += p.Sign()
		}
	}
	return strategies
}
