package parity

import (
	"iter"
	"slices"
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
	pile
	won     int32 // the height of what is decided, which lies below all regions
	regions []region
}

type region struct {
	holder graph.Player
	start  int32
	// closed is the height up to which no node lets play slip to the free ones.
	closed int32
	// next is the heaviest node that was free when the region last grew.
	next node
}

func (s *promotion) start(g *subgame) {
	s.reset(g)
	s.won, s.regions = 0, s.regions[:0]
}

func (s *promotion) spent() int          { return s.work }
func (s *promotion) decided() int        { return int(s.won) }
func (s *promotion) wins() iter.Seq[win] { return s.pile.wins(s.won) }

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
	s.regions = append(s.regions, region{holder: s.g.favoured[heaviest], start: s.top(), closed: s.top(), next: heaviest})
	s.grow(s.top())
}

// grow attracts to the top region from a height. It then takes in the heaviest free
// nodes and their attractor, for as long as those favour its holder too.
func (s *promotion) grow(height int32) {
	r := &s.regions[len(s.regions)-1]
	for {
		s.attract(r.holder, height)
		height = s.top()
		for r.next = s.nextFree(r.next); int(r.next) < s.g.len() && s.g.favoured[r.next] == r.holder; r.next = s.nextFree(r.next) {
			s.push(r.next, r.holder, noNode)
		}
		if height == s.top() {
			return
		}
	}
}

// isClosed reports whether the holder can keep play from going from the top region to
// a free node, and chooses the moves that are missing for that.
func (s *promotion) isClosed(r *region) bool {
	for ; r.closed < s.top(); r.closed++ {
		v := s.nodes[r.closed]
		if s.moves[v] != noNode {
			continue
		}
		s.work += len(s.g.forward.of(v))
		if s.g.owners[v] == r.holder {
			if s.moves[v] = s.moveWithin(v, r.start); s.moves[v] == noNode {
				return false
			}
		} else if slices.ContainsFunc(s.g.forward.of(v), func(w node) bool { return s.height[w] == free }) {
			return false
		}
	}
	return true
}

func (s *promotion) promote(r region) {
	escape := s.latestEscape(r)
	kept := sort.Search(len(s.regions), func(i int) bool { return s.regions[i].start > escape })
	height := s.regions[kept].start
	s.regions = s.regions[:kept]
	s.sift(height, func(v node) bool { return s.height[v] >= r.start })
	if kept > 0 {
		s.grow(height)
		return
	}
	s.attract(r.holder, height)
	s.won = s.top()
}

// latestEscape returns the greatest height below the top region to which the opponent
// can move from it, or -1.
func (s *promotion) latestEscape(r region) int32 {
	latest := int32(-1)
	if r.start == s.won {
		return latest
	}
	for _, v := range s.nodes[r.start:] {
		if s.g.owners[v] == r.holder {
			continue
		}
		s.work += len(s.g.forward.of(v))
		for _, w := range s.g.forward.of(v) {
			if s.height[w] < r.start {
				latest = max(latest, s.height[w])
			}
		}
	}
	return latest
}
