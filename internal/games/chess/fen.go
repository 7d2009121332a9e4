package chess

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/games/grid"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// String returns the FEN of p, with the clocks of a new game.
func (p Position) String() string {
	var board []byte
	for rank := 7; rank >= 0; rank-- {
		for file := range 8 {
			if m, ok := p.At(SquareAt(file, rank)); ok {
				board = append(board, m.letter())
			} else if last := len(board) - 1; file > 0 && isDigit(board[last]) {
				board[last]++
			} else {
				board = append(board, '1')
			}
		}
		board = append(board, '/')
	}
	rights, enPassant := "", "-"
	for i := range castles {
		if p.castling>>i&1 != 0 {
			rights += castleLetters[i : i+1]
		}
	}
	if s, ok := p.EnPassant(); ok {
		enPassant = s.String()
	}
	return fmt.Sprintf("%s %c %s %s 0 1", board[:len(board)-1], "wb"[p.side], cmp.Or(rights, "-"), enPassant)
}

// readFEN reads the board and the fields after it, and returns the tokens that are left.
// A move may follow any field but the castling rights, where "e6" is the next field.
func readFEN(tokens []grid.Token) (p Position, rest []grid.Token, err error) {
	board, rest := tokens[0], tokens[1:]
	if err := p.readBoard(board); err != nil {
		return p, nil, err
	}
	hasSide := len(rest) > 0 && !looksLikeMove(rest[0].Text)
	if hasSide {
		if err := p.readSide(rest[0]); err != nil {
			return p, nil, err
		}
		rest = rest[1:]
	}
	if err := p.illegality(); err != nil {
		return p, nil, board.Blame(err)
	}
	if !hasSide || len(rest) == 0 || looksLikeMove(rest[0].Text) {
		return p, rest, nil
	}
	if err := p.readCastling(rest[0]); err != nil {
		return p, nil, err
	}
	rest = rest[1:]
	if len(rest) == 0 || len(rest[0].Text) > 2 && looksLikeMove(rest[0].Text) {
		return p, rest, nil
	}
	if err := p.readEnPassant(rest[0]); err != nil {
		return p, nil, err
	}
	return p, skipClocks(rest[1:]), nil
}

func (p *Position) readBoard(t grid.Token) error {
	const hint = "a FEN lists the 8 ranks from Black's side, with / between them, and a digit for so many empty squares"
	if ranks := strings.Count(t.Text, "/") + 1; ranks != 8 {
		return t.Blame(fault.New("the board has %s, not 8", words.Count(ranks, "rank")).WithHint(hint))
	}
	rank, start := 7, 0
	for text := range strings.SplitSeq(t.Text, "/") {
		file := 0
		for i, letter := range text {
			switch code := strings.IndexRune(pieceLetters, letter); {
			case '1' <= letter && letter <= '9':
				file += int(letter - '0')
			case code < 0:
				return t.BlameAt(start+i, fault.New("%q is no piece, on rank %d", letter, rank+1).
					WithHint("White's men are K, Q, R, B, N and P, and Black's are the small letters"))
			default:
				p.toggle(Man{Color(Piece(code) / pieceKinds), Piece(code) % pieceKinds, SquareAt(file&7, rank)})
				file++
			}
		}
		if file != 8 {
			return t.BlameAt(start, fault.New("rank %d is too %s: it has %s, not 8",
				rank+1, words.If(file > 8, "long", "short"), words.Count(file, "square")).WithHint(hint))
		}
		rank, start = rank-1, start+len(text)+1
	}
	return nil
}

func (p *Position) readSide(t grid.Token) error {
	switch strings.ToLower(t.Text) {
	case "w", "white":
		p.side = White
	case "b", "black":
		p.side = Black
	default:
		return t.Blame(fault.New("the side to move is w or b, not %s", words.Quote(t.Text)))
	}
	return nil
}

func (p *Position) readCastling(t grid.Token) error {
	if t.Text == "-" {
		return nil
	}
	for i, letter := range t.Text {
		right := strings.IndexRune(castleLetters, letter)
		if right < 0 {
			return t.BlameAt(i, fault.New("the castling rights are some of KQkq, or - for none, not %s", words.Quote(t.Text)))
		}
		if err := p.allowCastling(right); err != nil {
			return t.BlameAt(i, err)
		}
	}
	return nil
}

func (p *Position) readEnPassant(t grid.Token) error {
	if t.Text == "-" {
		return nil
	}
	s, ok := parseSquare(strings.ToLower(t.Text))
	if !ok {
		return t.Blame(fault.New("the en passant field is a square such as e3, or - for none, not %s", words.Quote(t.Text)))
	}
	if err := p.allowEnPassant(s); err != nil {
		return t.Blame(err)
	}
	return nil
}

// skipClocks drops a FEN's two clocks, and what an EPD has in their place: operations such as "bm Qe2;".
func skipClocks(tokens []grid.Token) []grid.Token {
	for range 2 {
		if len(tokens) > 0 && strings.Trim(tokens[0].Text, digits) == "" {
			tokens = tokens[1:]
		}
	}
	if areOperations(tokens) {
		return nil
	}
	return tokens
}

// areOperations tells an EPD's operations from moves. The name of a comment may be a square, as in c1 "text";.
func areOperations(tokens []grid.Token) bool {
	if len(tokens) == 0 || !strings.HasSuffix(tokens[len(tokens)-1].Text, ";") {
		return false
	}
	return !looksLikeMove(strings.TrimSuffix(tokens[0].Text, ";")) || len(tokens) > 1 && strings.HasPrefix(tokens[1].Text, `"`)
}
