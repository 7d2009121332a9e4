package open

import (
	"context"
	"encoding/binary"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/words"
)

const (
	// maxStates bounds the automaton before it is minimised.
	maxStates = 100_000
	// maxVisits bounds the work on its subsets, and so their sizes in all.
	maxVisits = 20_000_000
)

// automaton is deterministic, and tells whether some prefix of its input has matched.
type automaton struct {
	next  [][2]int32 // by state and bit
	start int32
}

// matched is the one accepting state, which is never left.
const matched = 0

// determinise makes a state of each set of instructions that some play leads to. What
// follows a match does not matter, so all the sets that hold one are a single state.
func determinise(ctx context.Context, p *program) (automaton, error) {
	s := subsets{program: p, sets: make([][]int32, 1), states: map[string]int32{}, visited: make([]int, len(p.instructions))}
	a := automaton{next: [][2]int32{{matched, matched}}, start: s.state([]int32{p.entry})}
	var after []int32
	for len(a.next) < len(s.sets) {
		var next [2]int32
		for bit := range next {
			after = after[:0]
			for _, i := range s.sets[len(a.next)] {
				if p.instructions[i].reads[bit] {
					after = append(after, p.instructions[i].next[0])
				}
			}
			next[bit] = s.state(after)
		}
		a.next = append(a.next, next)
		switch {
		case ctx.Err() != nil:
			return a, ctx.Err()
		case len(s.sets) > maxStates:
			return a, tooLarge(maxStates, "state")
		case s.visits > maxVisits:
			return a, tooLarge(maxVisits, "step")
		}
	}
	return a, nil
}

func tooLarge(limit int, noun string) error {
	return fault.Limit("building the expression's automaton takes more than %s, which is the limit", words.Count(limit, noun)).
		WithHint("lower the counts: each bit that must be remembered doubles the automaton")
}

// subsets numbers the sets of instructions that it has met.
type subsets struct {
	*program
	sets    [][]int32 // by state: the instructions that read a bit
	states  map[string]int32
	visited []int // by instruction: the last round that came to it
	round   int
	visits  int
}

// state follows the forks from some instructions, which it overwrites, and returns the
// state of all that they lead to.
func (s *subsets) state(pending []int32) int32 {
	s.round++
	var set []int32
	for len(pending) > 0 {
		i := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		s.visits++
		switch {
		case i == match:
			return matched
		case s.visited[i] == s.round:
		case s.instructions[i].forks:
			pending = append(pending, s.instructions[i].next[:]...)
		default:
			set = append(set, i)
		}
		s.visited[i] = s.round
	}
	slices.Sort(set)
	var key []byte
	for _, i := range set {
		key = binary.AppendUvarint(key, uint64(i))
	}
	state, known := s.states[string(key)]
	if !known {
		state = int32(len(s.sets))
		s.states[string(key)], s.sets = state, append(s.sets, set)
	}
	return state
}
