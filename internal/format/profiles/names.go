package profiles

import (
	"maps"
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

var (
	groupMarks = source.NewMarks(";→\r\n")
	labelMarks = source.NewMarks(":=")
	slashMark  = source.NewMarks("/")
	plusMark   = source.NewMarks("+")
)

// anybody is the player of a group that names none.
const anybody = tree.Chance

// choice is the probability of each move that is played, by name.
type choice map[string]rat.Rat

// group is a run of choices for one player, or for anybody.
type group struct {
	player  tree.Player
	choices []typedChoice
}

type typedChoice struct {
	choice
	at int
}

// nameParser reads "Ann: no; Bob: no, yes" and "Ann: yes 1/3 + no 2/3".
type nameParser struct {
	*reader
	players *source.Names
	moves   *source.Names // every name in the game, once
	groups  []group
	missing rat.Rat // what the latest mixture lacks of 1
}

func (r *reader) readNames(whole source.Piece) error {
	var moves []string
	seen := map[string]bool{}
	for s := range r.t.Decisions() {
		for _, name := range r.t.Moves(s) {
			if !seen[name] {
				seen[name], moves = true, append(moves, name)
			}
		}
	}
	p := &nameParser{reader: r, players: source.NewNames(r.t.Players()), moves: source.NewNames(moves)}
	for part := range whole.Split(groupMarks) {
		if err := p.part(part); err != nil {
			return err
		}
	}
	return r.assign(p.groups)
}

func (p *nameParser) part(part source.Piece) error {
	first := true
	for item := range p.unparenthesize(part).Split(commaMarks) {
		player := anybody
		if label, rest, found := item.Cut(labelMarks); found && !p.moves.Has(item.Name()) {
			if i, ok := p.players.Find(label.Name()); ok {
				player, item = tree.Player(i), rest
			} else if !p.moves.Has(label.Name()) {
				return p.Errorf(label.At, "%s is not one of the players", words.Quote(label.Name())).
					WithHint("%s", words.Suggest(label.Name(), p.players.List))
			}
		}
		if first || player != anybody {
			if err := p.endMixture(); err != nil {
				return err
			}
			p.groups, first = append(p.groups, group{player: player}), false
		}
		terms := []source.Piece{item}
		if !p.moves.Has(item.Name()) {
			terms = slices.Collect(item.Split(plusMark))
		}
		for _, term := range terms {
			if err := p.term(term); err != nil {
				return err
			}
		}
	}
	return p.endMixture()
}

// unparenthesize takes the brackets off "(stay out, fight)", as textbooks write it.
func (p *nameParser) unparenthesize(part source.Piece) source.Piece {
	inside, opens := strings.CutPrefix(part.Text, "(")
	inside, closes := strings.CutSuffix(inside, ")")
	if !opens || !closes || p.moves.Has(part.Name()) || strings.ContainsAny(inside, "()") {
		return part
	}
	return source.Piece{Text: inside, At: part.At + 1}
}

// term adds a move to the latest group. Moves with probabilities gather into
// one choice until those sum to 1.
func (p *nameParser) term(term source.Piece) error {
	name, probability, err := p.weighted(term)
	if err != nil {
		return p.strategy(term, err)
	}
	if probability.IsZero() {
		return nil
	}
	if probability.Equal(rat.Int(1)) { // it is no part of the mixture before it
		if err := p.endMixture(); err != nil {
			return err
		}
	}
	g := &p.groups[len(p.groups)-1]
	if p.missing.IsZero() {
		g.choices, p.missing = append(g.choices, typedChoice{choice{}, term.At}), rat.Int(1)
	}
	latest := g.choices[len(g.choices)-1].choice
	latest[name] = latest[name].Add(probability)
	p.missing = p.missing.Sub(probability)
	if p.missing.Sign() < 0 || p.missing.TooLong() {
		return p.endMixture()
	}
	return nil
}

// strategy adds the moves of "no/yes", as answers name a strategy, or else returns the error.
func (p *nameParser) strategy(term source.Piece, otherwise error) error {
	moves := slices.Collect(term.Split(slashMark))
	if len(moves) < 2 || slices.ContainsFunc(moves, func(move source.Piece) bool { return !p.moves.Has(move.Name()) }) {
		return otherwise
	}
	for _, move := range moves {
		if err := p.term(move); err != nil {
			return err
		}
	}
	return nil
}

func (p *nameParser) endMixture() error {
	if p.missing.IsZero() {
		return nil
	}
	choices := p.groups[len(p.groups)-1].choices
	return p.Errorf(choices[len(choices)-1].at, "the probabilities of this mixture sum to %s, not 1",
		words.Clip(rat.Int(1).Sub(p.missing).String())).WithHint(`a mixture looks like "left 1/3 + right 2/3", and decimals are read exactly`)
}

// weighted reads "fight", "fight 1/3", "fight=1/3" or "1/3 fight".
func (p *nameParser) weighted(term source.Piece) (name string, probability rat.Rat, err error) {
	type reading struct{ move, number source.Piece }
	readings := []reading{{term, source.Piece{Text: "1"}}}
	if move, number, found := term.Cut(labelMarks); found {
		readings = append(readings, reading{move, number})
	}
	if gap := strings.IndexFunc(term.Text, source.IsSpace); gap >= 0 {
		move, number := term.LastWord()
		readings = append(readings, reading{move, number}, reading{term.From(gap), term.Before(gap)})
	}
	unknown := term
	for _, r := range readings {
		if probability, err = source.Number(strings.Trim(r.number.Text, "()")); err != nil {
			continue
		}
		if i, ok := p.moves.Find(r.move.Name()); ok {
			return p.moves.List[i], probability, nil
		}
		if !probability.IsInt() {
			unknown = r.move
		}
	}
	hint := words.Suggest(unknown.Name(), p.moves.List)
	if _, err := source.Number(unknown.Text); err == nil {
		hint = `a list of probabilities starts with NE, as in "NE,1,0,0,1"`
	} else if !p.isTable && strings.Contains(unknown.Text, "/") {
		hint = "to mix whole strategies, or leave out moves with *, add --strategic or --reduced"
	}
	return "", rat.Rat{}, p.Errorf(unknown.At, "no player has a move %s", words.Quote(unknown.Name())).WithHint("%s", hint)
}

// spread returns the probability of each move at s, if s has all the choice's moves.
func (c choice) spread(t *tree.Tree, s tree.Set) (probabilities []rat.Rat, fits bool) {
	probabilities = make([]rat.Rat, t.NumMoves(s))
	found := 0
	for move := range probabilities {
		if p, ok := c[t.MoveName(s, move)]; ok {
			probabilities[move] = p
			found++
		}
	}
	return probabilities, found == len(c)
}

func (c choice) equal(other choice) bool { return maps.EqualFunc(c, other, rat.Rat.Equal) }

func (c choice) String() string {
	return words.Quote(strings.Join(slices.Sorted(maps.Keys(c)), " + "))
}
