package chess

import (
	"strings"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/games/grid"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// pattern is what the text of a move says about it.
type pattern struct {
	// piece is anyPiece if the text gives the square left instead.
	piece     Piece
	from      Bitboard
	to        Square
	promotion Piece
	castles   bool
}

const anyPiece = pieceKinds

// parsePattern reads a move of c. It ignores the signs of capture and check, and case,
// except that "b" is a file and "B" a bishop.
func parsePattern(text string, c Color) (want pattern, ok bool) {
	text = strings.TrimRight(strings.TrimSuffix(text, "e.p."), "+#!?")
	rest := strings.Map(func(r rune) rune {
		if strings.ContainsRune("x:-=", r) {
			return -1
		}
		return r
	}, strings.ToLower(text))
	switch rest {
	case "oo", "00":
		return castlingPattern(castles[2*c]), true
	case "ooo", "000":
		return castlingPattern(castles[2*c+1]), true
	case "":
		return pattern{}, false
	}
	want.piece = anyPiece
	if piece, ok := pieceOf(rest[0]); ok && (piece != Bishop || text[0] == 'B' && len(rest) > 2) {
		want.piece, rest = piece, rest[1:]
	}
	if last := len(rest) - 1; last > 0 {
		if piece, ok := pieceOf(rest[last]); ok && piece != Pawn {
			want.promotion, rest = piece, rest[:last]
		}
	}
	if len(rest) < 2 {
		return pattern{}, false
	}
	origin := rest[:len(rest)-2]
	want.to, ok = parseSquare(rest[len(origin):])
	want.from = parseOrigin(origin)
	if want.piece == anyPiece && len(origin) < 2 {
		want.piece = Pawn
	}
	if want.piece == Pawn && origin == "" {
		want.from = fileA << want.to.File()
	}
	return want, ok && want.from != 0
}

func castlingPattern(c castle) pattern {
	return pattern{piece: King, from: c.king.from.Bit(), to: c.king.to, castles: true}
}

// pieceOf reads a small letter.
func pieceOf(letter byte) (Piece, bool) {
	i := strings.IndexByte(pieceLetters[pieceKinds:], letter)
	return Piece(i), i >= 0
}

// parseOrigin returns the squares that a file, a rank, both or neither stand for. Other text stands for none.
func parseOrigin(text string) Bitboard {
	squares := ^Bitboard(0)
	if text != "" && text[0]-'a' < 8 {
		squares, text = fileA<<(text[0]-'a'), text[1:]
	}
	if text != "" && text[0]-'1' < 8 {
		squares, text = squares&(firstRank<<(8*(text[0]-'1'))), text[1:]
	}
	if text != "" {
		return 0
	}
	return squares
}

// readMove returns the one legal move that text stands for.
func (p *Position) readMove(text string) (move, *fault.Error) {
	want, ok := parsePattern(text, p.side)
	if !ok {
		return move{}, fault.New("%s is neither a move nor a FEN", words.Quote(text)).
			WithHint("write moves as e4, Nf3, exd5, O-O and e8=Q, or as e2e4 and e7e8q")
	}
	if want.piece != anyPiece {
		want.from &= p.pieces[want.piece]
	}
	want.from &= p.colors[p.side]
	var found []move
	for m := range p.moves {
		if want.from.Has(m.from) && m.to == want.to && (m.promotion == want.promotion || want.promotion == Pawn) {
			found = append(found, m)
		}
	}
	switch len(found) {
	case 0:
		return move{}, p.refuse(text, want)
	case 1:
		return found[0], nil
	}
	return move{}, fault.New("the move %s is ambiguous: it could be %s", words.Quote(text), words.Or(p.names(found)))
}

func (p *Position) names(moves []move) []string {
	names := make([]string, len(moves))
	for i, m := range moves {
		names[i] = p.algebraic(m)
	}
	return names
}

// refuse says why no legal move fits.
func (p *Position) refuse(text string, want pattern) *fault.Error {
	if !p.canMove() {
		return grid.TooLate(p.side.String(), text, p.side.String()+words.If(p.InCheck(), " is checkmated", " is stalemated"))
	}
	var all, alike []move
	for m := range p.moves {
		all = append(all, m)
		if want.from.Has(m.from) {
			alike = append(alike, m)
		}
	}
	if alike == nil {
		alike = all
	}
	return grid.Illegal(p.side.String(), text, p.obstacle(want)).
		WithHint("%s can play %s", p.side, words.Or(p.names(alike)))
}

func (p *Position) obstacle(want pattern) string {
	if want.castles {
		return "castling needs a king and a rook that have not moved, nothing between them, and no check on the king's way"
	}
	if p.colors[p.side].Has(want.to) {
		return "its own " + p.pieceAt(want.to).String() + " stands on " + want.to.String()
	}
	for from := range want.from.All() {
		switch {
		case !p.targets(Man{p.side, p.pieceAt(from), from}).Has(want.to):
		case p.exposesKing(move{from: from, to: want.to}):
			return "its king would be in check"
		default:
			return "only a pawn that reaches the last rank is promoted, and not to a king"
		}
	}
	switch {
	case want.piece != anyPiece:
		return "no such " + want.piece.String() + " can move to " + want.to.String()
	case want.from == 0:
		return "it has no man on that square"
	}
	return "the " + p.pieceAt(want.from.First()).String() + " on " + want.from.First().String() + " cannot move to " + want.to.String()
}
