// Package profiles reads a strategy profile in three forms: moves by name,
// Gambit's line of probabilities, and our own JSON. It writes the last two.
package profiles

import (
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

// Read returns the profile in text. Gambit leaves blank the sets that a player's
// own moves rule out: those get their first move, and are returned as assumed.
func Read(t *tree.Tree, text source.Text) (profile *strategy.Profile, assumed []tree.Set, err error) {
	r := newReader(t, text)
	if err := r.read(); err != nil {
		return nil, nil, err
	}
	return r.profile, r.assumed, nil
}

type reader struct {
	source.Text
	t       *tree.Tree
	isTable bool // whether t only stands in for one
	profile *strategy.Profile
	given   []bool // by set
	assumed []tree.Set
}

func newReader(t *tree.Tree, text source.Text) *reader {
	return &reader{Text: text, t: t, profile: strategy.NewProfile(t), given: make([]bool, t.NumSets())}
}

func (r *reader) read() (err error) {
	switch whole := (source.Piece{Text: r.Body}).Trim(); {
	case strings.HasPrefix(whole.Text, "{") || strings.HasPrefix(whole.Text, "["):
		err = r.readJSON(whole)
	case r.isGambitLine(whole):
		err = r.readGambit(whole)
	case r.vectors(whole) != nil:
		err = r.readProbabilities(r.vectors(whole))
	default:
		err = r.readNames(whole)
	}
	if err != nil {
		return err
	}
	for s := range r.t.Decisions() {
		if !r.given[s] && r.t.NumMoves(s) > 1 {
			return r.Errorf(r.End(), "the profile has no move for %s", r.describe(s)).WithHint("%s%s",
				words.If(r.isTable, "", "a strategy has a move at every information set, reached or not: "), words.Suggest("", r.t.Moves(s)))
		}
	}
	return nil
}

// describe writes "Bob after yes".
func (r *reader) describe(s tree.Set) string {
	player := words.Clip(r.t.PlayerName(r.t.Mover(s)))
	if r.isTable {
		return player
	}
	return player + " " + words.Place(r.t.Path(r.t.FirstNode(s)))
}

// give sets the probabilities at s, if they make a strategy.
func (r *reader) give(s tree.Set, probabilities []rat.Rat) error {
	var sum rat.Rat
	for _, p := range probabilities {
		sum = sum.Add(p)
		if sum.TooLong() {
			return fault.TooLong("the sum of the probabilities")
		}
	}
	switch {
	case r.given[s]:
		return fault.New("the profile says twice what %s does", r.describe(s))
	case slices.MinFunc(probabilities, rat.Rat.Cmp).Sign() < 0:
		return fault.New("a probability for %s is negative", r.describe(s))
	case !sum.Equal(rat.Int(1)):
		return fault.New("the probabilities for %s sum to %s, not 1", r.describe(s), words.Clip(sum.String())).
			WithHint("decimals are read exactly; write a third as 1/3")
	case r.t.Ranked() && !slices.ContainsFunc(probabilities, sum.Equal):
		return fault.New("%s mixes moves, and rankings are not enough to judge a gamble", r.describe(s)).
			WithHint("give one move, or give the game payoffs")
	}
	r.given[s] = true
	r.profile.Mix(s, probabilities)
	return nil
}
