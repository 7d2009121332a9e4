package endings

import (
	"cmp"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/games/chess"
)

// maxMen is the most men in an ending, kings and pawns included.
const maxMen = 5

// Fits reports whether p has few enough men to be solved.
func Fits(p chess.Position) bool { return p.Occupied().Count() <= maxMen }

// canonical returns m with the side that has more men, or else the strongest, as White. Tables are kept that way.
func canonical(m chess.Material) chess.Material {
	var surplus, order int
	for piece := range chess.King {
		more := int(m[chess.White][piece]) - int(m[chess.Black][piece])
		surplus, order = surplus+more, cmp.Or(more, order)
	}
	if cmp.Or(surplus, order) < 0 {
		return m.Swapped()
	}
	return m
}

// noVictim stands for no capture: a king is never taken.
const noVictim = chess.King

// conversion is a kind of move that changes the material.
type conversion struct {
	side   chess.Color
	victim chess.Piece
	// promotion is Pawn for none.
	promotion chess.Piece
	// result is the material after the move, with the colors as they were.
	result chess.Material
}

// conversions lists all that could happen with m.
func conversions(m chess.Material) (all []conversion) {
	for side := range chess.Black + 1 {
		for victim := range noVictim + 1 {
			for promotion := range chess.King {
				c := conversion{side, victim, promotion, m}
				if c.apply() {
					all = append(all, c)
				}
			}
		}
	}
	return all
}

// apply turns the material before the move into the result, and reports whether there can be such a move.
func (c *conversion) apply() bool {
	own, other := &c.result[c.side], &c.result[c.side.Other()]
	captures, promotes := c.victim != noVictim, c.promotion != chess.Pawn
	if other[c.victim] == 0 || !captures && !promotes || promotes && (own[chess.Pawn] == 0 || c.victim == chess.Pawn) {
		return false
	}
	if captures {
		other[c.victim]--
	}
	if promotes {
		own[chess.Pawn]--
		own[c.promotion]++
	}
	return true
}

// subEndings lists the canonical endings one move from m.
func subEndings(m chess.Material) (subs []chess.Material) {
	for _, c := range conversions(m) {
		if sub := canonical(c.result); !slices.Contains(subs, sub) {
			subs = append(subs, sub)
		}
	}
	return subs
}

// appendFamily appends m and the endings that it leads to, each once and after its own
// sub-endings. It leaves out those that are done, and does not look beyond them.
func appendFamily(family []chess.Material, m chess.Material, done func(chess.Material) bool) []chess.Material {
	if slices.Contains(family, m) || done(m) {
		return family
	}
	for _, sub := range subEndings(m) {
		family = appendFamily(family, sub, done)
	}
	return append(family, m)
}

// familyOf returns every canonical ending that play can reach from m, its own last.
func familyOf(m chess.Material) []chess.Material {
	return appendFamily(nil, canonical(m), func(chess.Material) bool { return false })
}
