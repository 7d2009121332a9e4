package notation

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
)

var (
	payoffMarks   = source.NewMarks(",，")
	semicolonMark = source.NewMarks(";")
)

// zeroSumEvidence holds the first leaf that takes the game to be zero-sum, and
// the first that shows it is not. With both, one of them is a slip.
type zeroSumEvidence struct{ single, unbalanced source.Piece }

func (b *builder) leaf(node source.Piece) error {
	if b.rankings != nil {
		return b.rankedLeaf(node)
	}
	if err := b.payoffs(node); err != nil {
		return err
	}
	if len(b.players) == 2 {
		if err := b.completeZeroSum(node); err != nil {
			return err
		}
	}
	b.Leaf(b.numbers...)
	return nil
}

func (b *builder) rankedLeaf(node source.Piece) error {
	i, ok := b.rankings.Find(node.Name())
	if !ok {
		if err := b.moverWithoutMoves(node); err != nil {
			return err
		}
		return b.Errorf(node.At, "%s is not one of the ranked outcomes", words.Quote(node.Name())).
			WithHint("%s", words.Suggest(node.Name(), b.rankings.List))
	}
	b.Leaf()
	b.Pay(b.outcomes[i])
	return nil
}

// isLeaf reports whether node would do for the end of play.
func (b *builder) isLeaf(node source.Piece) bool {
	if b.rankings != nil {
		return b.rankings.Has(node.Name())
	}
	return b.payoffs(node) == nil && len(b.numbers) == len(b.players)
}

// payoffs reads a leaf's numbers into b.numbers.
func (b *builder) payoffs(node source.Piece) error {
	list, marks := node.Unbracket(), payoffMarks
	if strings.Contains(list.Text, ";") {
		marks = semicolonMark
	}
	b.numbers = b.numbers[:0]
	if len(b.players) == 2 {
		if result, ok := source.Result(list.Text); ok {
			b.numbers = append(b.numbers, result)
			return nil
		}
	}
	for item := range list.Split(marks) {
		x, err := source.Number(item.Text)
		if err != nil {
			return b.badPayoff(node, item, err)
		}
		if len(b.numbers) > 0 && b.Body[item.At-1] == ',' && len(item.Text) == 3 && strings.Trim(item.Text, "0123456789") == "" {
			if err := b.maybeThousands(list, item); err != nil {
				return err
			}
		}
		b.numbers = append(b.numbers, x)
	}
	if len(b.numbers) == 0 {
		return b.Errorf(node.At, "the payoffs are missing").WithHint("as in %q", b.examplePayoffs())
	}
	return nil
}

// maybeThousands weighs three digits straight after a comma: 1,000 is surely not
// two payoffs, 1,500 may not be, and 100,200 most likely is.
func (b *builder) maybeThousands(list, item source.Piece) error {
	before := b.Body[list.At : item.At-1]
	switch digits := len(before) - len(strings.TrimRight(before, "0123456789")); {
	case item.Text[0] == '0':
		return b.Errorf(item.At-1, "this comma may split payoffs or thousands").WithHint(separatorHint)
	case digits < 3:
		b.doubt(item.At-1, "this comma is taken to split two payoffs, not thousands; "+separatorHint)
	}
	return nil
}

const separatorHint = "write numbers without separators, and put a space after the comma between two"

func (b *builder) badPayoff(node, item source.Piece, cause error) error {
	if err := b.moverWithoutMoves(node); err != nil {
		return err
	}
	if err := b.secondColon(node); err != nil {
		return err
	}
	err := b.Locate(item.At, cause)
	_, isResult := source.Result(item.Text)
	switch {
	case err.Limit:
	case item.Text == "":
		return b.Errorf(item.At, "a payoff is missing").WithHint("as in %q", b.examplePayoffs())
	case isResult:
		return b.Errorf(item.At, "%s stands alone for both payoffs in a game of two players", words.Quote(item.Text)).
			WithHint("write just the first player's result, or a number for each player, as in %q", b.examplePayoffs())
	case !strings.ContainsFunc(item.Text, unicode.IsDigit):
		return b.namedLeaf(err)
	case strings.ContainsAny(item.Text, "()[]{}"):
		return err.WithHint("brackets go round all the payoffs, or are left out")
	case strings.Contains(item.Text, ","):
		return err.WithHint("write a decimal with a point and thousands without a separator, as in 0.5 and 1000")
	case strings.ContainsFunc(item.Text, source.IsSpace):
		return err.WithHint("put a comma between payoffs, as in %q, and no space inside a number", b.examplePayoffs())
	}
	return err
}

func (b *builder) namedLeaf(err *fault.Error) error {
	return err.WithHint(`a leaf has payoffs such as %q%s, or an outcome that each player ranks in a header: "%s prefers: a > b"`,
		b.examplePayoffs(), words.If(len(b.players) == 2, ", or win, draw or loss", ""), words.Clip(b.players[0]))
}

func (b *builder) moverWithoutMoves(node source.Piece) error {
	mover, _, _ := b.cutTag(node)
	if !isChance(mover) && !b.movers.Has(mover.Name()) {
		return nil
	}
	return b.Errorf(node.At, "%s is to move here, but has no moves", words.Clip(mover.Name())).
		WithHint("indent the moves under this line")
}

// completeZeroSum gives the second of two players the opposite of a lone payoff.
func (b *builder) completeZeroSum(node source.Piece) error {
	seen := &b.zeroSum
	if len(b.numbers) == 1 {
		b.numbers = append(b.numbers, b.numbers[0].Neg())
		if seen.single.Text == "" {
			seen.single = node
		}
	} else if len(b.numbers) == 2 && seen.unbalanced.Text == "" && !b.numbers[0].Equal(b.numbers[1].Neg()) {
		seen.unbalanced = node
	}
	if seen.single.Text == "" || seen.unbalanced.Text == "" {
		return nil
	}
	return b.Errorf(seen.single.At, "%s alone means a zero-sum game, but the payoffs %s on line %d do not sum to 0",
		words.Quote(seen.single.Text), words.Quote(seen.unbalanced.Text), b.Line(seen.unbalanced.At)).
		WithHint("give both players' payoffs here, and write a decimal with a point")
}

func (b *builder) examplePayoffs() string {
	numbers := make([]string, min(len(b.players), 5))
	for i := range numbers {
		numbers[i] = strconv.Itoa(2 * i)
	}
	return strings.Join(numbers, ", ")
}
