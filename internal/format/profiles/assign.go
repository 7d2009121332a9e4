package profiles

import (
	"maps"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/tree"
)

// assign decides at which information sets each typed choice is made.
func (r *reader) assign(groups []group) error {
	byPlayer := strategy.SetsByPlayer(r.t)
	if len(groups) == len(byPlayer) && !slices.ContainsFunc(groups, func(g group) bool { return g.player != anybody }) {
		for p := range groups { // "no; no, yes; yes"
			groups[p].player = tree.Player(p)
		}
	}
	merged := map[tree.Player][]typedChoice{}
	for _, g := range groups {
		merged[g.player] = append(merged[g.player], g.choices...)
	}
	var rest []tree.Set
	for p, sets := range byPlayer {
		choices, named := merged[tree.Player(p)]
		if !named {
			rest = append(rest, sets...)
		} else if err := r.assignAmong(sets, choices); err != nil {
			return err
		}
	}
	return r.assignAmong(rest, merged[anybody])
}

// assignAmong gives sets their choices: in order if there is one for each, and
// otherwise by name.
func (r *reader) assignAmong(sets []tree.Set, choices []typedChoice) error {
	inOrder := sets
	if len(choices) != len(sets) { // a set with one move needs no mention
		inOrder = slices.DeleteFunc(slices.Clone(sets), func(s tree.Set) bool { return r.t.NumMoves(s) == 1 })
	}
	// Without players' names the list may go player by player, or down the tree.
	byPlayer, downTheTree := r.pair(inOrder, choices), r.pair(slices.Sorted(slices.Values(inOrder)), choices)
	same := func(a, b typedChoice) bool { return a.equal(b.choice) }
	paired := byPlayer
	switch {
	case byPlayer == nil && downTheTree == nil:
		return r.assignByName(sets, choices)
	case byPlayer == nil:
		paired = downTheTree
	case downTheTree != nil && !maps.EqualFunc(byPlayer, downTheTree, same):
		return r.Errorf(choices[0].at, "these moves could go player by player, or down the tree").
			WithHint(`say whose they are, as in "%s: ...; %s: ..."`, words.Clip(r.t.PlayerName(0)), words.Clip(r.t.PlayerName(1)))
	}
	for _, s := range inOrder {
		if err := r.giveChoice(s, paired[s]); err != nil {
			return err
		}
	}
	return nil
}

// pair matches sets with choices one to one, or returns nil if they do not fit.
func (r *reader) pair(sets []tree.Set, choices []typedChoice) map[tree.Set]typedChoice {
	if len(sets) != len(choices) {
		return nil
	}
	paired := make(map[tree.Set]typedChoice, len(sets))
	for i, s := range sets {
		if _, fits := choices[i].spread(r.t, s); !fits {
			return nil
		}
		paired[s] = choices[i]
	}
	return paired
}

// assignByName makes each choice wherever its moves are offered.
func (r *reader) assignByName(sets []tree.Set, choices []typedChoice) error {
	var distinct []typedChoice
	withMove := map[string][]int{} // each of distinct, under its first name
	for _, c := range choices {
		first := slices.Min(slices.Collect(maps.Keys(c.choice)))
		if !slices.ContainsFunc(withMove[first], func(i int) bool { return distinct[i].equal(c.choice) }) {
			withMove[first], distinct = append(withMove[first], len(distinct)), append(distinct, c)
		}
	}
	used := make([]bool, len(distinct))
	for _, s := range sets {
		var fitting []int
		for _, name := range r.t.Moves(s) {
			for _, i := range withMove[name] {
				if _, fits := distinct[i].spread(r.t, s); fits {
					fitting, used[i] = append(fitting, i), true
				}
			}
		}
		if len(fitting) > 1 {
			a, b := distinct[fitting[0]], distinct[fitting[1]]
			return r.Errorf(max(a.at, b.at), "both %s and %s could be the move of %s", a, b, r.describe(s)).
				WithHint(`give each player a move per information set, in the order of zermelo info: "%s: ..., ..."`,
					words.Clip(r.t.PlayerName(r.t.Mover(s))))
		}
		if len(fitting) == 1 {
			if err := r.giveChoice(s, distinct[fitting[0]]); err != nil {
				return err
			}
		}
	}
	if i := slices.Index(used, false); i >= 0 {
		return r.Errorf(distinct[i].at, "%s is not a choice that this player has", distinct[i]).
			WithHint("zermelo info lists the moves at each information set")
	}
	return nil
}

func (r *reader) giveChoice(s tree.Set, c typedChoice) error {
	probabilities, _ := c.spread(r.t, s)
	if err := r.give(s, probabilities); err != nil {
		return r.Locate(c.at, err)
	}
	return nil
}
