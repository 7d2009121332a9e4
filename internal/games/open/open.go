// Package open makes a finite game of an open game on the infinite binary tree.
//
// Two players pick bits in turn for ever, and the first wins if some prefix of the
// play matches a regular expression. All that matters of the bits so far is the state
// to which they take the expression's automaton, and whose turn it is. So this is a
// reachability game on those pairs, and a positional strategy there is a strategy with
// finite memory on the tree (a simple case of Büchi and Landweber 1969).
package open

import (
	"context"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/source"
)

// Game is an open game.
type Game struct {
	// Graph has two edges from each vertex, for the bits 0 and 1 in that order. A
	// vertex at which the outcome is settled leads only to itself.
	Graph *graph.Graph
	// States is the size of the least automaton that tells whether a prefix has matched.
	States int
}

// Read returns the game of the expression, which is a piece of text.
func Read(ctx context.Context, text source.Text, expression source.Piece) (Game, error) {
	e, err := parse(text, expression)
	if err != nil {
		return Game{}, err
	}
	p, err := compile(e)
	if err != nil {
		return Game{}, err
	}
	a, err := determinise(ctx, p)
	if err != nil {
		return Game{}, err
	}
	a = a.minimal()
	g, err := a.arena("The open game of " + expression.Text)
	return Game{g, a.size()}, err
}
