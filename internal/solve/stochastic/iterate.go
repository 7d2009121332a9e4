package stochastic

import "github.com/zermelo-solver/zermelo/graph"

// iterate improves a proper strategy in a region until it is optimal. It calls replied
// whenever the avoider's moves are a best reply.
func (s *solver) iterate(region []graph.Vertex, replied func()) error {
	for {
		if err := s.evaluate(region); err != nil {
			return err
		}
		if s.improve(s.reacher.Opponent(), region) {
			continue
		}
		replied()
		if !s.improve(s.reacher, region) {
			return nil
		}
	}
}

func (s *solver) improve(player graph.Player, region []graph.Vertex) (switched bool) {
	for _, v := range region {
		if s.g.Owner(v) == player && s.ctx.Err() == nil {
			best := s.bestMove(v, s.moves[v])
			s.moves[v], switched = best, switched || best != s.moves[v]
		}
	}
	return switched
}

// bestMove returns the first of the best moves from v, unless the move given is as good.
func (s *solver) bestMove(v, move graph.Vertex) graph.Vertex {
	for _, w := range s.g.Successors(v) {
		if w != move && s.prefers(v, w, move) {
			move = w
		}
	}
	return move
}

// bestWayOut returns the first of the best moves from v to another vertex.
func (s *solver) bestWayOut(v graph.Vertex) graph.Vertex {
	move := graph.None
	for _, w := range s.g.Successors(v) {
		if w != v && (move == graph.None || s.prefers(v, w, move)) {
			move = w
		}
	}
	return move
}

// prefers reports whether the owner of v does strictly better at one vertex than at another.
func (s *solver) prefers(v, one, another graph.Vertex) bool {
	order := s.chances[one].Cmp(s.chances[another])
	return order != 0 && (order > 0) == (s.g.Owner(v) == s.reacher)
}
