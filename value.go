package zermelo

import (
	"slices"

	"github.com/zermelo-solver/zermelo/internal/explain"
	"github.com/zermelo-solver/zermelo/internal/solve/calculator"
	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
	"github.com/zermelo-solver/zermelo/rat"
)

// longestCanonical is the most bytes of a canonical form that are written out.
const longestCanonical = 1_000_000

// Value is what a game between Left and Right is worth, if the last move wins.
type Value struct {
	// Canonical is the canonical form as CGSuite prints it, or empty if that
	// would take over a million bytes.
	Canonical string `json:"canonical,omitempty"`
	// Outcome is who wins: L for Left, R for Right, N for the next player to
	// move, and P for the other.
	Outcome string `json:"outcome"`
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
		Birthday: exact(s.Birthday(v)), Thermograph: corners(s.Thermograph(v)),
	}
	shown.Form, shown.Whole = s.String(v, longestCanonical)
	if s.Err() != nil {
		return Value{}, shown, s.Err()
	}
	value := Value{
		Outcome: string(shown.Outcome), Temperature: shown.Temperature, Mean: shown.Mean, Birthday: shown.Birthday,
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

// corners returns both walls at each temperature where a piece of either starts.
func corners(graph partisan.Thermograph) []explain.Walls {
	var all []explain.Walls
	for _, segment := range slices.Concat(graph.Left, graph.Right) {
		t := segment.Temperature
		all = append(all, explain.Walls{Temperature: t, Left: wallAt(graph.Left, t), Right: wallAt(graph.Right, t)})
	}
	slices.SortFunc(all, func(a, b explain.Walls) int { return a.Temperature.Cmp(b.Temperature) })
	return slices.CompactFunc(all, func(a, b explain.Walls) bool { return a.Temperature.Equal(b.Temperature) })
}

func wallAt(wall partisan.Wall, t rat.Rat) rat.Rat {
	i, starts := slices.BinarySearchFunc(wall, t, func(s partisan.Segment, t rat.Rat) int { return s.Temperature.Cmp(t) })
	if starts {
		return wall[i].Value
	}
	below := wall[i-1]
	return below.Value.Add(t.Sub(below.Temperature).Mul(rat.Int(int64(below.Slope))))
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
