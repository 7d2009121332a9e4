package notation

import (
	"slices"
	"strings"
	"unicode"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
)

const probabilityHint = `end each move with its probability, as in "heads 1/2", or put the name in quotes`

// chance adds a chance node with the moves in b.moves.
func (b *builder) chance(mover, label source.Piece) error {
	switch {
	case b.rankings != nil:
		return b.Errorf(mover.At, "rankings are not enough for a game with chance").
			WithHint("a ranking does not say whether a gamble between the best and the worst beats the middle: give payoffs")
	case label.Text != "":
		return b.Errorf(label.At, "chance takes no tag").WithHint("tag the nodes of the player who does not see the draw")
	}
	b.numbers = b.numbers[:0]
	var err error
	if slices.ContainsFunc(b.moves, hasProbability) {
		err = b.takeProbabilities()
	} else {
		err = b.shareEqually()
	}
	if err != nil {
		return err
	}
	if err := b.nameMoves(); err != nil {
		return err
	}
	b.Chance(b.names, b.numbers)
	return nil
}

// cutProbability splits "boom 1/4", "boom (1 / 4)" or "boom 25 %".
func cutProbability(move source.Piece) (name, number source.Piece) {
	name, number = move.LastWord()
	// Spaces may stand round a slash, or before a percent sign.
	for range 2 {
		if name.Text == "" || name.Quoted() || !spaceInNumber(name.Text, number.Text) {
			break
		}
		rest := number.Text
		name, number = name.LastWord()
		number.Text += rest
	}
	if name.Text != "" && !name.Quoted() {
		name = name.Before(len(strings.TrimSuffix(name.Text, ",")))
	}
	return name, number.Unbracket()
}

func spaceInNumber(before, after string) bool {
	digits := func(s string) bool { return strings.Trim(s, "()0123456789/") == "" }
	return after == "%" || after == "％" || digits(after) && (strings.HasSuffix(before, "/") || strings.HasPrefix(after, "/"))
}

func hasProbability(move source.Piece) bool {
	name, number := cutProbability(move)
	return name.Quoted() && number.Text != "" || looksLikeProbability(number.Text)
}

// looksLikeProbability also takes in words that will not parse, such as 0,25
// and p=1/4: read as names, they would silently make the moves equally likely.
func looksLikeProbability(word string) bool {
	isFraction := func(r rune) bool { return r >= '¼' && r <= '¾' || r >= '⅐' && r <= '⅞' }
	isExponent := strings.Trim(strings.ToLower(word), "0123456789") == "e-"
	return strings.ContainsFunc(word, isFraction) || strings.HasPrefix(word, "0,") ||
		(strings.ContainsAny(word, "/.%／．％\u2044") || isExponent) && strings.ContainsFunc(word, unicode.IsDigit)
}

func (b *builder) takeProbabilities() error {
	var unnamed bool
	for i, move := range b.moves {
		name, number := cutProbability(move)
		p, err := b.probability(move, number)
		if err != nil {
			return err
		}
		if p.Cmp(rat.Int(1)) > 0 && !hasProbability(move) {
			return b.lacksProbability(move)
		}
		if name.Text == "" {
			name, unnamed = number, true
		}
		b.moves[i], b.numbers = name, append(b.numbers, p)
	}
	if unnamed { // two branches marked just 1/2 are not a mistake
		b.numberRepeats()
	}
	return nil
}

// probability reads the number that ends a move, where every move should have one.
func (o *outline) probability(move, number source.Piece) (rat.Rat, error) {
	p, err := source.Number(number.Text)
	switch {
	case err == nil:
		return p, nil
	case fault.From(err).Limit:
		return p, o.Locate(number.At, err)
	case strings.HasPrefix(number.Text, "0,"):
		return p, o.decimalComma(number)
	case hasProbability(move):
		return p, o.Errorf(number.At, "%s is not a probability", words.Quote(number.Text)).WithHint(probabilityHint)
	}
	return p, o.lacksProbability(move)
}

func (o *outline) decimalComma(number source.Piece) error {
	return o.Errorf(number.At, "%s has a decimal comma", words.Quote(number.Text)).
		WithHint("write %s", words.Clip(strings.Replace(number.Text, ",", ".", 1)))
}

func (o *outline) lacksProbability(move source.Piece) error {
	return o.Errorf(move.At, "%s has no probability, though another move here has", words.Quote(move.Text)).
		WithHint("give one to every move, or to none to make them equally likely")
}

// strayProbability refuses a move that has its probability anywhere but at the end.
func (o *outline) strayProbability(move source.Piece) error {
	for word := range strings.FieldsFuncSeq(move.Text, source.IsSpace) {
		if _, err := source.Number(strings.Trim(word, "(),:")); err == nil && looksLikeProbability(word) && !move.Quoted() {
			return o.Errorf(move.At, "%s looks like a probability, but is not the move's last word", words.Quote(word)).
				WithHint(probabilityHint)
		}
	}
	return nil
}

func (b *builder) numberRepeats() {
	names := make([]string, len(b.moves))
	for i, move := range b.moves {
		names[i] = move.Name()
	}
	words.Distinct(names)
	for i, name := range names {
		b.moves[i].Text = source.Quote(name)
	}
}

func (b *builder) shareEqually() error {
	for _, move := range b.moves {
		if err := b.strayProbability(move); err != nil {
			return err
		}
		b.numbers = append(b.numbers, rat.New(1, int64(len(b.moves))))
	}
	b.doubtEqualOdds()
	return nil
}
