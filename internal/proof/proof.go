// Package proof writes proofs and checks them. docs/proofs.md defines the format.
//
// The checker is what a sceptic has to trust, so it is short and stands apart:
// it reads the game through the model, and shares no code with any solver.
package proof

import (
	"encoding/json"
	"fmt"
	"iter"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

// version is the newest format that this package reads, and the one it writes.
const version = 1

// header is a proof's first line.
type header struct {
	Version int    `json:"zermelo_proof"`
	Claim   *Claim `json:"claim"`
}

// Claim is what play comes to: payoffs, or the name of a ranked outcome.
type Claim struct {
	Payoffs []rat.Rat `json:"payoffs,omitempty"`
	Outcome string    `json:"outcome,omitempty"`
}

func (c Claim) String() string {
	if c.Payoffs == nil {
		return c.Outcome
	}
	return "(" + strings.ReplaceAll(strings.Trim(fmt.Sprint(c.Payoffs), "[]"), " ", ", ") + ")"
}

// Verdict is the result of checking a proof that is well formed.
type Verdict struct {
	Claim Claim
	// Reason says why the proof fails, and is empty if it holds.
	Reason string
	// At is the node where it fails.
	At tree.Node
}

// lines yields the lines of text that are not blank.
func lines(text source.Text) iter.Seq[source.Piece] {
	return func(yield func(source.Piece) bool) {
		at := 0
		for line := range strings.Lines(text.Body) {
			if piece := (source.Piece{Text: line, At: at}).Trim(); piece.Text != "" && !yield(piece) {
				return
			}
			at += len(line)
		}
	}
}

// decode reads a line strictly: a field that was ignored would pass for proved.
func decode(text source.Text, line source.Piece, into any) error {
	decoder := json.NewDecoder(strings.NewReader(line.Text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return jsonError(text, line, err)
	}
	if end := int(decoder.InputOffset()); end < len(line.Text) {
		return text.Errorf(line.At+end, "a line of a proof holds one JSON object and nothing more")
	}
	return nil
}

// jsonError places err, taking the end of the line for the end of the JSON.
func jsonError(text source.Text, line source.Piece, err error) error {
	text.Body = text.Body[:line.At+len(line.Text)]
	return text.JSONError(line.At, err)
}

func readClaim(text source.Text) (claim Claim, at int, err error) {
	var first source.Piece
	for first = range lines(text) {
		break
	}
	// The version comes first, since a later format may have other fields.
	var h struct {
		Version int `json:"zermelo_proof"`
	}
	if !strings.Contains(first.Text, `"zermelo_proof"`) {
		return Claim{}, 0, text.Errorf(first.At, `this is not a proof: its first line should start {"zermelo_proof":`).
			WithHint("zermelo solve GAME --proof FILE writes one")
	}
	if err := json.NewDecoder(strings.NewReader(first.Text)).Decode(&h); err != nil {
		return Claim{}, 0, jsonError(text, first, err)
	}
	if h.Version != version {
		return Claim{}, 0, text.Errorf(first.At, "the proof is in format %d, and this Zermelo knows format %d", h.Version, version)
	}
	var whole header
	if err := decode(text, first, &whole); err != nil {
		return Claim{}, 0, err
	}
	if whole.Claim == nil {
		return Claim{}, 0, text.Errorf(first.At, "the proof has no claim")
	}
	return *whole.Claim, first.At, nil
}
