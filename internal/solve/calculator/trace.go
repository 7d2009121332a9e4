package calculator

import (
	"context"
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// The rules by which a [Step] gets from its game to its result.
const (
	Dominated  = "dominated"  // Side's Option is deleted, since By is as good
	Reversible = "reversible" // Side's Option is bypassed through the reply By, to the Replacements
	Canonical  = "canonical"  // no option is left to take out
	Simplicity = "simplicity" // the options are numbers, and the result is the simplest between them
	Sum        = "sum"        // by the definition, which gives the options By
	Numbers    = "numbers"    // a sum of two numbers
	Nimbers    = "nimbers"    // a sum of two nimbers
	Worth      = "value"      // the working is not shown
)

// Step is an equation between games, and its reason. The games are written out,
// and cut short with … if they are long.
type Step struct {
	Rule         string
	Game         string
	Side         string
	Option       string
	By           string
	Replacements []string
	Result       string
}

const (
	// longestShown is the most bytes of one value in a step or a message.
	longestShown = 200
	// mostShown is the most options of a game whose simplification is worth reading.
	mostShown = 64
)

// Trace collects steps, inner games first. A nil one collects none.
type Trace struct {
	Steps []Step
	// Cut reports that there were more steps than the limit.
	Cut bool

	ctx   context.Context
	store *partisan.Store
	limit int
	told  map[string]bool // the games that have had their steps
}

// NewTrace returns a trace of at most limit steps, for a store that works under ctx.
func NewTrace(ctx context.Context, s *partisan.Store, limit int) *Trace {
	return &Trace{ctx: ctx, store: s, limit: limit, told: map[string]bool{}}
}

func (t *Trace) listening() bool { return t != nil && !t.Cut && t.store.Err() == nil }

func (t *Trace) isNew(game string) bool {
	told := t.told[game]
	t.told[game] = true
	return !told
}

func (t *Trace) add(steps ...Step) {
	room := t.limit - len(t.Steps)
	t.Steps, t.Cut = append(t.Steps, steps[:min(len(steps), room)]...), t.Cut || len(steps) > room
}

// recovered reports whether the store failed at a limit, and if so forgets that:
// telling of a value can take more than finding it, and must not make it fail.
func (t *Trace) recovered() bool {
	if t.store.Err() == nil || t.ctx.Err() != nil {
		return false
	}
	t.store.Reset(t.ctx)
	return true
}

// worth tells of a value that was found in one go.
func (t *Trace) worth(game string, v partisan.Value) {
	if !t.listening() {
		return
	}
	if result := brief(t.store, v); result != game && t.isNew(game) {
		t.add(Step{Rule: Worth, Game: game, Result: result})
	}
}

// Form tells how the game with these options comes to its canonical form. It
// says nothing of one that is written in that form already.
func (t *Trace) Form(left, right []partisan.Value) {
	if !t.listening() {
		return
	}
	v := t.store.Of(left, right)
	game := t.form(left, right)
	if t.store.Err() != nil || t.told[game] {
		return
	}
	if t.areNumbers(left) && t.areNumbers(right) && t.areNumbers([]partisan.Value{v}) {
		t.told[game] = true
		t.add(Step{Rule: Simplicity, Game: game, Result: brief(t.store, v)})
		return
	}
	steps, ok := t.simplification(left, right)
	switch {
	case !ok:
		t.worth(game, v)
	case len(steps) > 1 || !strings.HasPrefix(steps[0].Result, "{"):
		t.told[game] = true
		t.add(steps...)
	}
}

// canSimplify reports whether a game may have an option to take out.
func (t *Trace) canSimplify(left, right []partisan.Value) bool {
	return t.listening() && (len(left)+len(right) > mostShown || len(t.store.Simplify(left, right)) > 0 || t.recovered())
}

func (t *Trace) areNumbers(values []partisan.Value) bool {
	return !slices.ContainsFunc(values, func(v partisan.Value) bool {
		_, isNumber := t.store.AsNumber(v)
		return !isNumber
	})
}

// simplification returns steps that end with a Canonical one, unless there are too many options.
func (t *Trace) simplification(left, right []partisan.Value) (steps []Step, ok bool) {
	if len(left)+len(right) > mostShown {
		return nil, false
	}
	game := t.form(left, right)
	for _, step := range t.store.Simplify(left, right) {
		after := t.form(step.Left, step.Right)
		steps = append(steps, Step{
			Rule: words.If(step.Reversible, Reversible, Dominated), Game: game, Result: after, Side: step.Side.String(),
			Option: brief(t.store, step.Option), By: brief(t.store, step.By), Replacements: t.list(step.Replacements),
		})
		game = after
	}
	steps = append(steps, Step{Rule: Canonical, Game: game, Result: brief(t.store, t.store.Of(left, right))})
	return steps, !t.recovered()
}

// sum tells how x + y is found.
func (t *Trace) sum(x, y partisan.Value) {
	if !t.listening() || x == (partisan.Value{}) || y == (partisan.Value{}) {
		return
	}
	total := t.store.Add(x, y)
	step := Step{Rule: Worth, Game: t.plus(x, y), Result: brief(t.store, total)}
	if t.store.Err() != nil || !t.isNew(step.Game) {
		return
	}
	if _, _, ok := both(t.store.AsNumber, x, y); ok {
		step.Rule = Numbers
	} else if _, _, ok := both(t.store.AsNimber, x, y); ok {
		step.Rule = Nimbers
	} else if steps, ok := t.sumByDefinition(x, y); ok {
		t.add(steps...)
		return
	}
	t.add(step)
}

func (t *Trace) sumByDefinition(x, y partisan.Value) (steps []Step, ok bool) {
	var moves [2][]string
	var options [2][]partisan.Value
	for _, side := range [...]partisan.Side{partisan.Left, partisan.Right} {
		inX, inY := t.store.Options(x, side), t.store.Options(y, side)
		if t.recovered() || len(inX)+len(inY) > mostShown {
			return nil, false
		}
		for _, option := range inX {
			moves[side], options[side] = append(moves[side], t.plus(option, y)), append(options[side], t.store.Add(option, y))
		}
		for _, option := range inY {
			moves[side], options[side] = append(moves[side], t.plus(x, option)), append(options[side], t.store.Add(x, option))
		}
	}
	left, right := options[partisan.Left], options[partisan.Right]
	definition := Step{
		Rule: Sum, Game: t.plus(x, y), Result: t.form(left, right),
		By: "{" + strings.TrimSpace(strings.Join(moves[partisan.Left], ", ")+" | "+strings.Join(moves[partisan.Right], ", ")) + "}",
	}
	steps, ok = t.simplification(left, right)
	return append([]Step{definition}, steps...), !t.recovered() && ok
}

func (t *Trace) plus(x, y partisan.Value) string {
	second := brief(t.store, y)
	if strings.HasPrefix(second, "-") || strings.HasPrefix(second, "+") {
		second = "(" + second + ")"
	}
	return brief(t.store, x) + " + " + second
}

func (t *Trace) form(left, right []partisan.Value) string {
	return "{" + strings.Join(t.list(left), ",") + "|" + strings.Join(t.list(right), ",") + "}"
}

func (t *Trace) list(values []partisan.Value) (written []string) {
	for _, v := range values[:min(len(values), mostShown)] {
		written = append(written, brief(t.store, v))
	}
	if len(values) > mostShown {
		written = append(written, "…")
	}
	return written
}

func brief(s *partisan.Store, v partisan.Value) string {
	text, whole := s.String(v, longestShown)
	return text + words.If(whole, "", "…")
}
