package search

import (
	"math"
	"unsafe"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/movegraph"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/solve/plain"
)

// survey lists all that play can reach from one position, a little at a time. When the list
// is closed, labelling it backwards gives each value in linear time, however long or circular play is.
type survey[P comparable] struct {
	*traits[P]
	twins  []P
	index  map[P]movegraph.Vertex
	arrows movegraph.Arrows
	moves  int64
	// ends has, for each position whose moves are listed, the outcome if there are none.
	ends []game.Outcome
	// labels is nil until the list is closed.
	labels *plain.Labels

	next    []P
	targets []movegraph.Vertex
}

func newSurvey[P comparable](t *traits[P], root P) *survey[P] {
	root = t.twin(root)
	return &survey[P]{traits: t, twins: []P{root}, index: map[P]movegraph.Vertex{root: 0}}
}

// bytes allows for slices and a map that are growing, and for the labels and reversed arrows to come.
func (s *survey[P]) bytes() int64 {
	const perPosition, perMove, copies = 48, 12, 4
	if s == nil {
		return 0
	}
	var p P
	return int64(len(s.twins))*(copies*int64(unsafe.Sizeof(p))+perPosition) + s.moves*perMove
}

// fits reports whether the survey is within so many bytes, and well within its 32-bit numbers.
func (s *survey[P]) fits(bytes int64) bool { return s.bytes() <= bytes && s.moves < math.MaxInt32/2 }

func (s *survey[P]) closed() bool { return len(s.ends) == len(s.twins) }

// step lists the moves of one more position, and returns how many positions it met.
func (s *survey[P]) step() (positions int64, _ error) {
	p := s.twins[len(s.ends)]
	result, ended := s.rules.Result(p)
	s.next, s.targets = s.next[:0], s.targets[:0]
	if !ended {
		result, s.next = game.Loss, s.rules.AppendMoves(s.next, p)
	}
	for _, next := range s.next {
		twin := s.twin(next)
		v, met := s.index[twin]
		if !met {
			v = movegraph.Vertex(len(s.twins))
			s.index[twin], s.twins = v, append(s.twins, twin)
		}
		s.targets = append(s.targets, v)
	}
	s.arrows.AddVertex(s.targets)
	s.ends = append(s.ends, result)
	s.moves += int64(len(s.next))
	return int64(max(1, len(s.next))), checkResult(result)
}

func (s *survey[P]) label() {
	s.labels = plain.Label(&s.arrows, func(v movegraph.Vertex) game.Outcome { return s.ends[v] })
}

// value returns false unless the survey is labelled and has p.
func (s *survey[P]) value(p P) (oracle.Value, bool) {
	if s == nil || s.labels == nil {
		return 0, false
	}
	v, ok := s.index[s.twin(p)]
	return oracle.ValueOf(s.labels.Outcomes[v], int(s.labels.Plies[v])), ok
}

// verdict answers for a position that value has, given its moves.
func (s *survey[P]) verdict(p P, moves []P, q oracle.Question) (verdict oracle.Verdict[P]) {
	verdict.Value, _ = s.value(p)
	if !q.Move || verdict.Value < oracle.Drawn {
		return verdict
	}
	for _, next := range moves {
		if after, _ := s.value(next); after.Before() == verdict.Value {
			verdict.Best, verdict.HasBest = next, true
			break
		}
	}
	return verdict
}
