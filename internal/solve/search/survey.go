package search

import (
	"context"
	"math"
	"unsafe"

	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/solve/indexed"
	"github.com/zermelo-solver/zermelo/internal/solve/promise"
)

// survey lists all that play can reach from one position, a little at a time. When the list
// is closed, labelling it backwards gives each value, however long or circular play is.
type survey[P comparable] struct {
	*traits[P]
	twins []P
	index map[P]int32
	// graph has the positions whose moves are listed.
	graph    indexed.Graph
	labelled bool
	next     []P
}

func newSurvey[P comparable](t *traits[P], root P) *survey[P] {
	root = t.twin(root)
	return &survey[P]{traits: t, twins: []P{root}, index: map[P]int32{root: 0}}
}

// bytes allows for slices and a map that are growing, and for the labels and reversed arrows to come.
func (s *survey[P]) bytes() int64 {
	const perPosition, perMove, copies = 48, 12, 4
	if s == nil {
		return 0
	}
	var p P
	_, moves := s.graph.Size()
	return int64(len(s.twins))*(copies*int64(unsafe.Sizeof(p))+perPosition) + int64(moves)*perMove
}

// fits reports whether the survey is within so many bytes, and well within its 32-bit numbers.
func (s *survey[P]) fits(bytes int64) bool {
	_, moves := s.graph.Size()
	return s.bytes() <= bytes && moves < math.MaxInt32/2
}

func (s *survey[P]) closed() bool {
	listed, _ := s.graph.Size()
	return listed == len(s.twins)
}

// step lists the moves of one more position, and returns how many positions it met.
func (s *survey[P]) step() (positions int64, _ error) {
	listed, _ := s.graph.Size()
	moves, end, err := promise.Moves(s.rules, s.next[:0], s.twins[listed])
	s.next = moves
	s.graph.Add(end)
	for _, next := range moves {
		twin := s.twin(next)
		number, met := s.index[twin]
		if !met {
			number = int32(len(s.twins))
			s.index[twin], s.twins = number, append(s.twins, twin)
		}
		s.graph.Link(number)
	}
	return int64(max(1, len(moves))), err
}

func (s *survey[P]) label(ctx context.Context, threads int) error {
	err := s.graph.Solve(ctx, threads)
	s.labelled = err == nil
	return err
}

// value returns false unless the survey is labelled and has p.
func (s *survey[P]) value(p P) (oracle.Value, bool) {
	if s == nil || !s.labelled {
		return 0, false
	}
	number, ok := s.index[s.twin(p)]
	return s.graph.Value(number), ok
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
