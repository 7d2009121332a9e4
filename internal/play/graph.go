package play

import (
	"context"
	"iter"
	"slices"
	"strconv"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/explain"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/attractor"
	"github.com/zermelo-solver/zermelo/internal/winning"
	"github.com/zermelo-solver/zermelo/rat"
)

// Graph returns a solved game on a graph, which starts at its first vertex if it names no other.
func Graph(g *graph.Graph, s *winning.Solution) Game {
	view := explain.NewGraph(g, 0)
	start := vertex{game: &graphGame{g: g, s: s, view: view, timed: hasDistances(g, s)}, v: max(g.Start(), 0)}
	return Game{Start: start, Players: g.Players(), Opener: max(start.mover(), 0), Title: g.Title(), Rules: view.Rules()}
}

// Open returns the solved graph of an open game, in which the moves are bits, and some have been played.
func Open(g *graph.Graph, s *winning.Solution, played string) Game {
	open := Graph(g, s)
	start := open.Start.(vertex)
	start.game.open, start.bits = true, played
	open.Start, open.Rules = start, explain.OpenRules()
	return open
}

// hasDistances reports whether the ranks count moves, which they do not up to a dead end.
func hasDistances(g *graph.Graph, s *winning.Solution) bool {
	for v := range graph.Vertex(len(s.Ranks)) {
		if len(g.Successors(v)) == 0 && !g.Settles(v) {
			return false
		}
	}
	return s.Ranks != nil
}

type graphGame struct {
	g           *graph.Graph
	s           *winning.Solution
	view        *explain.Graph
	timed, open bool
}

type vertex struct {
	game *graphGame
	v    graph.Vertex
	bits string // played so far, in an open game
}

func (p vertex) mover() int { return int(p.game.g.Owner(p.v)) }
func (p vertex) key() any   { return p.v }

func (p vertex) successors() []graph.Vertex { return p.game.g.Successors(p.v) }

func (p vertex) picture() []report.Block {
	if p.game.open {
		return explain.BitsPicture(p.bits)
	}
	return p.game.view.Picture(p.v)
}

func (p vertex) ending() *explain.Ending {
	g := p.game.g
	var end *explain.Ending
	switch {
	case g.Settles(p.v) && g.Aim() == graph.Reach:
		end = decided(0, game.Win, explain.Reached)
	case g.Settles(p.v):
		end = decided(0, game.Loss, explain.Unsafe)
	case len(p.successors()) == 0:
		end = stranded(p.mover(), false)
	case !slices.ContainsFunc(p.successors(), func(w graph.Vertex) bool { return w != p.v }):
		end = &explain.Ending{Winner: p.game.winnerOf([]graph.Vertex{p.v}), Why: explain.Trapped}
	}
	if end != nil && p.game.open {
		end.Why = [...]explain.Why{explain.Matched, explain.Missed}[end.Winner]
	}
	return end
}

// forever judges a loop through chance only where no luck can help the player who wants a visit.
func (p vertex) forever(loop []Position) *explain.Ending {
	vertices := make([]graph.Vertex, len(loop))
	for i, stop := range loop {
		vertices[i] = stop.(vertex).v
		if stop.mover() == explain.Chance && !p.game.chanceOf(attractor.Reacher(p.game.g), vertices[i]).IsZero() {
			return nil
		}
	}
	return &explain.Ending{Winner: p.game.winnerOf(vertices), Why: explain.Looped}
}

// winnerOf returns who wins a play that goes round some vertices for ever, none of which settles it.
func (g *graphGame) winnerOf(loop []graph.Vertex) int {
	priorities := make([]uint64, len(loop))
	for i, v := range loop {
		priorities[i] = g.g.Priority(v)
	}
	switch aim := g.g.Aim(); {
	case aim == graph.MaxParity:
		return int(slices.Max(priorities) % 2)
	case aim == graph.MinParity:
		return int(slices.Min(priorities) % 2)
	case slices.ContainsFunc(loop, g.g.Marked):
		return int(graph.First)
	}
	return int(graph.Second)
}

func (g *graphGame) chanceOf(player graph.Player, v graph.Vertex) rat.Rat {
	if player == graph.First {
		return g.s.Values[v]
	}
	return rat.Int(1).Sub(g.s.Values[v])
}

func (p vertex) moves() iter.Seq[move] {
	next := p.successors()
	if p.game.open {
		return indexed(len(next), strconv.Itoa, func(bit int) Position { return vertex{p.game, next[bit], p.bits + strconv.Itoa(bit)} })
	}
	return indexed(len(next), func(i int) string { return p.game.g.Name(next[i]) }, func(i int) Position { return vertex{game: p.game, v: next[i]} })
}

// odds keeps to one move at each vertex, as the strategies that win endless play must. A loser goes by the highest rank.
func (p vertex) odds(context.Context) ([]rat.Rat, error) {
	if p.mover() == explain.Chance {
		return p.game.g.Probabilities(p.v), nil
	}
	next, s := p.successors(), p.game.s
	choice := s.Moves[p.v]
	if choice == graph.None && s.Ranks != nil {
		choice = slices.MaxFunc(next, func(a, b graph.Vertex) int { return int(s.Ranks[a] - s.Ranks[b]) })
	}
	return certain(len(next), max(slices.Index(next, choice), 0)), nil
}

func (p vertex) values(context.Context) ([]explain.Worth, error) {
	g, owner := p.game, p.game.g.Owner(p.v)
	worths := make([]explain.Worth, len(p.successors()))
	for i, w := range p.successors() {
		switch {
		case g.g.HasChance():
			worths[i].Chance = new(g.chanceOf(owner, w))
		case g.s.Winners[w] == owner:
			worths[i].Outcome = new(game.Win)
		default:
			worths[i].Outcome = new(game.Loss)
		}
		if g.timed && g.s.Ranks[w] != winning.NoRank {
			worths[i].Plies = int(g.s.Ranks[w]) + 1
		}
	}
	return worths, nil
}
