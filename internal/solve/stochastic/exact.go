package stochastic

import (
	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/rat"
)

// exact is the measure that decides.
type exact struct{ *solver }

func (m exact) exceeds(v, w graph.Vertex) bool { return m.chances[v].Cmp(m.chances[w]) > 0 }

func (m exact) evaluateOne(v graph.Vertex) error {
	if m.g.Owner(v) != graph.Chance {
		m.chances[v] = m.chances[m.moves[v]]
		return nil
	}
	// A sum cancels only at its end, so a long one is taken in parts.
	const partLength = 16
	var total, stays rat.Rat
	successors, probabilities := m.g.Successors(v), m.g.Probabilities(v)
	for from := 0; from < len(successors) && !total.TooLong() && m.ctx.Err() == nil; from += partLength {
		var part rat.Sum
		for i := from; i < min(from+partLength, len(successors)); i++ {
			if successors[i] == v {
				stays = stays.Add(probabilities[i])
			} else {
				part.AddProduct(probabilities[i], m.chances[successors[i]])
			}
		}
		total = total.Add(part.Rat())
	}
	if !stays.IsZero() && !total.TooLong() {
		total = total.Quo(one.Sub(stays))
	}
	m.chances[v] = total
	if total.TooLong() {
		return rat.ErrTooLong
	}
	return m.ctx.Err()
}

func (m exact) evaluateChain(c chain) error {
	worths, err := c.Worths(m.ctx, gather(m.chances, c.exits))
	if err != nil {
		return err
	}
	for i, v := range c.block {
		m.chances[v] = worths[c.states[i]]
	}
	return nil
}
