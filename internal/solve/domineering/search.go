package domineering

import (
	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
)

// search values the boards of one grid. It recurses once for each domino, so at most 32 deep.
type search struct {
	grid
	store   *partisan.Store
	known   table
	options []partisan.Value // a stack of those of the unfinished regions
}

func newSearch(store *partisan.Store, stride uint) *search {
	return &search{grid: newGrid(stride), store: store, known: newTable()}
}

// sum returns the value of a board of any number of regions.
func (s *search) sum(board uint64) (sum partisan.Value) {
	board &= board<<1 | board>>1 | board<<s.stride | board>>s.stride
	for board != 0 {
		region := s.region(board, board&-board)
		board &^= region
		sum = s.store.Add(sum, s.value(region))
	}
	return sum
}

func (s *search) value(region uint64) partisan.Value {
	region, turned := s.standard(region)
	known := *s.known.find(region)
	if known.region == 0 {
		if s.store.Err() != nil {
			return partisan.Value{}
		}
		known.value = s.solve(region)
		if s.store.Err() == nil {
			s.known.add(region, known.value)
		}
	}
	if turned {
		return s.store.Neg(known.value)
	}
	return known.value
}

func (s *search) solve(region uint64) partisan.Value {
	first := len(s.options)
	s.pushOptions(region, s.stride)
	middle := len(s.options)
	s.pushOptions(region, 1)
	value := s.store.Of(s.options[first:middle], s.options[middle:])
	s.options = s.options[:first]
	return value
}

// pushOptions pushes the values left by the dominoes whose squares are step bits apart.
func (s *search) pushOptions(region uint64, step uint) {
	for places := region & (region >> step); places != 0; places &= places - 1 {
		square := places & -places
		option := s.sum(region &^ (square | square<<step))
		s.options = append(s.options, option)
	}
}
