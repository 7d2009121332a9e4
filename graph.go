package zermelo

import "github.com/zermelo-solver/zermelo/graph"

// FromGraph returns the game that g describes.
func FromGraph(g *graph.Graph) *Game { return &Game{kind: graphGame{g}} }

// Graph returns the game's graph with owners, or nil if it is of another kind.
func (g *Game) Graph() *graph.Graph {
	k, _ := g.kind.(graphGame)
	return k.g
}

const graphKind = "graph"

// graphGame is the kind for games on a graph whose vertices have owners.
type graphGame struct{ g *graph.Graph }

func (graphGame) name() string    { return graphKind }
func (g graphGame) title() string { return g.g.Title() }
