// Package chess has the rules of chess, on bitboards.
//
// Mate is a loss and stalemate a draw. Nothing else ends play: there is no fifty-move rule, and
// repetition and dead positions are draws because play that never ends is one.
//
// Sliding attacks come from a subtraction and a byte swap, which the Chess Programming Wiki
// calls hyperbola quintessence. It needs no large table, so a program pays nothing to start.
package chess

import (
	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// Rules is chess. Its zero value is ready for use.
type Rules struct{}

// New returns the rules. They have no variant.
func New(variant string) (*Rules, error) {
	if variant != "" {
		return nil, fault.New("chess has no variant %s", words.Quote(variant)).WithHint("give a position as a FEN, or as the moves played")
	}
	return &Rules{}, nil
}

// Title returns "Chess".
func (*Rules) Title() string { return "Chess" }

// Start implements [game.Rules].
func (*Rules) Start() Position {
	p := Position{castling: 1<<len(castles) - 1}
	for file, piece := range []Piece{Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook} {
		for c := range Black + 1 {
			p.toggle(Man{c, piece, SquareAt(file, c.rank(0))})
			p.toggle(Man{c, Pawn, SquareAt(file, c.rank(1))})
		}
	}
	return p
}

// AppendMoves implements [game.Rules].
func (*Rules) AppendMoves(dst []Position, p Position) []Position {
	for m := range p.moves {
		dst = append(dst, p.after(m))
	}
	return dst
}

// Result implements [game.Rules].
func (*Rules) Result(p Position) (result game.Outcome, ended bool) {
	switch {
	case p.canMove():
		return game.Draw, false
	case p.InCheck():
		return game.Loss, true
	}
	return game.Draw, true
}

// Players implements [game.Sides].
func (*Rules) Players() [2]string { return [2]string{White.String(), Black.String()} }

// Mover implements [game.Sides].
func (*Rules) Mover(p Position) int { return int(p.side) }

// Name returns the FEN of p.
func (*Rules) Name(p Position) string { return p.String() }

// Draw shows the board from White's side, with the letters of a FEN.
func (*Rules) Draw(p Position) []string {
	var lines []string
	for rank := 7; rank >= 0; rank-- {
		line := []byte{'1' + byte(rank), ' '}
		for file := range 8 {
			letter := byte('.')
			if m, ok := p.At(SquareAt(file, rank)); ok {
				letter = m.letter()
			}
			line = append(line, ' ', letter)
		}
		lines = append(lines, string(line))
	}
	return append(lines, "   a b c d e f g h")
}
