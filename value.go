package zermelo

import (
	"github.com/zermelo-solver/zermelo/internal/explain"
	"github.com/zermelo-solver/zermelo/internal/solve/calculator"
	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
	"github.com/zermelo-solver/zermelo/internal/whole"
	"github.com/zermelo-solver/zermelo/rat"
)

// longestCanonical is the most bytes of a canonical form that are written out.
const longestCanonical = 1_000_000

// Value is what a game between Left and Right is worth, if the last move wins.
type Value struct {
	// Canonical is the canonical form as CGSuite prints it, or empty if that
	// would take over a million bytes.
	Canonical string       `json:"canonical,omitempty"`
	Outcome   OutcomeClass `json:"outcome"`
	// Temperature is -1/d for a number with denominator d.
	Temperature rat.Rat `json:"temperature"`
	Mean        rat.Rat `json:"mean"`
	Birthday    rat.Rat `json:"birthday"`
	LeftStop    rat.Rat `json:"left_stop"`
	RightStop   rat.Rat `json:"right_stop"`
	// Thermograph has the walls at temperature 0 and wherever one bends. They are
	// straight in between, and vertical above the last.
	Thermograph []Walls `json:"thermograph"`
}

// OutcomeClass is who wins a game between Left and Right.
type OutcomeClass string

// The outcome classes.
const (
	LeftWins     OutcomeClass = "L" // whoever starts
	RightWins    OutcomeClass = "R" // whoever starts
	NextWins     OutcomeClass = "N" // the player to move
	PreviousWins OutcomeClass = "P" // the other
)

// Walls are the stops of a game when each move is taxed by a temperature.
type Walls struct {
	Temperature rat.Rat `json:"temperature"`
	Left        rat.Rat `json:"left"`
	Right       rat.Rat `json:"right"`
}

// Simplification is a step towards a canonical form: Game equals Result, by a
// Rule. A long game in it is cut short with "…".
type Simplification struct {
	// Rule is "dominated", "reversible", "canonical", "simplicity", "sum", "numbers", "nimbers" or "value".
	Rule string `json:"rule"`
	Game string `json:"game"`
	// Side is the player whose Option is dominated or reversible.
	Side   string `json:"side,omitempty"`
	Option string `json:"option,omitempty"`
	// By is the option that dominates, the reply that reverses, or the moves in a sum.
	By string `json:"by,omitempty"`
	// Replacements take the place of a reversible option.
	Replacements []string `json:"replacements,omitempty"`
	Result       string   `json:"result"`
}

// newValue describes v for an answer and for its document, which then needs no
// store. It notes in meta what it omits.
func newValue(s *partisan.Store, v partisan.Value, meta *Meta) (Value, explain.Value, error) {
	shown := explain.Value{
		Outcome: s.Outcome(v), Temperature: s.Temperature(v), Mean: s.Mean(v),
		Birthday: whole.Rat(s.Birthday(v)), Thermograph: s.Thermograph(v),
	}
	shown.Form, shown.Whole = s.String(v, longestCanonical)
	if s.Err() != nil {
		return Value{}, shown, s.Err()
	}
	value := Value{
		Outcome: OutcomeClass(shown.Outcome), Temperature: shown.Temperature, Mean: shown.Mean, Birthday: shown.Birthday,
		LeftStop: shown.Thermograph[0].Left, RightStop: shown.Thermograph[0].Right,
	}
	for _, walls := range shown.Thermograph {
		value.Thermograph = append(value.Thermograph, Walls(walls))
	}
	if shown.Whole {
		value.Canonical = shown.Form
	} else {
		meta.Omitted = append(meta.Omitted, "canonical")
	}
	return value, shown, nil
}

// simplifications returns the steps of a trace, and whether they are all. Both are nil if it is.
func simplifications(trace *calculator.Trace) (steps []Simplification, complete *bool) {
	if trace == nil {
		return nil, nil
	}
	steps = make([]Simplification, len(trace.Steps))
	for i, step := range trace.Steps {
		steps[i] = Simplification(step)
	}
	return steps, new(!trace.Cut)
}
