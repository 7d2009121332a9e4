// Package graph is the model of a game on a graph. Two players push a token along
// its edges for ever: the owner of a vertex chooses the next, and chance may own
// some. The first player has an [Aim], and the second wins by defeating it. A player
// who cannot move loses. Make one with a [Builder].
package graph

import (
	"slices"
	"strconv"

	"github.com/zermelo-solver/zermelo/internal/column"
	"github.com/zermelo-solver/zermelo/rat"
)

// Vertex is a vertex's place in the graph's order, from 0. Only a [Builder] takes it as
// an id, which is the same unless [Builder.SetID] is used.
type Vertex int32

// None is no vertex.
const None Vertex = -1

// Player is an index into [Graph.Players], or [Chance].
type Player int8

// The owners of vertices. In a parity game the players are also called Even and Odd.
const (
	First  Player = 0
	Second Player = 1
	Chance Player = -1
)

// Opponent returns the other of the two players.
func (p Player) Opponent() Player { return 1 - p }

// Graph is a game. It does not change, so goroutines may share it. Its methods take
// only vertices that it has, as a slice does indices.
type Graph struct {
	title, comment string
	players        [2]string
	aim            Aim
	start          Vertex

	owners []Player
	// The edges are compressed sparse rows: those of v run from first[v] to first[v+1].
	first         []int32
	successors    []Vertex
	probabilities []rat.Rat // beside successors, up to the last edge of chance
	priorities    priorities
	marked        []bool // up to the last that is

	ids    []Vertex // ascending, or nil if each vertex's id is its place
	names  []string
	byName map[string]Vertex
	labels column.Strings
}

// Title returns the game's name, which may be empty.
func (g *Graph) Title() string { return g.title }

// Comment returns the game's description, which may be empty.
func (g *Graph) Comment() string { return g.comment }

// Players returns the names of the two players.
func (g *Graph) Players() []string { return slices.Clone(g.players[:]) }

// Aim returns what the first player wants.
func (g *Graph) Aim() Aim { return g.aim }

// Start returns where play starts, or [None] if the game does not say.
func (g *Graph) Start() Vertex { return g.start }

// NumVertices returns the number of vertices, which is at least 1.
func (g *Graph) NumVertices() int { return len(g.owners) }

// NumEdges returns the number of edges. One that is repeated counts each time.
func (g *Graph) NumEdges() int { return len(g.successors) }

// Owner returns who moves at v.
func (g *Graph) Owner(v Vertex) Player { return g.owners[v] }

// Successors returns the vertices one move from v, which may repeat. The caller must
// not change them.
func (g *Graph) Successors(v Vertex) []Vertex {
	end := g.first[v+1]
	return g.successors[g.first[v]:end:end]
}

// HasChance reports whether chance owns some vertex.
func (g *Graph) HasChance() bool { return g.probabilities != nil }

// Probabilities returns the probability of each successor of a vertex that chance
// owns, and otherwise nil. They are above 0 and sum to 1. The caller must not change them.
func (g *Graph) Probabilities(v Vertex) []rat.Rat {
	if g.Owner(v) != Chance {
		return nil
	}
	end := g.first[v+1]
	return g.probabilities[g.first[v]:end:end]
}

// Priority returns the priority of v. Only a parity aim looks at it.
func (g *Graph) Priority(v Vertex) uint64 { return g.priorities.at(v) }

// Marked reports whether v is in the set that the aim speaks of: the targets of
// [Reach] or [Buchi], or the vertices that are [Safe].
func (g *Graph) Marked(v Vertex) bool { return int(v) < len(g.marked) && g.marked[v] }

// Named reports whether the vertices have names, and not just ids.
func (g *Graph) Named() bool { return g.names != nil }

// ID returns the number by which a file knows v. Ids rise with the vertices.
func (g *Graph) ID(v Vertex) int {
	if g.ids == nil {
		return int(v)
	}
	return int(g.ids[v])
}

// Name returns the name of v, or else its id. No two are the same.
func (g *Graph) Name(v Vertex) string {
	if g.Named() {
		return g.names[v]
	}
	return strconv.Itoa(g.ID(v))
}

// Label returns the remark on v, which may be empty, or the same as another's.
func (g *Graph) Label(v Vertex) string { return g.labels.At(int(v)) }

// ByID returns the vertex with that id, or [None].
func (g *Graph) ByID(id int) Vertex {
	if g.ids == nil && id >= 0 && id < g.NumVertices() {
		return Vertex(id)
	}
	if v, found := slices.BinarySearch(g.ids, Vertex(id)); found && id == g.ID(Vertex(v)) {
		return Vertex(v)
	}
	return None
}

// ByName returns the vertex whose [Graph.Name] is name, or [None].
func (g *Graph) ByName(name string) Vertex {
	if v, found := g.byName[name]; found {
		return v
	}
	if id, err := strconv.Atoi(name); err == nil && !g.Named() && strconv.Itoa(id) == name {
		return g.ByID(id)
	}
	return None
}

// WithStart returns the same game from another start, or from [None].
func (g *Graph) WithStart(v Vertex) *Graph {
	if v != None {
		_ = g.owners[v] // a vertex that it lacks panics here, and not in some solver
	}
	moved := *g
	moved.start = v
	return &moved
}
