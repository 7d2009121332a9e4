package notation

import (
	"strings"
	"unicode"

	"github.com/zermelo-solver/zermelo/internal/source"
)

const (
	dashes = "-–—−‑=－"
	heads  = ">＞→⟶➔➜➝↦⇒⟹\uf0e0\uf0e8" // the last two are what Word makes of --> and ==>
	commas = ",，、;；"
)

var (
	arrowHeads  = source.NewMarks(heads)
	vertexMarks = source.NewMarks(commas)
)

// cutArrow splits a line at its first arrow, in any of the ways that people and
// word processors write one. The label is the Left of -Left->, or empty.
func cutArrow(p source.Piece) (before, label, after source.Piece, found bool) {
	head, size := p.Index(arrowHeads)
	if head < 0 {
		return p, label, after, false
	}
	shaft := strings.TrimRight(p.Text[:head], dashes)
	if tip := p.Text[head : head+size]; len(shaft) == head && (tip == ">" || tip == "＞") { // which ranks outcomes
		return p, label, after, false
	}
	after = p.From(head + size)
	if name, side, ok := cutSpacedLabel(p.Before(len(shaft))); ok {
		return name, side, after, true
	}
	// A label stands between dashes. It is a part of the name before it, as in
	// top-hat->b, unless a space comes first or it is a side.
	stem := strings.TrimRightFunc(shaft, unicode.IsLetter)
	label = source.Piece{Text: shaft[len(stem):], At: p.At + len(stem)}
	name := strings.TrimRight(stem, dashes)
	apart := strings.TrimRightFunc(name, source.IsSpace) != name
	if _, isSide := sideOf(label); label.Text != "" && name != stem && (apart || isSide) {
		return p.Before(len(name)), label, after, true
	}
	return p.Before(len(shaft)), source.Piece{}, after, true
}

// cutSpacedLabel splits "a -Left" and "a - Left", which had a space before their arrow.
func cutSpacedLabel(p source.Piece) (name, label source.Piece, found bool) {
	stem := strings.TrimRightFunc(p.Text, unicode.IsLetter)
	label = p.From(len(stem))
	dashed := p.Before(len(stem)).Text
	bare := strings.TrimRight(dashed, dashes)
	_, isSide := sideOf(label)
	return p.Before(len(bare)), label, isSide && label.Text != "" && bare != dashed && strings.TrimRightFunc(bare, source.IsSpace) != bare
}

// side is who may use an arrow.
type side int

const (
	either side = iota
	left
	right
)

func sideOf(label source.Piece) (s side, ok bool) {
	switch strings.ToLower(label.Text) {
	case "left", "l":
		return left, true
	case "right", "r":
		return right, true
	}
	return either, label.Text == ""
}
