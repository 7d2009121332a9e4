package endings

import (
	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/games/chess"
	"github.com/zermelo-solver/zermelo/internal/solve/indexed"
)

// rowCodes has a code for each square of a rover.
type rowCodes = [indexed.RowSize]code

// source is a table in memory, as seen from an ending whose moves lead to it.
type source struct {
	*layout
	codes []code
	swap  bool
}

// read looks up some legal boards of a placement.
func (s *source) read(dst *rowCodes, b *placement, boards chess.Bitboard) {
	u := s.lineUp(b, s.swap)
	if u.rover < s.anchored { // each board may be turned its own way
		for rover := range boards.All() {
			u.squares[u.rover] = u.swap.square(rover)
			index, _ := s.index(&u)
			dst[rover&63] = s.codes[index]
		}
		return
	}
	index, turn := s.index(&u)
	shift := squareBits * (len(s.men) - 1 - u.rover) & 63
	line, images := s.codes[index&^(63<<shift):], &squareImages[(turn^u.swap)&7]
	for rover := range boards.All() {
		dst[rover&63] = line[int(images[rover&63])<<shift]
	}
}

var squareImages = func() (table [8][64]chess.Square) {
	for y := range symmetry(8) {
		for s := range chess.Square(64) {
			table[y][s] = y.square(s)
		}
	}
	return table
}()

// exits finds what the moves that leave a slice are worth. Until its value is known, the
// code of a board is the best of them.
type exits struct {
	row   *rowCodes
	after rowCodes
	// distant has the boards with an exit that wins, but too late for a code. Each must be won sooner some other way.
	distant []*code
}

// raise offers a board a move to a position with a code.
func (x *exits) raise(board chess.Square, after code) {
	own := &x.row[board&63]
	*own = max(*own, after.before())
	if after == longestLoss {
		x.distant = append(x.distant, own)
	}
}

// offer offers each of the boards the move to its like in next, if that is legal.
func (x *exits) offer(to *source, next *placement, boards chess.Bitboard) {
	if boards != 0 {
		boards &= next.legal()
	}
	if boards == 0 {
		return
	}
	to.read(&x.after, next, boards)
	for board := range boards.All() {
		x.raise(board, x.after[board&63])
	}
}

func aboutToPromote(m chess.Man) bool {
	return m.Piece == chess.Pawn && advance(m.Color, m.Square) == seventhRank
}

// convert offers the moves of one kind that change the material.
func (x *exits) convert(to *source, b *placement, c *conversion) {
	legal, occupied := b.legal(), b.occupied()
	if legal == 0 {
		return
	}
	promotes := c.promotion != chess.Pawn
	for i, m := range b.fixed() {
		if m.Color != b.side || aboutToPromote(m) != promotes {
			continue
		}
		next := b.passed()
		next.men[i].Piece = max(m.Piece, c.promotion)
		if c.victim != noVictim {
			x.captureWith(to, &next, i, c.victim, m.Attacks(occupied), legal)
		} else if !occupied.Has(ahead(m)) {
			next.men[i].Square = ahead(m)
			x.offer(to, &next, legal)
		}
	}
	if b.rover.Color == b.side && !promotes {
		x.captureWithRover(to, b, c.victim, legal)
	}
}

// captureWith offers the captures by fixed man i. In b the turn has passed, and the man has promoted if it will.
func (x *exits) captureWith(to *source, b *placement, i int, victim chess.Piece, attacks, legal chess.Bitboard) {
	prey := chess.Man{Color: b.side, Piece: victim}
	for j, m := range b.fixed() {
		if alike(m, prey) && attacks.Has(m.Square) {
			next := *b
			next.men[i].Square = m.Square
			next.remove(j)
			x.offer(to, &next, legal&^between[b.men[i].Square][m.Square])
		}
	}
	if alike(b.rover, prey) { // the taker lands where the rover was, so it is the rover now
		next := *b
		next.rover = b.men[i]
		next.remove(i)
		x.offer(to, &next, legal&attacks)
	}
}

// captureWithRover offers the captures by the rover, where many boards lead to one.
func (x *exits) captureWithRover(to *source, b *placement, victim chess.Piece, legal chess.Bitboard) {
	for j, m := range b.fixed() {
		if m.Color == b.side || m.Piece != victim {
			continue
		}
		next := b.passed()
		next.remove(j)
		if !next.legal().Has(m.Square) {
			continue
		}
		to.read(&x.after, &next, m.Square.Bit())
		for board := range (legal & chess.Man{Piece: b.rover.Piece, Square: m.Square}.Attacks(b.occupied())).All() {
			x.raise(board, x.after[m.Square])
		}
	}
}

// pushes is where the steps of pawns lead: to solved slices of the same table, and from
// there en passant to a table without a pawn of one color or the other.
type pushes struct {
	same    source
	without [2]source
}

// push offers the steps of pawns that do not promote.
func (x *exits) push(to *pushes, b *placement, legal chess.Bitboard) {
	occupied := b.occupied()
	for i, pawn := range b.fixed() {
		if pawn.Piece != chess.Pawn || pawn.Color != b.side || aboutToPromote(pawn) || occupied.Has(ahead(pawn)) {
			continue
		}
		next := b.passed()
		moved := &next.men[i]
		moved.Square = ahead(pawn)
		x.offer(&to.same, &next, legal)
		if advance(pawn.Color, pawn.Square) == homeRank && !occupied.Has(ahead(*moved)) {
			passed := moved.Square
			moved.Square = ahead(*moved)
			x.doubleStep(to, &next, i, passed, legal&^passed.Bit()&next.legal())
		}
	}
}

// doubleStep offers legal boards of b, where pawn i has just gone over a square. A table
// knows no en passant, so the opponent has the better of the table's value and that capture.
func (x *exits) doubleStep(to *pushes, b *placement, i int, passed chess.Square, boards chess.Bitboard) {
	to.same.read(&x.after, b, boards)
	var taken rowCodes
	var exposed chess.Bitboard // the boards that have had a capture weighed
	for j, m := range b.fixed() {
		if m.Piece != chess.Pawn || m.Color != b.side || !m.Attacks(0).Has(passed) {
			continue
		}
		next := b.passed()
		next.men[j].Square = passed
		next.remove(i)
		captures := boards & next.legal()
		to.without[next.side].read(&taken, &next, captures)
		for board := range captures.All() {
			if x.after[board] == drawn && !exposed.Has(board) && stalemated(b, board) {
				x.after[board] = mated // the capture is forced
			}
			x.after[board] = max(x.after[board], taken[board].before())
		}
		exposed |= captures
	}
	for board := range boards.All() {
		x.raise(board, x.after[board])
	}
}

// stalemated takes a legal board.
func stalemated(b *placement, board chess.Square) bool {
	p, _ := b.position(board, 0, false)
	result, ended := rules.Result(p)
	return ended && result == game.Draw
}
