package play

import (
	"slices"

	"github.com/zermelo-solver/zermelo/internal/explain"
)

// View returns the match as its people may see it. Once it is over, nothing is hidden.
func (m *Match) View() *explain.Match {
	now := m.now()
	v := &explain.Match{Players: m.game.Players, People: m.People, Mover: explain.Nobody, Ending: now.end, AllMoves: true}
	watched := !slices.Contains(m.People, true)
	moved := m.lastByPerson()
	if watched {
		moved = len(m.line) - 1
	}
	if moved == 0 {
		v.Title, v.Rules, v.Opening = m.game.Title, m.game.Rules, true
	}
	switch {
	case watched:
		v.History, v.Recent = m.history(), min(moved, 1)
	case !m.game.Hidden:
		v.History, v.Recent = m.history(), len(m.line)-1-moved
	case now.end != nil:
		v.History, v.Recent = m.history(), len(m.line)-1
	case m.isPerson(now.mover()):
		v.History = now.Position.(veiled).seen()
		v.Recent = len(v.History)
	default: // even whose turn it is could tell something
		if moved > 0 {
			v.History = append(m.line[moved-1].Position.(veiled).seen(), m.line[moved].arrival)
		}
		return v
	}
	v.Picture = now.picture()
	if now.end == nil {
		m.addTurn(v)
	}
	return v
}

// mostHistory keeps a very long match from costing more with every move.
const mostHistory = 1000

func (m *Match) history() []explain.Step {
	stops := m.line[max(1, len(m.line)-mostHistory):]
	steps := make([]explain.Step, len(stops))
	for i, s := range stops {
		steps[i] = s.arrival
	}
	return steps
}

func (m *Match) addTurn(v *explain.Match) {
	moves, all := firstMoves(m.now(), m.Limit)
	v.Mover, v.Moves, v.AllMoves = m.now().mover(), namesOf(moves), all
	v.Numbered = m.numbers(v.Moves)
	if m.now().lap > 0 {
		v.Looming = m.forever()
	}
}
