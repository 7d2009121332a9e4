package notation

import (
	"slices"

	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

var (
	betterMarks = source.NewMarks(">≻")
	equalMarks  = source.NewMarks("=")
)

// rankings are the players' orders of the named outcomes.
type rankings struct {
	names []string // as the first line lists them
	index map[string]int
	ranks [][]rat.Rat // by outcome and player; the worst is 0
}

// rankings reads the "prefers" lines, and returns nil if there are none.
func (o *outline) rankings(h header) (*rankings, error) {
	if len(h.prefers) == 0 {
		return nil, nil //nolint:nilnil // a game with payoffs has no rankings
	}
	r := &rankings{index: map[string]int{}}
	ranked := make([]bool, len(h.players))
	for i, line := range h.prefers {
		p, err := o.player(h.players, line.player)
		if err != nil {
			return nil, err
		}
		if ranked[p] {
			return nil, o.Errorf(line.player.At, "there is already a ranking for %s", words.Clip(h.players[p]))
		}
		ranked[p] = true
		if i == 0 {
			r.declare(line.order, len(h.players))
		}
		if err := o.rank(r, p, line.order); err != nil {
			return nil, err
		}
	}
	if p := slices.Index(ranked, false); p >= 0 {
		return nil, o.Errorf(h.prefers[0].player.At, "%s has no ranking", words.Clip(h.players[p])).
			WithHint(`each player needs a line such as "%s prefers: a > b = c"`, words.Clip(h.players[p]))
	}
	return r, nil
}

func (r *rankings) declare(order source.Piece, players int) {
	for tier := range order.Split(betterMarks) {
		for item := range tier.Split(equalMarks) {
			r.index[item.Name()] = len(r.names)
			r.names = append(r.names, item.Name())
			r.ranks = append(r.ranks, make([]rat.Rat, players))
		}
	}
}

// find returns the index of a ranked outcome, or -1.
func (r *rankings) find(name source.Piece) int {
	if i, ok := r.index[name.Name()]; ok {
		return i
	}
	i := source.Find(r.names, name.Name())
	if i >= 0 {
		r.index[name.Name()] = i
	}
	return i
}

func (o *outline) rank(r *rankings, p tree.Player, order source.Piece) error {
	const example = `list every outcome once, best first, as in "peace > truce = stalemate > war"`
	tiers := slices.Collect(order.Split(betterMarks))
	if len(tiers) == 0 {
		return o.Errorf(order.At, "the ranking is empty").WithHint(example)
	}
	seen := make([]bool, len(r.names))
	for place, tier := range tiers {
		for item := range tier.Split(equalMarks) {
			i := r.find(item)
			switch {
			case item.Name() == "":
				return o.Errorf(item.At, "an outcome's name is missing").WithHint(example)
			case i < 0:
				return o.Errorf(item.At, "%s is not in the first ranking", words.Quote(item.Name())).
					WithHint("all players rank the same outcomes, with > and = between them: %s", words.Suggest(item.Name(), r.names))
			case seen[i]:
				return o.Errorf(item.At, "%s is ranked twice", words.Quote(item.Name())).WithHint(example)
			}
			seen[i], r.ranks[i][p] = true, rat.Int(int64(len(tiers)-1-place))
		}
	}
	if i := slices.Index(seen, false); i >= 0 {
		return o.Errorf(order.At, "this ranking leaves out %s", words.Quote(r.names[i])).WithHint(example)
	}
	return nil
}
