package endings

import (
	"github.com/zermelo-solver/zermelo/internal/games/chess"
	"github.com/zermelo-solver/zermelo/internal/solve/indexed"
)

// layoutVersion is saved with each table, and changes whenever an index changes its meaning.
const layoutVersion = 1

// layout numbers the boards of an ending. The anchors, which are the pawns or else the
// kings, decide how the board is turned. Each other man adds its square to the index, and
// the last is the rover, so a row of the index is a placement.
//
// A table is cut into slices that only a pawn's move leaves: one for each class of pawns,
// or a single one. A slice has White's rows and then Black's.
type layout struct {
	*folding
	material chess.Material
	// men is the anchors, the men on the digits of a row's number, and the rover.
	men      []chess.Man
	anchored int
	// firstOf gives the place in men of the first of each kind.
	firstOf [2][chess.King + 1]uint8
	// byKings says that the kings are the anchors.
	byKings bool
	// digitBits is the low bits of a row's number that hold squares.
	digitBits int
	// sideRows is the rows that a slice has for each side to move.
	sideRows int
	slices   int
}

func newLayout(m chess.Material) *layout {
	l := &layout{material: m}
	l.enlist(chess.Pawn)
	l.anchored = len(l.men)
	for piece := chess.King; piece > chess.Pawn; piece-- {
		l.enlist(piece)
	}
	// Bare kings are left unfolded, so that one can be the rover.
	l.byKings = l.anchored == 0 && len(l.men) > 2
	if l.byKings {
		l.folding, l.anchored = kingFolding(), 2
	} else {
		l.folding = fold(l.men[:l.anchored], mirror)
	}
	l.digitBits = squareBits * (len(l.men) - l.anchored - 1)
	l.slices, l.sideRows = len(l.anchors), 1<<l.digitBits
	if l.byKings {
		l.slices, l.sideRows = 1, len(l.anchors)<<l.digitBits
	}
	return l
}

func (l *layout) enlist(piece chess.Piece) {
	for c := range chess.Black + 1 {
		l.firstOf[c][piece] = uint8(len(l.men))
		for range l.material[c][piece] {
			l.men = append(l.men, chess.Man{Color: c, Piece: piece})
		}
	}
}

func (l *layout) sliceRows() int { return 2 * l.sideRows }
func (l *layout) rows() int      { return l.slices * l.sliceRows() }
func (l *layout) size() int      { return l.rows() * indexed.RowSize }

// copies returns how many indices share a board, since identical men other than pawns are told apart.
func (l *layout) copies() int {
	copies := 1
	for i, m := range l.men[l.anchored:] {
		copies *= l.anchored + i - int(l.firstOf[m.Color][m.Piece]) + 1
	}
	return copies
}

// split returns the side to move in a row of a slice, and the row's number among those of that side.
func (l *layout) split(row int) (side chess.Color, rest int) {
	if row >= l.sideRows {
		return chess.Black, row - l.sideRows
	}
	return chess.White, row
}

// anchorOf takes a row's number among those of its side.
func (l *layout) anchorOf(slice, rest int) *anchor { return &l.anchors[slice+rest>>(l.digitBits&63)] }

// place fills b with a row of a slice.
func (l *layout) place(b *placement, slice, row int) {
	side, rest := l.split(row)
	last := len(l.men) - 1
	b.side, b.count, b.rover = side, uint8(last), l.men[last]
	for i, s := range l.anchorOf(slice, rest).squares[:l.anchored] {
		b.men[i] = l.men[i]
		b.men[i].Square = s
	}
	for i := last - 1; i >= l.anchored; i-- {
		b.men[i] = l.men[i]
		b.men[i].Square, rest = chess.Square(rest&63), rest>>squareBits
	}
}

// placementAt takes a row of the whole table.
func (l *layout) placementAt(row int) (b placement) {
	l.place(&b, row/l.sliceRows(), row%l.sliceRows())
	return b
}

// lineup is a board with its squares in the order of a layout's men.
type lineup struct {
	squares [maxMen]chess.Square
	side    chess.Color
	// rover is the place of the placement's rover, and swap what was done to its squares.
	rover int
	swap  symmetry
}

// lineUp takes a placement of the layout's material, or if swap is set of the opposite colors.
func (l *layout) lineUp(b *placement, swap bool) (u lineup) {
	var colors chess.Color
	if swap {
		colors, u.swap = 1, flip
	}
	next := l.firstOf
	for _, m := range b.fixed() {
		place := &next[(m.Color^colors)&1][m.Piece]
		u.squares[*place] = u.swap.square(m.Square)
		*place++
	}
	u.side, u.rover = b.side^colors, int(next[(b.rover.Color^colors)&1][b.rover.Piece])
	u.squares[u.rover] = u.swap.square(b.rover.Square)
	return u
}

// index takes a legal board. It also returns how the board was turned.
func (l *layout) index(u *lineup) (index int, turn symmetry) {
	packed := 0
	for _, s := range u.squares[:l.anchored] {
		packed = packed<<squareBits | int(s)
	}
	c := l.classes[packed]
	index = int(c.anchor)*2 + int(u.side)
	if l.byKings {
		index = int(u.side)*len(l.anchors) + int(c.anchor)
	}
	for _, s := range u.squares[l.anchored:len(l.men)] {
		index = index<<squareBits | int(c.turn.square(s))
	}
	return index, c.turn
}

// indexOf takes a position with the layout's material in either color, and disregards its rights.
func (l *layout) indexOf(p chess.Position, m chess.Material) int {
	b := placementOf(p)
	u := l.lineUp(&b, m != l.material)
	index, _ := l.index(&u)
	return index
}
