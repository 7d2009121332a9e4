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
	groupMarks = source.NewMarks(";\r\n")
	labelMarks = source.NewMarks(":=")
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
	players []string
	moves   []string // every name in the game, once
	isMove  map[string]bool
	groups  []group
	missing rat.Rat // what the latest mixture lacks of 1
}

func (r *reader) readNames(whole source.Piece) error {
	p := &nameParser{reader: r, players: r.t.Players(), isMove: map[string]bool{}}
	for s := range r.t.Decisions() {
		for _, name := range r.t.Moves(s) {
			if !p.isMove[name] {
				p.isMove[name], p.moves = true, append(p.moves, name)
			}
		}
	}
	for part := range whole.Split(groupMarks) {
		if err := p.part(part); err != nil {
			return err
		}
	}
	return r.assign(p.groups)
}

func (p *nameParser) part(part source.Piece) error {
	first := true
	for item := range unparenthesize(part, p.isMove).Split(commaMarks) {
		player := anybody
		if label, rest, found := item.Cut(labelMarks); found && !p.isMove[item.Name()] {
			if i := source.Find(p.players, label.Name()); i >= 0 {
				player, item = tree.Player(i), rest
			} else if _, isMove := p.move(label); !isMove {
				return p.Errorf(label.At, "%s is not one of the players", words.Quote(label.Name())).
					WithHint("%s", words.Suggest(label.Name(), p.players))
			}
		}
		if first || player != anybody {
			if err := p.endMixture(); err != nil {
				return err
			}
			p.groups, first = append(p.groups, group{player: player}), false
		}
		terms := []source.Piece{item}
		if _, isMove := p.move(item); !isMove {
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
func unparenthesize(part source.Piece, isMove map[string]bool) source.Piece {
	inside, opens := strings.CutPrefix(part.Text, "(")
	inside, closes := strings.CutSuffix(inside, ")")
	if !opens || !closes || isMove[part.Name()] || strings.ContainsAny(inside, "()") {
		return part
	}
	return source.Piece{Text: inside, At: part.At + 1}
}

// move returns the game's spelling of a typed move.
func (p *nameParser) move(typed source.Piece) (name string, ok bool) {
	if name = typed.Name(); p.isMove[name] {
		return name, true
	}
	if i := source.Find(p.moves, name); i >= 0 {
		return p.moves[i], true
	}
	return name, false
}

// term adds a move to the latest group. Moves with probabilities gather into
// one choice until those sum to 1.
func (p *nameParser) term(term source.Piece) error {
	name, probability, err := p.weighted(term)
	if err != nil || probability.IsZero() {
		return err
	}
	g := &p.groups[len(p.groups)-1]
	if p.missing.IsZero() {
		g.choices, p.missing = append(g.choices, typedChoice{choice{}, term.At}), rat.Int(1)
	}
	latest := g.choices[len(g.choices)-1].choice
	latest[name] = latest[name].Add(probability)
	if p.missing = p.missing.Sub(probability); p.missing.Sign() < 0 || p.missing.TooLong() {
		return p.endMixture()
	}
	return nil
}

func (p *nameParser) endMixture() error {
	if p.missing.IsZero() {
		return nil
	}
	choices := p.groups[len(p.groups)-1].choices
	return p.Errorf(choices[len(choices)-1].at, "the probabilities of this mixture sum to %s, not 1",
		words.Clip(rat.Int(1).Sub(p.missing).String())).WithHint(`a mixture looks like "left 1/3 + right 2/3"`)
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
		if name, ok := p.move(r.move); ok {
			return name, probability, nil
		}
		if !probability.IsInt() {
			unknown = r.move
		}
	}
	return "", rat.Rat{}, p.Errorf(unknown.At, "no player has a move %s", words.Quote(unknown.Name())).
		WithHint("%s", words.Suggest(unknown.Name(), p.moves))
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
