// Package winning is the solution of a game on a graph, as solvers give it and as
// proofs and reports take it.
package winning

import (
	"unsafe"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/rat"
)

// NoRank is the rank of a vertex outside the attractor.
const NoRank = -1

// Solution has an entry for each vertex in each slice that applies.
type Solution struct {
	// Winners is nil in a game with chance.
	Winners []graph.Player
	// Moves has the winner's move where the winner owns the vertex, and with chance
	// an optimal move wherever a player does. Elsewhere, and at a dead end, it is graph.None.
	Moves []graph.Vertex
	// Ranks is for the aims reach and safe without chance: in how many moves the first
	// player can force a visit to a target, or the second to a vertex that is not safe.
	// Stranding the opponent at a dead end counts as one move.
	Ranks []int32
	// Values is for a game with chance: the probability that the first player wins.
	Values []rat.Rat
}

// Won returns how many vertices each player wins.
func (s *Solution) Won() [2]int {
	second := 0
	for _, winner := range s.Winners {
		second += int(winner)
	}
	return [2]int{len(s.Winners) - second, second}
}

// Digits returns a '0' or a '1' for each winner.
func (s *Solution) Digits() string {
	digits := make([]byte, len(s.Winners))
	for v, winner := range s.Winners {
		digits[v] = '0' + byte(winner)
	}
	return unsafe.String(unsafe.SliceData(digits), len(digits))
}
