package connect4

import (
	"unicode"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// token is a move or a cell, and where it was written.
type token struct {
	text         string
	word, offset int
}

func (t token) blame(err *fault.Error) error { return err.InItem(t.word, t.offset) }

// tokenize cuts words into characters, less spaces and commas. It can keep runs of digits together.
func tokenize(input []string, wholeNumbers bool) (tokens []token) {
	for i, word := range input {
		inNumber := false
		for offset, c := range word {
			continues := inNumber
			inNumber = wholeNumbers && '0' <= c && c <= '9'
			if continues && inNumber {
				last := &tokens[len(tokens)-1]
				last.text = word[last.offset : offset+1]
			} else if c != ',' && !unicode.IsSpace(c) {
				tokens = append(tokens, token{string(c), i, offset})
			}
			// No board has room for more, and the excess is named whatever follows it.
			if len(tokens) > 2*maxBits {
				return tokens
			}
		}
	}
	return tokens
}

// Parse reads the columns played, from 1, or a diagram as Name writes it. With ten
// columns or more, spaces or commas must part the moves.
func (r *Rules) Parse(input []string) (Position, error) {
	tokens := tokenize(input, r.columns > 9)
	if len(tokens) > 0 && isMark(tokens[0].text) {
		return r.parseDiagram(tokens)
	}
	p := r.Start()
	for _, t := range tokens {
		next, err := r.play(p, t.text)
		if err != nil {
			return Position{}, t.blame(err)
		}
		p = next
	}
	return p, nil
}

func (r *Rules) play(p Position, move string) (Position, *fault.Error) {
	column, ply := number(move), r.Layer(p)+1
	switch result, ended := r.Result(p); {
	case column < 0:
		return p, fault.New("move %d is %s, which is not a column", ply, words.Quote(move)).WithHint("%s", r.howToWrite())
	case column < 1 || column > r.columns:
		return p, fault.New("move %d is in column %s, which is off the board", ply, words.Clip(move)).WithHint("%s", r.howToWrite())
	case result == game.Loss:
		return p, fault.New("move %d is in column %d, but the game is already over: %s has four in a row", ply, column, r.Players()[ply%2])
	case ended:
		return p, fault.New("move %d is in column %d, but the game is already over: the board is full", ply, column)
	}
	cell := r.playable(r.stones(p)).and(r.column(column - 1))
	if cell.empty() {
		return p, fault.New("move %d is in column %d, which is full", ply, column).WithHint("a column holds %s", words.Count(r.rows, "stone"))
	}
	return p.drop(cell, r.Mover(p)), nil
}

func (r *Rules) howToWrite() string {
	return "write the columns played, each from 1 to " + words.Number(r.columns) + words.If(r.columns > 9, ", with spaces or commas between them", "")
}
