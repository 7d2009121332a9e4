package endings

import (
	"cmp"
	"slices"
	"sync"

	"github.com/zermelo-solver/zermelo/internal/games/chess"
)

// folding numbers the ways to place some men, its anchors, up to symmetry.
type folding struct {
	// anchors has one placing of each class.
	anchors []anchor
	// classes is indexed by the squares of any placing, packed with the first highest.
	classes []class
}

type anchor struct {
	squares [maxMen - 2]chess.Square
	// twins gives each placing of the class once, if identical men are not told apart.
	twins []symmetry
	// level grows with each step of a pawn.
	level int
}

// class says which anchor a placing becomes, and by which symmetry.
type class struct {
	anchor int32
	turn   symmetry
}

// diagonalTwins is the twins of two kings on a long diagonal. Others have twice as many.
const diagonalTwins = 4

// kingFolding has the 462 classes of two kings, in which White's is in the triangle a1-d1-d4.
var kingFolding = sync.OnceValue(func() *folding {
	kings := []chess.Man{{Color: chess.White, Piece: chess.King}, {Color: chess.Black, Piece: chess.King}}
	return fold(kings, mirror|flip|transpose)
})

// fold finds the classes under the symmetries up to last, the most advanced pawns first.
func fold(men []chess.Man, last symmetry) *folding {
	f := &folding{classes: make([]class, 1<<(squareBits*len(men)))}
	men = slices.Clone(men)
	for packed := range f.classes {
		unpack(men, packed)
		if a, ok := anchorAt(men, packed, last); ok {
			f.anchors = append(f.anchors, a)
		}
	}
	slices.SortStableFunc(f.anchors, func(a, b anchor) int { return cmp.Compare(b.level, a.level) })
	for number, a := range f.anchors {
		for i := range men {
			men[i].Square = a.squares[i]
		}
		for _, y := range a.twins {
			f.classes[image(men, y)] = class{int32(number), y.inverse()}
		}
	}
	if !slices.ContainsFunc(men, func(m chess.Man) bool { return m.Piece == chess.King }) {
		for packed := range f.classes {
			unpack(men, packed)
			f.classes[packed] = f.classes[image(men, 0)]
		}
	}
	return f
}

func unpack(men []chess.Man, packed int) {
	for i := len(men) - 1; i >= 0; i-- {
		men[i].Square, packed = chess.Square(packed&63), packed>>squareBits
	}
}

// image packs the squares that a symmetry takes the men to, those of identical men in rising order.
func image(men []chess.Man, y symmetry) (packed int) {
	var squares [maxMen - 2]chess.Square
	for i, m := range men {
		squares[i] = y.square(m.Square)
		for j := i; j > 0 && alike(men[j-1], m) && squares[j-1] > squares[j]; j-- {
			squares[j-1], squares[j] = squares[j], squares[j-1]
		}
	}
	for _, s := range squares[:len(men)] {
		packed = packed<<squareBits | int(s)
	}
	return packed
}

func alike(a, b chess.Man) bool { return a.Color == b.Color && a.Piece == b.Piece }

// anchorAt reports whether the men can stand so, and this placing is the first of its class.
func anchorAt(men []chess.Man, packed int, last symmetry) (a anchor, ok bool) {
	var barred chess.Bitboard
	for i, m := range men {
		steps := advance(m.Color, m.Square)
		if barred.Has(m.Square) || m.Piece == chess.Pawn && (steps < homeRank || steps > seventhRank) {
			return anchor{}, false
		}
		a.squares[i], barred = m.Square, barred|m.Square.Bit()
		if m.Piece == chess.King {
			barred |= chess.KingAttacks(m.Square)
		} else {
			a.level += steps
		}
	}
	images := make([]int, 0, 8)
	for y := range last + 1 {
		twin := image(men, y)
		if twin < packed || y == 0 && twin != packed {
			return anchor{}, false
		}
		if !slices.Contains(images, twin) {
			images, a.twins = append(images, twin), append(a.twins, y)
		}
	}
	return a, true
}
