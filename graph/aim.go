package graph

import (
	"slices"

	"github.com/zermelo-solver/zermelo/internal/fault"
)

// Aim is the kind of play that the first player wins. More may be added.
type Aim string

// The aims. Under the first two a play is settled once the token reaches a target, or
// leaves the safe vertices, even if someone then cannot move. Only they go with chance.
const (
	Reach     Aim = "reach"      // some vertex of the play is marked
	Safe      Aim = "safe"       // every vertex of the play is marked
	Buchi     Aim = "buchi"      // marked vertices come up for ever
	MaxParity Aim = "max-parity" // the highest priority that comes up for ever is even
	MinParity Aim = "min-parity" // the lowest priority that comes up for ever is even
)

// IsParity reports whether the aim goes by priorities, and not by marks.
func (a Aim) IsParity() bool { return a == MaxParity || a == MinParity }

func (a Aim) check(hasChance bool) error {
	switch {
	case !slices.Contains([]Aim{Reach, Safe, Buchi, MaxParity, MinParity}, a):
		return fault.New("there is no aim %q", a)
	case hasChance && a != Reach && a != Safe:
		return fault.New("chance goes only with the aims reach and safe")
	}
	return nil
}

// Settles reports whether a visit to v decides the game: v is a target of [Reach], or is not [Safe].
func (g *Graph) Settles(v Vertex) bool {
	if g.Marked(v) {
		return g.aim == Reach
	}
	return g.aim == Safe
}

// WithAim returns the game on the same graph with another aim, and just these
// vertices marked.
func (g *Graph) WithAim(aim Aim, marked ...Vertex) (*Graph, error) {
	if err := aim.check(g.HasChance()); err != nil {
		return nil, err
	}
	other := *g
	other.aim, other.marked = aim, make([]bool, g.NumVertices())
	for _, v := range marked {
		if v < 0 || int(v) >= g.NumVertices() {
			return nil, fault.New("the graph has no vertex %d to mark", v)
		}
		other.marked[v] = true
	}
	return &other, nil
}
