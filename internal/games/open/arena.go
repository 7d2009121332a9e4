package open

import (
	"strconv"

	"github.com/zermelo-solver/zermelo/graph"
)

// longestName is the most bits that name a vertex. Without a bound, the names along
// a chain of states would take quadratic room.
const longestName = 24

// position is a vertex of the arena.
type position struct {
	state int32
	mover graph.Player
}

// arena returns the reachability game on the automaton. Its vertices are in
// breadth-first order, so each can be named by the shortest play that leads to it.
func (a automaton) arena(title string) (*graph.Graph, error) {
	var positions []position
	var plays []string
	vertices := map[position]graph.Vertex{}
	meet := func(p position, play string) graph.Vertex {
		if a.settled(p.state) {
			p.mover = graph.First
		}
		if _, known := vertices[p]; !known {
			vertices[p] = graph.Vertex(len(positions))
			positions, plays = append(positions, p), append(plays, play[:min(len(play), longestName+1)])
		}
		return vertices[p]
	}
	b := graph.NewBuilder(graph.Reach, "First", "Second")
	b.Describe(title, "")
	b.SetStart(meet(position{a.start, graph.First}, ""))
	for v := 0; v < len(positions); v++ { //nolint:intrange // meet adds positions
		p := positions[v]
		after := func(bit int) graph.Vertex {
			return meet(position{a.next[p.state][bit], p.mover.Opponent()}, plays[v]+strconv.Itoa(bit))
		}
		b.Add(p.mover, 0, after(0), after(1))
		b.SetName(a.name(p.state, plays[v], v))
		if p.state == matched {
			b.Mark()
		}
	}
	return b.Build()
}

// settled reports whether a state of a minimal automaton has matched, or never can.
func (a automaton) settled(state int32) bool { return a.next[state] == [2]int32{state, state} }

func (a automaton) name(state int32, play string, vertex int) string {
	switch {
	case state == matched:
		return "matched"
	case a.settled(state):
		return "missed"
	case play == "":
		return "start"
	case len(play) > longestName:
		return "position " + strconv.Itoa(vertex)
	}
	return "after " + play
}

// size leaves out the accepting state if nothing leads there.
func (a automaton) size() int {
	if a.start != matched && a.settled(a.start) {
		return 1
	}
	return len(a.next)
}
