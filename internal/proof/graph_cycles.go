package proof

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// Under every aim the highest vertex of a cycle decides who wins by going round it
// for ever. So a losing cycle is one whose highest vertex favours the region's loser.

func (c *graphChecker) height(v graph.Vertex) uint64 {
	switch aim := c.g.Aim(); {
	case aim == graph.MaxParity:
		return c.g.Priority(v)
	case aim == graph.MinParity:
		return math.MaxUint64 - c.g.Priority(v)
	case aim == graph.Buchi && c.g.Marked(v):
		return 1
	}
	return 0
}

func (c *graphChecker) favoursLoser(v graph.Vertex) bool {
	winner := c.s.Winners[v]
	switch {
	case c.hasGoals():
		return winner == c.seeker() // play stops at a goal, so none is on a cycle
	case c.g.Aim() == graph.Buchi:
		return c.g.Marked(v) == (winner == graph.Second)
	}
	return graph.Player(c.g.Priority(v)%2) != winner
}

func (c *graphChecker) checkCycles(ctx context.Context) (Verdict, error) {
	entries := c.entriesFromCycles()
	for _, winner := range []graph.Player{graph.First, graph.Second} {
		var arcs []arc
		for v := range graph.Vertex(len(entries)) {
			if entries[v] > 0 && c.s.Winners[v] == winner {
				for _, w := range c.next(v) {
					arcs = append(arcs, arc{int32(v), int32(w), v})
				}
			}
		}
		if top := c.losingTop(ctx, arcs, len(entries), 0); top != graph.None {
			return c.losingCycle(top), nil
		}
	}
	return Verdict{}, ctx.Err()
}

// entriesFromCycles strips away each vertex that no edge enters, again and again, and
// counts the edges that still enter the others. That spares every cycle, and often little else.
func (c *graphChecker) entriesFromCycles() []int32 {
	entries := make([]int32, c.g.NumVertices())
	for v := range graph.Vertex(len(entries)) {
		for _, w := range c.next(v) {
			entries[w]++
		}
	}
	stripped := make([]graph.Vertex, 0, len(entries))
	for v, count := range entries {
		if count == 0 {
			stripped = append(stripped, graph.Vertex(v))
		}
	}
	for i := 0; i < len(stripped); i++ {
		for _, w := range c.next(stripped[i]) {
			entries[w]--
			if entries[w] == 0 {
				stripped = append(stripped, w)
			}
		}
	}
	return entries
}

// losingTop returns the highest vertex of some losing cycle of arcs, or graph.None.
// No such vertex is below floor. The arcs join nodes below n, and are overwritten.
//
// It halves the range of the suspects' heights. A cycle in the lower half lies inside
// a component of that half. To a cycle that goes higher, each such component is as
// good as one node. Every arc goes to just one of these two searches, so the time is
// linear for each halving, and there are at most 64.
func (c *graphChecker) losingTop(ctx context.Context, arcs []arc, n int, floor uint64) graph.Vertex {
	lowest, highest, found := c.suspects(arcs, floor)
	if !found || ctx.Err() != nil {
		return graph.None
	}
	n = renumber(arcs, n)
	arcs, _ = c.split(arcs, n, highest)
	for _, a := range arcs {
		if c.height(a.origin) == highest && c.favoursLoser(a.origin) {
			return a.origin
		}
	}
	if lowest == highest {
		return graph.None
	}
	middle := lowest + (highest-lowest)/2
	lower, upper := c.split(arcs, n, middle)
	if top := c.losingTop(ctx, lower, n, floor); top != graph.None {
		return top
	}
	return c.losingTop(ctx, upper, n, middle+1)
}

// suspects returns the range of the heights, from floor up, that favour the loser.
func (c *graphChecker) suspects(arcs []arc, floor uint64) (lowest, highest uint64, found bool) {
	lowest = math.MaxUint64
	for _, a := range arcs {
		if height := c.height(a.origin); height >= floor && c.favoursLoser(a.origin) {
			lowest, highest, found = min(lowest, height), max(highest, height), true
		}
	}
	return lowest, highest, found
}

// split parts the arcs that lie on a cycle no higher than ceiling from the rest, in
// which it shrinks each such cycle to a node.
func (c *graphChecker) split(arcs []arc, n int, ceiling uint64) (onCycles, rest []arc) {
	low := partition(arcs, func(a arc) bool { return c.height(a.origin) <= ceiling })
	component := components(arcs[:low], n)
	inside := partition(arcs[:low], func(a arc) bool { return component[a.from] == component[a.to] })
	onCycles, rest = arcs[:inside], arcs[inside:]
	for i, a := range rest {
		rest[i].from, rest[i].to = component[a.from], component[a.to]
	}
	return onCycles, rest
}

func (c *graphChecker) losingCycle(top graph.Vertex) Verdict {
	var why string
	switch aim := c.g.Aim(); {
	case aim.IsParity():
		why = fmt.Sprintf("whose %s priority, %d, is %s",
			words.If(aim == graph.MaxParity, "highest", "lowest"), c.g.Priority(top), words.If(c.g.Priority(top)%2 == 0, "even", "odd"))
	case c.g.Marked(top) && aim == graph.Buchi:
		why = "which visits a target each time"
	default:
		why = "which never visits " + c.goal()
	}
	winner := c.s.Winners[top]
	return c.failure(top, "it is given to %s, but against the proof's moves %s can keep play for ever on the cycle %s, %s",
		c.player(winner), c.player(winner.Opponent()), words.Path(c.cycleUnder(top)), why)
}

// cycleUnder names the vertices of a shortest cycle from top that goes no higher.
func (c *graphChecker) cycleUnder(top graph.Vertex) []string {
	before := slices.Repeat([]graph.Vertex{graph.None}, c.g.NumVertices())
	for queue := []graph.Vertex{top}; before[top] == graph.None; queue = queue[1:] {
		for _, w := range c.next(queue[0]) {
			if before[w] == graph.None && c.height(w) <= c.height(top) {
				before[w], queue = queue[0], append(queue, w)
			}
		}
	}
	names := []string{c.g.Name(top)}
	for v := before[top]; v != top; v = before[v] {
		names = append(names, c.g.Name(v))
	}
	slices.Reverse(names[1:])
	return append(names, names[0])
}
