package parity

import (
	"iter"
	"sort"

	"github.com/zermelo-solver/zermelo/graph"
)

// promotion is priority promotion (Benerecetti, Dell'Erba and Mogavero 2016).
//
// The game is piled up into regions from the heaviest node down. A region's holder wins
// any play that stays in it. If the opponent can leave the top region only for earlier
// ones of the same holder, it joins the latest of those, and all after that are freed.
// If the opponent cannot leave it at all, it is won.
type promotion struct {
	piles
	won     level // what is decided lies below all regions
	regions []region
}

type region struct {
	holder graph.Player
	start  level
	// closed is the height up to which no node lets play slip to the free ones.
	closed int32
	// next is the heaviest node that was free when the region last grew.
	next node
}

func (s *promotion) start(g *subgame) {
	s.reset(g)
	s.won, s.regions = level{}, s.regions[:0]
}

func (s *promotion) spent() int          { return s.work }
func (s *promotion) decided() int        { return s.won.total() }
func (s *promotion) wins() iter.Seq[win] { return s.piles.wins(s.won) }

func (s *promotion) advance() {
	if len(s.regions) == 0 {
		s.open(s.nextFree(0))
	} else if last := &s.regions[len(s.regions)-1]; !s.isClosed(last) {
		s.open(last.next)
	} else {
		s.promote(*last)
	}
}

func (s *promotion) open(heaviest node) {
	p, start := s.g.favoured[heaviest], s.level()
	s.regions = append(s.regions, region{holder: p, start: start, closed: start[p], next: s.absorb(p, start[p], heaviest)})
}

// isClosed reports whether the holder can keep play from going from the top region to a free node.
func (s *promotion) isClosed(r *region) bool {
	for r.closed < s.top(r.holder) && s.secure(r.holder, s.nodes[r.holder][r.closed]) {
		r.closed++
	}
	return r.closed == s.top(r.holder)
}

func (s *promotion) promote(r region) {
	p, escape := r.holder, s.latestEscape(r)
	kept := sort.Search(len(s.regions), func(i int) bool { return s.regions[i].start[p] > escape })
	end := s.regions[kept].start
	s.regions = s.regions[:kept]
	s.release(p, end[p], r.start[p])
	s.release(p.Opponent(), end[p.Opponent()], s.top(p.Opponent()))
	if kept == 0 {
		s.attract(p, end[p])
		s.won = s.level()
		return
	}
	joined := &s.regions[kept-1]
	joined.next = s.absorb(p, end[p], joined.next)
}

// latestEscape returns the greatest height below the top region to which the opponent
// can move from it, or -1.
func (s *promotion) latestEscape(r region) int32 {
	latest, start := int32(-1), r.start[r.holder]
	if start == s.won[r.holder] {
		return latest
	}
	for _, v := range s.nodes[r.holder][start:] {
		if s.g.owners[v] == r.holder {
			continue
		}
		s.work += len(s.g.forward.of(v))
		for _, w := range s.g.forward.of(v) {
			if s.height[w] < start {
				latest = max(latest, s.height[w])
			}
		}
	}
	return latest
}
