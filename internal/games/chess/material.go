package chess

import (
	"strings"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// Material counts men by [Color] and [Piece], kings too.
type Material [2][pieceKinds]uint8

// Material returns the men of p.
func (p Position) Material() (m Material) {
	for c := range Black + 1 {
		for piece := range King + 1 {
			m[c][piece] = uint8(p.Squares(c, piece).Count())
		}
	}
	return m
}

// ParseMaterial reads "KQvKR", with White's men first. It forgives case, and "KQKR".
func ParseMaterial(text string) (Material, error) {
	const hint = "name White's men and then Black's, such as KQvKR, with the letters K, Q, R, B, N and P"
	letters := strings.ToUpper(text)
	white, black, found := strings.Cut(letters, "V")
	if second := strings.LastIndexByte(letters, 'K'); !found && second > 0 {
		white, black, found = letters[:second], letters[second:], true
	}
	if !found {
		return Material{}, fault.New("the ending %s does not name two sides", words.Quote(text)).WithHint(hint)
	}
	var m Material
	for i, side := range []string{white, black} {
		c := Color(i)
		for _, letter := range side {
			piece := strings.IndexRune(pieceLetters[:pieceKinds], letter)
			if piece < 0 {
				return Material{}, fault.New("%q is no piece, in the ending %s", letter, words.Quote(text)).WithHint(hint)
			}
			m[c][piece]++
		}
		if err := tooMany(c, len(side), int(m[c][Pawn])); err != nil {
			return Material{}, err
		}
		if m[c][King] != 1 {
			return Material{}, fault.New("%s needs one king in the ending %s, and has %d", c, words.Quote(text), m[c][King]).WithHint(hint)
		}
	}
	return m, nil
}

// Men returns how many there are in all.
func (m Material) Men() (men int) {
	for piece := range pieceKinds {
		men += int(m[White][piece] + m[Black][piece])
	}
	return men
}

// Swapped returns m with the colors exchanged.
func (m Material) Swapped() Material { return Material{m[Black], m[White]} }

// String writes "KQvKR", each side from its king down.
func (m Material) String() string {
	var sides [2]string
	for c, counts := range m {
		for piece, n := range counts {
			sides[c] = strings.Repeat(Piece(piece).letter(), int(n)) + sides[c]
		}
	}
	return sides[White] + "v" + sides[Black]
}
