package hex

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/words"
)

func parseSide(variant string) (side int, ok bool) {
	if variant == "" {
		return defaultSide, true
	}
	columns, rows, isPair := strings.Cut(strings.ToLower(variant), "x")
	side, err := strconv.Atoi(columns)
	return side, err == nil && (!isPair || rows == columns)
}

// token is a piece of the input, with its word and its offset there.
type token struct {
	text         string
	word, offset int
}

func (t token) blame(err *fault.Error) error { return err.InItem(t.word, t.offset) }

// tokenize cuts words at spaces, commas and slashes.
func tokenize(input []string) (tokens []token) {
	isGap := func(c rune) bool { return unicode.IsSpace(c) || c == ',' || c == '/' }
	for i, word := range input {
		offset := 0
		for text := range strings.FieldsFuncSeq(word, isGap) {
			offset += strings.Index(word[offset:], text)
			tokens = append(tokens, token{text, i, offset})
			offset += len(text)
		}
	}
	return tokens
}

// Parse reads the moves played, such as "d4 c5", or a diagram as [Rules.Name] writes it.
func (r *Rules) Parse(input []string) (Position, error) {
	tokens := tokenize(input)
	hasDigit := func(t token) bool { return strings.ContainsFunc(t.text, unicode.IsDigit) }
	if len(tokens) > 0 && strings.ContainsAny(tokens[0].text[:1], marks+"XO") && !slices.ContainsFunc(tokens, hasDigit) {
		return r.parseDiagram(tokens)
	}
	return r.parseMoves(tokens)
}

func (r *Rules) parseMoves(tokens []token) (p Position, err error) {
	for _, t := range tokens {
		// Moves may run together, as in d4c5.
		for t.text != "" {
			length := len(t.text) - len(strings.TrimLeft(t.text[1:], "0123456789"))
			cell, err := r.legalCell(p, t.text[:length], t.text)
			if err != nil {
				return Position{}, t.blame(err)
			}
			p, t.text, t.offset = r.Play(p, cell), t.text[length:], t.offset+length
		}
	}
	return p, nil
}

// legalCell returns the cell for a move at p, which is the start of some text.
func (r *Rules) legalCell(p Position, move, text string) (int, *fault.Error) {
	last := r.cellName(r.area - 1)
	x := int(unicode.ToLower(rune(move[0])) - 'a')
	if len(move) == 1 || x < 0 || x > 'z'-'a' {
		return 0, fault.New("%s is not a cell", words.Quote(text)).WithHint("write a column letter and a row number, from a1 to %s", last)
	}
	number := r.Layer(p) + 1
	row, err := strconv.Atoi(move[1:])
	if err != nil || x >= r.side || row < 1 || row > r.side {
		return 0, fault.New("move %d, %s, is off the board", number, words.Clip(move)).WithHint("the cells run from a1 to %s", last)
	}
	cell := (row-1)*r.side + x
	if _, ended := r.Result(p); ended {
		return 0, fault.New("move %d, %s, comes when the game is already over", number, r.cellName(cell)).
			WithHint("%s won with move %d", r.Players()[1-r.Mover(p)], number-1)
	}
	if !p.isEmpty(cell) {
		return 0, fault.New("move %d, %s, is on a cell that is taken", number, r.cellName(cell)).WithHint("stones are never moved, and there is no swap")
	}
	return cell, nil
}

func (r *Rules) parseDiagram(rows []token) (p Position, err error) {
	const form = "write the rows from the top, as in x../.o./..., with x for Black, o for White and . for an empty cell"
	if len(rows) != r.side {
		return Position{}, rows[0].blame(fault.New("the diagram has %s, not %d", words.Count(len(rows), "row"), r.side).WithHint(form))
	}
	for y, row := range rows {
		for x, mark := range row.text {
			if !strings.ContainsRune(marks+"XO", mark) {
				return Position{}, fault.New("%s is not a stone or an empty cell", words.Quote(string(mark))).WithHint(form).InItem(row.word, row.offset+x)
			}
		}
		if len(row.text) != r.side {
			return Position{}, row.blame(fault.New("row %d has %s, not %d", y+1, words.Count(len(row.text), "cell"), r.side).WithHint(form))
		}
		for x, mark := range strings.ToLower(row.text) {
			if player := strings.IndexRune(marks, mark); player < len(p.stones) {
				p.stones[player].toggle(y*r.side + x)
			}
		}
	}
	if err := r.impossible(p); err != nil {
		return Position{}, rows[0].blame(err)
	}
	return p, nil
}

// impossible says why no play leads to p, or returns nil.
func (r *Rules) impossible(p Position) *fault.Error {
	black, white := p.stones[Black].count(), p.stones[White].count()
	if black != white && black != white+1 {
		return fault.New("Black has %s and White has %d, which no play leads to", words.Count(black, "stone"), white).
			WithHint("Black (x) moves first, and so has as many stones as White (o) or one more")
	}
	mover := r.Mover(p)
	for player, name := range r.Players() {
		if r.joins(&p, player) && (player == mover || !r.hasLastStone(p, player)) {
			return fault.New("play went on when the game was already over: %s had won", name).WithHint("the last stone must be the one that joins the edges")
		}
	}
	return nil
}

// hasLastStone reports whether the winner has a stone without which nothing joins the edges.
func (r *Rules) hasLastStone(p Position, winner int) bool {
	for cell := range r.area {
		if p.Has(winner, cell) {
			before := p
			before.stones[winner].toggle(cell)
			if !r.joins(&before, winner) {
				return true
			}
		}
	}
	return false
}
