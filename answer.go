package zermelo

import (
	"errors"
	"io"

	"github.com/zermelo-solver/zermelo/internal/report"
)

// Answer is the reply to a question about a game. Each is a pointer to a struct
// that embeds [Meta].
type Answer interface {
	// WriteText writes the answer for people: the result, then the reasoning.
	WriteText(w io.Writer, style TextStyle) error
	meta() *Meta
}

// Verdict is the answer to a check.
type Verdict interface {
	Answer
	// Holds reports whether the claim that was checked is true.
	Holds() bool
}

// TextStyle says how an answer is written. The zero value is plain text.
type TextStyle struct {
	// Color allows the escape codes of a terminal.
	Color bool
}

// Meta is what every answer says about itself.
type Meta struct {
	// Kind is the kind of game, such as "tree".
	Kind string `json:"kind"`
	// Method is how the answer was found.
	Method string `json:"method"`
	// Omitted names, as in JSON, the fields left empty because they would be huge.
	Omitted []string `json:"omitted,omitempty"`
	// Limit says what stopped the work, if the answer is incomplete.
	Limit string `json:"limit,omitempty"`

	// document is a function so that an answer that nobody prints costs no prose.
	document func() *report.Document
}

func (m *Meta) meta() *Meta { return m }

// WriteText implements [Answer].
func (m *Meta) WriteText(w io.Writer, style TextStyle) error {
	if m.document == nil {
		return errors.New("zermelo: only an answer that a game gave can be written as text")
	}
	return m.document().WriteText(w, style.Color)
}
