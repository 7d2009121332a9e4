package attractor

import "github.com/zermelo-solver/zermelo/graph"

// status is all that is known of a vertex. It is one word, so that following an edge
// backwards costs one cache miss.
//
//	open     choices<<1 | owner
//	decided  ^((move+1)<<1 | winner), which is negative
type status int32

const oneChoice status = 1 << 1

func open(owner graph.Player, choices int) status { return status(choices)<<1 | status(owner) }

func decided(winner graph.Player, move graph.Vertex) status {
	return ^(status(move+1)<<1 | status(winner))
}

func (s status) isOpen() bool         { return s >= 0 }
func (s status) owner() graph.Player  { return graph.Player(s & 1) }
func (s status) choices() int         { return int(s >> 1) }
func (s status) winner() graph.Player { return graph.Player(^s & 1) }
func (s status) move() graph.Vertex   { return graph.Vertex(^s>>1) - 1 }

// after returns what an open vertex becomes once p has won one of its successors.
func (s status) after(p graph.Player, won graph.Vertex) status {
	switch {
	case s.owner() == p:
		return decided(p, won)
	case s.choices() == 1:
		return decided(p, graph.None)
	}
	return s - oneChoice
}
