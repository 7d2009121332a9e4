package stochastic

import (
	"github.com/zermelo-solver/zermelo/graph"
)

// odds is the reacher's chance in floats. Losing has a number of its own, so that
// chances near 1 can be told apart as well as those near 0.
type odds struct{ win, lose float64 }

// beats reports whether a is greater than b by more than rounding can account for.
func (a odds) beats(b odds) bool {
	const margin = 1 + 1e-13
	return a.win*b.lose > b.win*a.lose*margin
}

// rough is the measure that guesses.
type rough struct{ *solver }

// guess sets the moves in a region to those that look best in floats. Value iteration
// is cheap, and gets near where play soon leaves; strategy iteration then goes on
// from there. Both are cut short, since rounding could keep them going.
func (s *solver) guess(region []graph.Vertex) {
	const mostSweeps, mostRounds = 200, 200
	m := rough{s}
	m.start(region)
	defer m.forget(region)
	for range mostSweeps {
		if !m.sweep(region) || s.pause() != nil {
			break
		}
	}
	it := iteration{s, m, region}
	for range mostRounds {
		it.restart() // since rounding may have closed a loop
		if it.evaluate() != nil || !it.improve(s.reacher.Opponent()) && !it.improve(s.reacher) {
			return
		}
	}
}

// start rounds the chances at the exits, and takes those inside for 0.
func (m rough) start(region []graph.Vertex) {
	if m.estimates == nil {
		m.estimates = make([]odds, m.g.NumVertices())
	}
	m.makeProper(region)
	for _, v := range region {
		m.estimates[v] = odds{lose: 1}
	}
	for _, v := range region {
		for _, w := range m.g.Successors(v) {
			if m.estimates[w] == (odds{}) {
				m.estimates[w] = odds{m.chances[w].Float64(), one.Sub(m.chances[w]).Float64()}
			}
		}
	}
}

// forget lets later regions start from the exact chances, however the guess went.
func (m rough) forget(region []graph.Vertex) {
	for _, v := range region {
		m.estimates[v] = odds{}
	}
}

// sweep takes one step of value iteration, and reports whether some chance rose by much.
func (m rough) sweep(region []graph.Vertex) (rose bool) {
	const much = 1 + 1e-6
	for _, v := range region {
		if m.g.Owner(v) != graph.Chance {
			m.moves[v] = m.bestMove(m, v, m.moves[v])
		}
		old := m.estimates[v]
		m.estimates[v] = m.average(v)
		rose = rose || m.estimates[v].win > old.win*much
	}
	return rose
}

func (m rough) exceeds(v, w graph.Vertex) bool { return m.estimates[v].beats(m.estimates[w]) }

func (m rough) evaluateOne(v graph.Vertex) error {
	m.estimates[v] = m.average(v)
	return nil
}

func (m rough) average(v graph.Vertex) odds {
	if m.g.Owner(v) != graph.Chance {
		return m.estimates[m.moves[v]]
	}
	var sum odds
	probabilities := m.g.Probabilities(v)
	for i, w := range m.g.Successors(v) {
		if w != v {
			p := probabilities[i].Float64()
			sum = odds{sum.win + p*m.estimates[w].win, sum.lose + p*m.estimates[w].lose}
		}
	}
	scale := 1 / (sum.win + sum.lose)
	return odds{sum.win * scale, sum.lose * scale}
}

func (m rough) evaluateChain(c chain) error {
	var wins, losses []float64
	for _, exit := range c.exits {
		wins, losses = append(wins, m.estimates[exit].win), append(losses, m.estimates[exit].lose)
	}
	worths, err := c.Estimate(m.ctx, wins, losses)
	if err != nil {
		return err
	}
	for i, v := range c.block {
		m.estimates[v] = odds{worths[0][c.states[i]], worths[1][c.states[i]]}
	}
	return nil
}
