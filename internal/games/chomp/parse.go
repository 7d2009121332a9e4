package chomp

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/words"
)

const (
	usage      = "give rows x columns, such as 8x10, or the lengths of the rows from the poisoned one on, such as 5 3 3"
	timesSigns = "xX×*"
)

// token is a sign for times, or what stands between those, spaces and commas.
type token struct {
	text         string
	word, offset int
}

func (t token) isTimes() bool { return strings.ContainsAny(t.text, timesSigns) }

func (t token) blame(err *fault.Error) error { return err.InItem(t.word, t.offset) }

func tokenize(args []string) (tokens []token) {
	isGap := func(r rune) bool { return r == ',' || unicode.IsSpace(r) }
	for i, word := range args {
		for rest := strings.TrimLeftFunc(word, isGap); rest != ""; {
			size := strings.IndexFunc(rest, func(r rune) bool { return isGap(r) || strings.ContainsRune(timesSigns, r) })
			if size < 0 {
				size = len(rest)
			} else if size == 0 {
				_, size = utf8.DecodeRuneInString(rest)
			}
			tokens = append(tokens, token{rest[:size], i, len(word) - len(rest)})
			rest = strings.TrimLeftFunc(rest[size:], isGap)
		}
	}
	return tokens
}

// Parse reads the lengths of the rows, from the poisoned one on. "8x10" stands for 8 rows of 10,
// alone or among other rows. Empty rows may come last.
func Parse(args []string) (Position, error) {
	tokens := tokenize(args)
	if len(tokens) == 0 {
		return Position{}, fault.New("Chomp needs a board").WithHint(usage)
	}
	var o outline
	for last := (Corner{0, MaxSide}); len(tokens) > 0; {
		first := tokens[0]
		run, rest, err := readRun(tokens)
		switch {
		case err != nil:
			return Position{}, err
		case last.Rows == 0 && run.Columns == 0:
			return Position{}, first.blame(fault.New("the first row is empty, but the poison is in it").WithHint(usage))
		case run.Columns > last.Columns:
			return Position{}, first.blame(fault.New("row %s has %s, more than the %s of the row before it",
				words.Number(last.Rows+1), words.Count(run.Columns, "cell"), words.Number(last.Columns)).WithHint(usage))
		case last.Rows+run.Rows > MaxSide:
			return Position{}, first.blame(tooLarge())
		}
		last, tokens = Corner{last.Rows + run.Rows, run.Columns}, rest
		o = o.add(last)
	}
	return o.position(), nil
}

// readRun reads one row, or a rectangle of them.
func readRun(tokens []token) (run Corner, rest []token, err error) {
	first, err := readNumber(tokens[0])
	switch {
	case err != nil || len(tokens) == 1 || !tokens[1].isTimes():
		return Corner{1, first}, tokens[1:], err
	case first == 0:
		return Corner{}, nil, tokens[0].blame(fault.New("a rectangle needs at least one row").WithHint(usage))
	case len(tokens) == 2:
		return Corner{}, nil, tokens[1].blame(fault.New("the number of columns is missing after %s", words.Quote(tokens[1].text)).WithHint(usage))
	}
	columns, err := readNumber(tokens[2])
	return Corner{first, columns}, tokens[3:], err
}

func readNumber(t token) (int, error) {
	if strings.Trim(t.text, "0123456789") != "" {
		return 0, t.blame(fault.New("%s is not a number of rows or cells", words.Quote(t.text)).WithHint(usage))
	}
	n, err := strconv.Atoi(t.text)
	if err != nil || n > MaxSide {
		return 0, t.blame(tooLarge())
	}
	return n, nil
}

func tooLarge() *fault.Error {
	return fault.Limit("a Chomp board has at most %s rows, and as many columns", words.Number(MaxSide))
}
