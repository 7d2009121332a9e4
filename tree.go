package zermelo

import (
	"encoding/json"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/explain"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/internal/transform"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

// FromTree returns the game that t describes.
func FromTree(t *tree.Tree) *Game { return &Game{kind: treeGame{t: t}} }

// Tree returns the game's tree, or nil if it is of another kind.
func (g *Game) Tree() *tree.Tree {
	k, _ := g.kind.(treeGame)
	return k.t
}

// treeGame is the kind for games in extensive form.
type treeGame struct {
	t    *tree.Tree
	path []string // the moves that led to this subgame
}

func (treeGame) name() string    { return "tree" }
func (g treeGame) title() string { return g.t.Title() }

func (g treeGame) explain(o options) *explain.Tree { return explain.NewTree(g.t, g.path, o.limit) }

func (g treeGame) from(moves []string) (kind, error) {
	sub, path, err := transform.Subgame(g.t, moves)
	return treeGame{sub, slices.Concat(g.path, path)}, err
}

// Result is what play in a tree comes to. Just one field is set.
type Result struct {
	// Payoffs has each player's expected payoff.
	Payoffs []rat.Rat `json:"payoffs,omitempty"`
	// Outcome is the name of the outcome, in a game with rankings.
	Outcome string `json:"outcome,omitempty"`
}

func newResult(r strategy.Result) Result {
	if r.Name != "" {
		return Result{Outcome: r.Name}
	}
	return Result{Payoffs: slices.Clone(r.Payoffs)}
}

// Results is a list that in JSON holds bare payoff vectors, or bare names.
type Results []Result

// MarshalJSON implements [json.Marshaler].
func (results Results) MarshalJSON() ([]byte, error) {
	bare := make([]any, len(results))
	for i, r := range results {
		bare[i] = r.Payoffs
		if r.Outcome != "" {
			bare[i] = r.Outcome
		}
	}
	return json.Marshal(bare)
}

// UnmarshalJSON implements [json.Unmarshaler].
func (results *Results) UnmarshalJSON(data []byte) error {
	var bare []json.RawMessage
	if err := json.Unmarshal(data, &bare); err != nil {
		return err
	}
	*results = make(Results, len(bare))
	for i, item := range bare {
		if r := &(*results)[i]; json.Unmarshal(item, &r.Outcome) != nil {
			if err := json.Unmarshal(item, &r.Payoffs); err != nil {
				return err
			}
		}
	}
	return nil
}

// TreePlace is a node of a tree, and who moves there.
type TreePlace struct {
	// Player is the mover's name, or "chance".
	Player string `json:"player"`
	// At has the moves from the root to the node. For an information set, that is
	// its first node.
	At []string `json:"at"`
}

func (g treeGame) place(v tree.Node) TreePlace {
	return TreePlace{g.t.PlayerName(g.t.Mover(g.t.SetOf(v))), g.t.Path(v)}
}
