package endings

import (
	"math/bits"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/games/chess"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/solve/indexed"
)

// view is one goroutine's [indexed.Space] for a slice. Its moves are those that take nothing
// and move no pawn. Each can be played backward, so un-moves are the moves of the other side.
type view struct {
	*layout
	pushes *pushes
	slice  int
	codes  []code   // of the slice
	legal  []uint64 // by row

	board   placement
	exits   exits
	summary summary
	_       [64]byte // keeps views off each other's cache lines
}

func (v *view) row(row int) *rowCodes { return (*rowCodes)(v.codes[row*indexed.RowSize:]) }

// survey notes the legal boards of a row.
func (v *view) survey(row int) {
	v.place(&v.board, v.slice, row)
	v.legal[row] = uint64(v.board.legal())
}

// across returns the first row of the side that is not to move in a row, and the row's number within its own side.
func (v *view) across(row int) (first, rest int) {
	side, rest := v.split(row)
	return int(side.Other()) * v.sideRows, rest
}

// Positions also completes the exits of the row.
func (v *view) Positions(row int) uint64 {
	legal := v.legal[row]
	if legal == 0 {
		return 0
	}
	codes := v.row(row)
	if !v.byKings {
		v.place(&v.board, v.slice, row)
		v.exits.row = codes
		v.exits.push(v.pushes, &v.board, chess.Bitboard(legal))
	}
	// A side is out of check where it would be legal for the other to move.
	first, rest := v.across(row)
	calm := legal & v.legal[first+rest]
	for board := range chess.Bitboard(calm &^ v.Escapes(indexed.Set{Row: row, Bits: calm}, v.legal)).All() {
		if codes[board] == mated { // it has no exit either: stalemate
			codes[board] = drawn
		}
	}
	return legal
}

func (v *view) Exits(s indexed.Set, plies int) (wins, losses uint64, next int) {
	codes := v.row(s.Row)
	var due uint64
	const none = maxPlies + 1
	wait := uint(none - plies - 1)
	for board := range chess.Bitboard(s.Bits).All() {
		later := codes[board&63].plies() - plies
		if later == 0 {
			due |= 1 << (board & 63)
		}
		wait = min(wait, uint(later-1))
	}
	next = plies + 1 + int(wait)
	if next == none {
		next = indexed.Never
	}
	if plies%2 == 1 {
		return due, 0, next
	}
	return 0, due, next
}

// kingSteps returns where king i of a placement, which is an anchor, can stand after a move.
func kingSteps(b *placement, i int, occupied chess.Bitboard) chess.Bitboard {
	return chess.KingAttacks(b.men[i&1].Square) &^ occupied &^ chess.KingAttacks(b.men[(i^1)&1].Square)
}

// afterKing returns the class of the kings once king i has gone to a square.
func (v *view) afterKing(b *placement, i int, to chess.Square) class {
	if i == 0 {
		return v.classes[int(to)<<squareBits|int(b.men[1].Square)]
	}
	return v.classes[int(b.men[0].Square)<<squareBits|int(to)]
}

// turned returns the number within a side of the row that has these kings, and the other men of rest.
func (v *view) turned(c class, rest int) int {
	return int(c.anchor)<<(v.digitBits&63) | c.turn.squares(rest)&(1<<(v.digitBits&63)-1)
}

func (v *view) AppendParents(dst []indexed.Set, s indexed.Set) []indexed.Set {
	b := &v.board
	v.place(b, v.slice, s.Row)
	mover, occupied := b.side.Other(), b.occupied()
	first, rest := v.across(s.Row)
	if b.rover.Color == mover {
		dst = append(dst, indexed.Set{Row: first + rest, Bits: uint64(reach(b.rover.Piece, chess.Bitboard(s.Bits), ^occupied))})
	}
	for i, shift := int(b.count)-1, 0; i >= v.anchored; i, shift = i-1, shift+squareBits {
		m := b.men[i]
		if m.Color != mover {
			continue
		}
		base, paths := first+rest&^(63<<(shift&63)), &between[m.Square&63]
		for to := range (m.Attacks(occupied) &^ occupied).All() {
			dst = append(dst, indexed.Set{Row: base + int(to)<<(shift&63), Bits: s.Bits &^ uint64(paths[to&63])})
		}
	}
	if !v.byKings {
		return dst
	}
	for to := range kingSteps(b, int(mover), occupied).All() {
		c := v.afterKing(b, int(mover), to)
		dst = append(dst, indexed.Set{Row: first + v.turned(c, rest), Bits: c.turn.board(s.Bits)})
		if len(v.anchors[c.anchor].twins) == diagonalTwins { // the table has such a board both ways round
			c.turn ^= transpose
			dst = append(dst, indexed.Set{Row: first + v.turned(c, rest), Bits: c.turn.board(s.Bits)})
		}
	}
	return dst
}

func (v *view) Escapes(s indexed.Set, havens []uint64) uint64 {
	b := &v.board
	v.place(b, v.slice, s.Row)
	occupied, trapped := b.occupied(), s.Bits
	first, rest := v.across(s.Row)
	if b.rover.Color == b.side {
		trapped &^= uint64(reach(b.rover.Piece, chess.Bitboard(havens[first+rest]), ^occupied))
	}
	for i, shift := int(b.count)-1, 0; i >= v.anchored && trapped != 0; i, shift = i-1, shift+squareBits {
		m := b.men[i]
		if m.Color != b.side {
			continue
		}
		base, paths := first+rest&^(63<<(shift&63)), &between[m.Square&63]
		for to := range (m.Attacks(occupied) &^ occupied).All() {
			trapped &^= havens[base+int(to)<<(shift&63)] &^ uint64(paths[to&63])
		}
	}
	if v.byKings && trapped != 0 {
		for to := range kingSteps(b, int(b.side), occupied).All() {
			c := v.afterKing(b, int(b.side), to)
			trapped &^= c.turn.inverse().board(havens[first+v.turned(c, rest)])
		}
	}
	return s.Bits &^ trapped
}

func (v *view) Record(s indexed.Set, value oracle.Value) error {
	c, ok := codeOf(value)
	if !ok {
		return v.tooLong()
	}
	codes := v.row(s.Row)
	for board := range chess.Bitboard(s.Bits).All() {
		codes[board&63] = c
	}
	side, rest := v.split(s.Row)
	v.summary.Tally.Add(value, bits.OnesCount64(s.Bits)*len(v.anchorOf(v.slice, rest).twins))
	if c > drawn {
		index := (v.slice*v.sliceRows()+s.Row)*indexed.RowSize + bits.TrailingZeros64(s.Bits)
		v.summary.Longest[side].offer(mate{c.plies(), index})
	}
	return nil
}

func (l *layout) tooLong() error {
	return fault.Limit("a mate in %s takes more than the %d plies that a table can hold", l.material, maxPlies)
}
