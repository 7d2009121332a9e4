package profiles

import (
	"io"
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

var commaMarks = source.NewMarks(",，")

// isGambitLine looks at the number too, since NE is a fine name for a move.
func (r *reader) isGambitLine(whole source.Piece) bool {
	tag, rest, _ := whole.Cut(commaMarks)
	if !strings.EqualFold(tag.Text, "NE") {
		return false
	}
	first, _, _ := rest.Cut(commaMarks)
	_, err := source.Number(first.Text)
	nobodyMoves := len(slices.Concat(strategy.SetsByPlayer(r.t)...)) == 0
	return err == nil || nobodyMoves
}

// readGambit reads "NE,1,0,0,1": player by player, set by set, move by move.
func (r *reader) readGambit(line source.Piece) error {
	if end := strings.IndexAny(line.Text, "\r\n"); end >= 0 {
		return r.Errorf(line.From(end).At, "there is more than one line").WithHint("check one equilibrium at a time")
	}
	fields := slices.Collect(line.Split(commaMarks))[1:]
	if moves := r.countMoves(slices.Collect(r.t.Decisions())); len(fields) != moves {
		return r.Errorf(line.At, "the line has %s, and the players have %s in all",
			words.Count(len(fields), "number"), words.Count(moves, words.If(r.isTable, "strategy", "move"))).
			WithHint("%s", words.If(r.isTable, "give a probability for each strategy of each player",
				"give a probability for each move at each information set; for a line from -S or enummixed, add --reduced"))
	}
	return r.readProbabilities(fields)
}

var vectorMarks = source.NewMarks(",，;()")

// vectors returns the numbers of "(1/2, 1/2), (1, 0)", if that has one for each
// move. Those are too many to be the names of moves, unless nobody has a choice.
func (r *reader) vectors(whole source.Piece) (fields []source.Piece) {
	for field := range whole.Split(vectorMarks) {
		if _, err := source.Number(field.Text); err == nil {
			fields = append(fields, field)
		} else if field.Text != "" {
			return nil
		}
	}
	if sets := slices.Collect(r.t.Decisions()); len(fields) != r.countMoves(sets) || len(fields) == len(sets) {
		return nil
	}
	return fields
}

func (r *reader) countMoves(sets []tree.Set) (moves int) {
	for _, s := range sets {
		moves += r.t.NumMoves(s)
	}
	return moves
}

// readProbabilities takes one for each move, in the order of Gambit's line.
func (r *reader) readProbabilities(fields []source.Piece) (err error) {
	blankAt := map[tree.Set]int{}
	for _, s := range slices.Concat(strategy.SetsByPlayer(r.t)...) {
		probabilities := make([]rat.Rat, r.t.NumMoves(s))
		for move := range probabilities {
			if probabilities[move], err = source.Number(fields[move].Text); err != nil {
				return r.Locate(fields[move].At, err)
			}
		}
		if !r.isTable && !slices.ContainsFunc(probabilities, func(p rat.Rat) bool { return !p.IsZero() }) {
			r.assumed, blankAt[s], r.given[s] = append(r.assumed, s), fields[0].At, true
		} else if err := r.give(s, probabilities); err != nil {
			return r.Locate(fields[0].At, err)
		}
		fields = fields[len(probabilities):]
	}
	if s, ok := r.firstReachable(blankAt); ok {
		return r.Errorf(blankAt[s], "the probabilities for %s are all 0", r.describe(s)).
			WithHint("that is allowed only where the player's own earlier move rules the set out; a line of strategies needs --reduced")
	}
	return nil
}

// firstReachable returns a blank set that its player's own moves do not rule out.
func (r *reader) firstReachable(blank map[tree.Set]int) (tree.Set, bool) {
	t := r.t
	ruledOutUntil := make([]tree.Node, t.NumPlayers())
	for v := range tree.Node(t.NumNodes()) {
		if v != tree.Root {
			parent, move := t.Parent(v)
			if s := t.SetOf(parent); t.Mover(s) != tree.Chance && r.profile.Probability(s, move).IsZero() {
				ruledOutUntil[t.Mover(s)] = max(ruledOutUntil[t.Mover(s)], t.End(v))
			}
		}
		if _, isBlank := blank[t.SetOf(v)]; isBlank && v >= ruledOutUntil[t.Mover(t.SetOf(v))] {
			return t.SetOf(v), true
		}
	}
	return tree.NoSet, false
}

// WriteGambit writes a line such as "NE,1/2,1/2,0,1" from a list for each player.
// Rounded probabilities are written as the decimals that they are.
func WriteGambit(w io.Writer, strategies [][]rat.Rat, rounded bool) error {
	fields := []string{"NE"}
	for _, p := range slices.Concat(strategies...) {
		field := p.String()
		if rounded {
			if places, ends := p.Big().FloatPrec(); ends {
				field = p.Big().FloatString(places)
			}
		}
		fields = append(fields, field)
	}
	_, err := io.WriteString(w, strings.Join(fields, ",")+"\n")
	return err
}
