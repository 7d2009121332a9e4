package strategy

import (
	"github.com/zermelo-solver/zermelo/internal/count"
	"github.com/zermelo-solver/zermelo/tree"
)

// Counts returns each player's number of pure strategies. A strategy picks a
// move at each of the player's information sets, even one that it rules out.
func Counts(t *tree.Tree) []count.Product {
	products := make([]count.Product, t.NumPlayers())
	for p := range products {
		products[p] = count.Product{}
	}
	for s := range t.Decisions() {
		products[t.Mover(s)][t.NumMoves(s)]++
	}
	return products
}

// SetsByPlayer returns each player's information sets, as they first appear.
func SetsByPlayer(t *tree.Tree) [][]tree.Set {
	sets := make([][]tree.Set, t.NumPlayers())
	for s := range t.Decisions() {
		sets[t.Mover(s)] = append(sets[t.Mover(s)], s)
	}
	return sets
}
