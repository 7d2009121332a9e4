package mnk

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/words"
)

var (
	movePattern = regexp.MustCompile(`[a-zA-Z][0-9]+|[^\s,]+`)
	rowPattern  = regexp.MustCompile(`[^\s,/]+`)
)

// token is a move, or a row of a diagram, and where it was written.
type token struct {
	text         string
	word, offset int
}

func split(pattern *regexp.Regexp, args []string) (tokens []token) {
	for i, word := range args {
		for _, at := range pattern.FindAllStringIndex(word, -1) {
			tokens = append(tokens, token{word[at[0]:at[1]], i, at[0]})
		}
	}
	return tokens
}

// Parse reads the cells played, such as "b2 a1", or a diagram as Name writes it.
func (r *Rules) Parse(args []string) (Position, error) {
	text := strings.Join(args, "")
	if !strings.ContainsAny(text, "0123456789") && strings.ContainsAny(text, "xoXO./") {
		return r.parseDiagram(split(rowPattern, args))
	}
	p := r.Start()
	for _, move := range split(movePattern, args) {
		cell, err := r.parseMove(p, move.text)
		if err != nil {
			return Position{}, err.InItem(move.word, move.offset)
		}
		p.marks[r.Mover(p)].add(cell)
	}
	return p, nil
}

func (r *Rules) parseMove(p Position, text string) (cell int, _ *fault.Error) {
	column := int(text[0]|('a'-'A')) - 'a'
	row, _ := strconv.Atoi(text[1:]) // a number too long for an int is off the board too
	cell = (row-1)*r.columns + column
	_, ended := r.Result(p)
	switch move := words.Quote(text); {
	case column < 0 || column > 'z'-'a' || len(text) < 2 || strings.Trim(text[1:], "0123456789") != "":
		return 0, fault.New("%s is not a cell", move).WithHint("write a column's letter and a row's number, from a1 to %s", r.cellName(r.cells-1))
	case column >= r.columns || row < 1 || row > r.rows:
		return 0, fault.New("the move %s is off the board", move).WithHint("the cells run from a1 to %s", r.cellName(r.cells-1))
	case ended:
		return 0, fault.New("the move %s comes when the game is already over", move)
	case p.marks[0].has(cell) || p.marks[1].has(cell):
		return 0, fault.New("the move %s is illegal: that cell is taken", move)
	}
	return cell, nil
}

func (r *Rules) parseDiagram(rows []token) (p Position, _ error) {
	const hint = "write x, o or a dot for each cell, and / between rows, as in x../.o./..."
	for i, row := range rows[:min(len(rows), r.rows)] {
		if bad := strings.IndexFunc(row.text, func(c rune) bool { return !strings.ContainsRune("xoXO.", c) }); bad >= 0 {
			letter := string([]rune(row.text[bad:])[0])
			return Position{}, fault.New("%s cannot stand in a diagram", words.Quote(letter)).WithHint(hint).InItem(row.word, row.offset+bad)
		}
		if len(row.text) != r.columns {
			return Position{}, fault.New("row %d of the diagram has %s, not %d", i+1, words.Count(len(row.text), "cell"), r.columns).
				WithHint(hint).InItem(row.word, row.offset)
		}
		for column, letter := range strings.ToLower(row.text) {
			if player := strings.IndexRune("xo", letter); player >= 0 {
				p.marks[player].add(i*r.columns + column)
			}
		}
	}
	if len(rows) != r.rows {
		return Position{}, fault.New("the diagram has %s, not %d", words.Count(len(rows), "row"), r.rows).WithHint(hint).InItem(0, 0)
	}
	if err := r.whyImpossible(p); err != nil {
		return Position{}, err.InItem(rows[0].word, rows[0].offset)
	}
	return p, nil
}

// whyImpossible returns nil if play can reach p.
func (r *Rules) whyImpossible(p Position) *fault.Error {
	x, o := p.marks[0].size(), p.marks[1].size()
	if x != o && x != o+1 {
		return fault.New("the position is impossible: X has %s and O has %d", words.Count(x, "mark"), o).
			WithHint("X moves first, so X has as many as O or one more")
	}
	mover := r.Mover(p)
	last := p.marks[1-mover]
	couldBeLast := func(cell int) bool {
		before := last
		before.remove(cell)
		return !r.hasLine(&before)
	}
	switch {
	case r.hasLine(&p.marks[mover]):
		return fault.New("the position is impossible: %s moved after %s had won", r.Players()[1-mover], r.Players()[mover])
	case r.hasLine(&last) && !slices.ContainsFunc(slices.Collect(last.all), couldBeLast):
		return fault.New("the position is impossible: %s had won before the last move", r.Players()[1-mover])
	}
	return nil
}
