package ruletest

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"

	"github.com/zermelo-solver/zermelo/game"
)

// Maze is a game on the positions 0, 1, 2 and so on, with every kind of ending. It is
// a [game.Encoder] and [game.Indexed].
type Maze struct {
	Moves [][]int
	// Results has the positions where the rules end play.
	Results map[int]game.Outcome
}

// RandomMaze returns a maze in which play can circle.
func RandomMaze(r *rand.Rand, positions int) Maze {
	return randomMaze(r, positions, func(int) int { return r.IntN(positions) })
}

// Slope is a maze whose moves lead to higher numbers. It is [game.Layered] too.
type Slope struct{ Maze }

// slopeWidth is the positions in a layer.
const slopeWidth = 4

// RandomSlope returns a slope in which a move may skip layers.
func RandomSlope(r *rand.Rand, positions int) Slope {
	return Slope{randomMaze(r, positions, func(p int) int { return p - p%slopeWidth + slopeWidth + r.IntN(3*slopeWidth) })}
}

// Layer implements [game.Layered].
func (Slope) Layer(p int) int { return p / slopeWidth }

func randomMaze(r *rand.Rand, positions int, step func(p int) int) Maze {
	m := Maze{Moves: make([][]int, positions), Results: map[int]game.Outcome{}}
	for p := range positions {
		if p > 0 && r.IntN(8) == 0 {
			m.Results[p] = game.Outcome(r.IntN(3) - 1)
			continue
		}
		for range max(r.IntN(5), r.IntN(2)) {
			if next := step(p); next < positions && !slices.Contains(m.Moves[p], next) {
				m.Moves[p] = append(m.Moves[p], next)
			}
		}
	}
	return m
}

// Start implements [game.Rules].
func (Maze) Start() int { return 0 }

// AppendMoves implements [game.Rules].
func (m Maze) AppendMoves(dst []int, p int) []int { return append(dst, m.Moves[p]...) }

// Result implements [game.Rules].
func (m Maze) Result(p int) (game.Outcome, bool) {
	result, ended := m.Results[p]
	return result, ended
}

// Identity implements [game.Encoder].
func (Maze) Identity() string { return "maze" }

// KeySize implements [game.Encoder].
func (Maze) KeySize() int { return 4 }

// AppendKey implements [game.Encoder].
func (Maze) AppendKey(dst []byte, p int) []byte { return binary.BigEndian.AppendUint32(dst, uint32(p)) }

// FromKey implements [game.Encoder].
func (Maze) FromKey(key []byte) int { return int(binary.BigEndian.Uint32(key)) }

// Size implements [game.Indexed].
func (m Maze) Size() int { return len(m.Moves) }

// Index implements [game.Indexed].
func (Maze) Index(p int) int { return p }

// At implements [game.Indexed].
func (Maze) At(index int) (int, bool) { return index, true }

// AppendUnmoves implements [game.Indexed].
func (m Maze) AppendUnmoves(dst []int, p int) []int {
	for from, moves := range m.Moves {
		if slices.Contains(moves, p) {
			dst = append(dst, from)
		}
	}
	return dst
}
