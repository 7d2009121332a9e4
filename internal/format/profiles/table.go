package profiles

import (
	"io"

	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
	"github.com/zermelo-solver/zermelo/tree"
)

// ReadMixtures returns each player's mixed strategy in a table.
func ReadMixtures(t *table.Table, text source.Text) ([][]rat.Rat, error) {
	standIn, err := oneSetEach(t)
	if err != nil {
		return nil, err
	}
	r := newReader(standIn, text)
	r.isTable = true
	if err := r.read(); err != nil {
		return nil, err
	}
	mixtures := make([][]rat.Rat, t.NumPlayers())
	for player := range mixtures {
		mixtures[player] = r.profile.Probabilities(tree.Set(player))
	}
	return mixtures, nil
}

// oneSetEach returns a small tree whose profiles are written as the table's are:
// node and set number i are player i's, and the strategies are its moves.
func oneSetEach(t *table.Table) (*tree.Tree, error) {
	b := tree.NewBuilder(t.Players()...)
	for player := range t.NumPlayers() {
		b.Decision(tree.Player(player), t.Strategies(player)...)
	}
	for b.Err() == nil && !b.Complete() {
		b.Leaf()
	}
	return b.Build()
}

// WriteMixtures writes a table's profile as JSON, a player to a line.
func WriteMixtures(out io.Writer, t *table.Table, mixtures [][]rat.Rat) error {
	return writeEntries(out, func(yield func(entry[rat.Rat]) bool) {
		for player, mixture := range mixtures {
			if !yield(entry[rat.Rat]{Player: t.PlayerName(player), Moves: t.Strategies(player), Probabilities: mixture}) {
				return
			}
		}
	})
}
