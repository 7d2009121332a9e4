package proof

import (
	"testing"

	"github.com/zermelo-solver/zermelo/internal/source"
)

func FuzzShortCutAgreesWithJSON(f *testing.F) {
	f.Add(`{"vertex":"a b","winner":0,"move":"7","rank":12}`)
	f.Add(`{"vertex":"a","winner":1,"rank":012}`)
	f.Add(`{"vertex":"a\u0062","winner":1}`)
	f.Fuzz(func(t *testing.T, text string) {
		scanned, ok := scanVertexLine(text)
		decoded, err := decodeVertexLine(source.Text{Body: text}, source.Piece{Text: text})
		if ok && (err != nil || scanned != decoded) {
			t.Errorf("scanned %+v, but decoded %+v, %v", scanned, decoded, err)
		}
	})
}
