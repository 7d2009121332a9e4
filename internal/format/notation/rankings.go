package notation

import (
	"slices"
	"strings"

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
	*source.Names
	ranks [][]rat.Rat // by outcome and player; the worst is 0
}

// rankings reads the "prefers" lines, and returns nil if there are none.
func (o *outline) rankings(h header, players *source.Names) (*rankings, error) {
	if len(h.prefers) == 0 {
		return nil, nil //nolint:nilnil // a game with payoffs has no rankings
	}
	r := newRankings(h.prefers[0].order, len(h.players))
	ranked := make([]bool, len(h.players))
	for _, line := range h.prefers {
		p, err := o.player(players, line.player)
		if err != nil {
			return nil, err
		}
		if ranked[p] {
			return nil, o.Errorf(line.player.At, "there is already a ranking for %s", words.Clip(h.players[p]))
		}
		ranked[p] = true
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

// newRankings takes the outcomes from the first ranking.
func newRankings(order source.Piece, players int) *rankings {
	var names []string
	var ranks [][]rat.Rat
	for tier := range order.Split(betterMarks) {
		for item := range tier.Split(equalMarks) {
			names, ranks = append(names, item.Name()), append(ranks, make([]rat.Rat, players))
		}
	}
	return &rankings{source.NewNames(names), ranks}
}

func (o *outline) rank(r *rankings, p tree.Player, order source.Piece) error {
	const example = `list every outcome once, best first, as in "peace > truce = stalemate > war"`
	tiers := slices.Collect(order.Split(betterMarks))
	if len(tiers) == 0 {
		return o.Errorf(order.At, "the ranking is empty").WithHint(example)
	}
	seen := make([]bool, len(r.List))
	for place, tier := range tiers {
		for item := range tier.Split(equalMarks) {
			i, ok := r.Find(item.Name())
			switch {
			case item.Name() == "":
				return o.Errorf(item.At, "an outcome's name is missing").WithHint(example)
			case !item.Quoted() && strings.ContainsAny(item.Text, "<,"):
				return o.Errorf(item.At, "a ranking has only > and = between its outcomes").WithHint(example)
			case !ok:
				return o.Errorf(item.At, "%s is not in the first ranking", words.Quote(item.Name())).
					WithHint("all players rank the same outcomes, with > and = between them: %s", words.Suggest(item.Name(), r.List))
			case seen[i]:
				return o.Errorf(item.At, "%s is ranked twice", words.Quote(item.Name())).WithHint(example)
			}
			seen[i], r.ranks[i][p] = true, rat.Int(int64(len(tiers)-1-place))
		}
	}
	if i := slices.Index(seen, false); i >= 0 {
		return o.Errorf(order.At, "this ranking leaves out %s", words.Quote(r.List[i])).WithHint(example)
	}
	return nil
}
