package partisan_test

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
	"github.com/zermelo-solver/zermelo/rat"
)

// raw is a game tree, which the tests play out with no theory at all.
type raw struct{ options [2][]*raw }

var sides = [...]partisan.Side{partisan.Left, partisan.Right}

func game(left, right []*raw) *raw { return &raw{[2][]*raw{left, right}} }

func randomRaw(r *rand.Rand, depth int) *raw {
	switch {
	case depth == 0 || r.IntN(8) == 0:
		return [...]*raw{rawInt(0), rawInt(0), rawStar(1), rawStar(r.IntN(4)), rawInt(r.IntN(5) - 2)}[r.IntN(5)]
	case r.IntN(8) == 0:
		return randomAllSmall(r, depth)
	}
	g := &raw{}
	for side := range g.options {
		for range [...]int{0, 1, 1, 1, 2, 2, 2, 3}[r.IntN(8)] {
			g.options[side] = append(g.options[side], randomRaw(r, depth-1))
		}
	}
	return g
}

func randomAllSmall(r *rand.Rand, depth int) *raw {
	if depth == 0 || r.IntN(4) == 0 {
		return rawStar(r.IntN(3))
	}
	g := &raw{}
	for side := range g.options {
		for range 1 + r.IntN(2) {
			g.options[side] = append(g.options[side], randomAllSmall(r, depth-1))
		}
	}
	return g
}

func rawInt(n int) *raw {
	switch {
	case n > 0:
		return game([]*raw{rawInt(n - 1)}, nil)
	case n < 0:
		return rawInt(-n).neg()
	}
	return &raw{}
}

func rawStar(n int) *raw {
	var smaller []*raw
	for range n {
		smaller = append(smaller, game(slices.Clone(smaller), slices.Clone(smaller)))
	}
	return game(smaller, smaller)
}

func (g *raw) neg() *raw {
	n := &raw{}
	for side, options := range g.options {
		for _, option := range options {
			n.options[1-side] = append(n.options[1-side], option.neg())
		}
	}
	return n
}

func (g *raw) height() int {
	height := 0
	for _, option := range slices.Concat(g.options[0], g.options[1]) {
		height = max(height, option.height()+1)
	}
	return height
}

type turn struct {
	sum   [3]*raw
	mover int
}

func wins(t turn, known map[turn]bool) bool {
	won, ok := known[t]
	if ok {
		return won
	}
	for i, part := range t.sum {
		for j := 0; part != nil && j < len(part.options[t.mover]) && !won; j++ {
			next := turn{t.sum, 1 - t.mover}
			next.sum[i] = part.options[t.mover][j]
			won = !wins(next, known)
		}
	}
	known[t] = won
	return won
}

// play returns how a sum of up to three games stands to 0.
func play(parts ...*raw) partisan.Order {
	var sum [3]*raw
	copy(sum[:], parts)
	known := map[turn]bool{}
	return map[[2]bool]partisan.Order{
		{false, false}: partisan.Equal, {true, false}: partisan.Greater, {false, true}: partisan.Less, {true, true}: partisan.Confused,
	}[[2]bool{wins(turn{sum, 0}, known), wins(turn{sum, 1}, known)}]
}

// store adds what the tests need to move between raw games and values.
type store struct {
	*partisan.Store
	t *testing.T
}

// newStore returns a store that must not have failed when the test ends.
func newStore(t *testing.T) store {
	t.Helper()
	s := store{partisan.NewStore(t.Context()), t}
	t.Cleanup(func() {
		if s.Err() != nil {
			t.Errorf("the store failed: %v", s.Err())
		}
	})
	return s
}

func (s store) values(games []*raw) []partisan.Value {
	var values []partisan.Value
	for _, g := range games {
		values = append(values, s.value(g))
	}
	return values
}

func (s store) value(g *raw) partisan.Value {
	return s.Of(s.values(g.options[0]), s.values(g.options[1]))
}

func (s store) raw(v partisan.Value) *raw {
	g := &raw{}
	for _, side := range sides {
		for _, option := range s.Options(v, side) {
			g.options[side] = append(g.options[side], s.raw(option))
		}
	}
	return g
}

func (s store) text(v partisan.Value) string {
	text, _ := s.String(v, 1000)
	return text
}

func (s store) num(text string) partisan.Value {
	x, err := rat.Parse(text)
	if err != nil {
		s.t.Fatal(err)
	}
	return s.Number(x)
}

func (s store) star(n int) partisan.Value { return s.Nimber(big.NewInt(int64(n))) }
func (s store) ups(n int) partisan.Value  { return s.Ups(big.NewInt(int64(n))) }

func (s store) pair(left, right partisan.Value) partisan.Value {
	return s.Of([]partisan.Value{left}, []partisan.Value{right})
}

func (s store) sum(parts ...partisan.Value) (sum partisan.Value) {
	for _, part := range parts {
		sum = s.Add(sum, part)
	}
	return sum
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }
