package zermelo

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"sync"

	"github.com/zermelo-solver/zermelo/internal/explain"
	"github.com/zermelo-solver/zermelo/internal/expression"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/calculator"
	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// ErrNoExpression is behind the [*Error] for a text of nothing but space and comments.
var ErrNoExpression = errors.New("there is no expression to evaluate")

// Evaluation is the answer to an expression that has a value.
type Evaluation struct {
	Meta
	// Variable is the name that the value was given, if any.
	Variable string `json:"variable,omitempty"`
	Value
	// Steps and Complete, which says if they are all, come only with [Steps].
	Steps    []Simplification `json:"steps,omitzero"`
	Complete *bool            `json:"complete,omitempty"`

	brief string
}

// String returns the canonical form, or the start of one that is omitted.
func (e *Evaluation) String() string { return e.brief }

// Comparison is the answer to an expression such as "G < H".
type Comparison struct {
	Meta
	// Result is whether the comparison is true.
	Result bool `json:"result"`
	// Relation is the one that holds: "==", "<", ">", or "<>" if the games are confused.
	Relation string `json:"relation"`
	// Steps, which lead to G - H, and Complete are as in an [Evaluation].
	Steps    []Simplification `json:"steps,omitzero"`
	Complete *bool            `json:"complete,omitempty"`
}

// String returns "true" or "false".
func (c *Comparison) String() string { return strconv.FormatBool(c.Result) }

// Variables is the answer of [Calculator.Variables].
type Variables struct {
	Meta
	// Canonical has the form of each variable, cut short with "…" if it is long.
	Canonical map[string]string `json:"variables"`
}

// Eval gives the value of a Left/Right expression in CGSuite's notation, such as
// "{2|1} + ^*", or compares two. The answer is an [*Evaluation] or a
// [*Comparison]; of several statements between semicolons, it is the last one's.
// Eval takes [Steps] and [Limit].
func Eval(ctx context.Context, expression string, opts ...Option) (Answer, error) {
	answer, err := evaluate(ctx, newCalculator(), expression, newOptions(opts))
	return answer, public(err)
}

// Calculator evaluates expressions, and keeps the variables that they set, as in
// "G := {1|0}". The variable ans is the latest value. The zero Calculator is ready
// to use, and goroutines that share one take turns.
type Calculator struct {
	mu    sync.Mutex
	inner *calculator.Calculator
}

// Eval is like the function [Eval]. After an error, the variables are as the last
// good statement left them.
func (c *Calculator) Eval(ctx context.Context, expression string, opts ...Option) (Answer, error) {
	defer c.lock()()
	answer, err := evaluate(ctx, c.inner, expression, newOptions(opts))
	if err != nil && ctx.Err() != nil { // perhaps for want of memory
		c.inner.Shrink(context.WithoutCancel(ctx))
	}
	return answer, public(err)
}

// Variables lists the variables.
func (c *Calculator) Variables() *Variables {
	defer c.lock()()
	forms := c.inner.Forms()
	return &Variables{valueMeta(func() *report.Document { return explain.Variables(forms) }), forms}
}

func (c *Calculator) lock() (unlock func()) {
	c.mu.Lock()
	if c.inner == nil {
		c.inner = newCalculator()
	}
	return c.mu.Unlock
}

func newCalculator() *calculator.Calculator { return calculator.New(leftRightFunctions()) }

func valueMeta(document func() *report.Document) Meta {
	return Meta{Kind: positionKind, Method: "canonical form", document: document}
}

func evaluate(ctx context.Context, c *calculator.Calculator, typed string, o options) (Answer, error) {
	text := source.Text{Name: "<expression>", Body: strings.TrimPrefix(typed, "\ufeff")}
	statements, err := expression.Parse(text)
	if err != nil {
		return nil, err
	}
	if len(statements) == 0 {
		empty := text.Errorf(0, "%v", ErrNoExpression).WithHint("try {1|0} + *")
		empty.Err = ErrNoExpression
		return nil, empty
	}
	ctx = o.watched(ctx)
	store := c.Store(ctx)
	var trace *calculator.Trace
	if o.steps {
		trace = calculator.NewTrace(ctx, store, o.limit)
	}
	var x, y partisan.Value
	for _, statement := range statements {
		if x, y, err = c.Run(ctx, text, statement, trace); err != nil {
			return nil, err
		}
	}
	last := statements[len(statements)-1]
	if last.Y != nil {
		return compare(store, last.Relation, x, y, trace)
	}
	return describe(store, last.Variable, x, trace)
}

func describe(s *partisan.Store, variable *expression.Node, v partisan.Value, trace *calculator.Trace) (Answer, error) {
	a := &Evaluation{Meta: valueMeta(nil)}
	value, shown, err := newValue(s, v, &a.Meta)
	if err != nil {
		return nil, err
	}
	a.Value, a.brief = value, words.If(shown.Whole, shown.Form, words.Clip(shown.Form))
	a.document = func() *report.Document { return explain.Evaluation(shown, trace) }
	a.Steps, a.Complete = simplifications(trace)
	if variable != nil {
		a.Variable = variable.Text
	}
	return a, nil
}

func compare(s *partisan.Store, asked expression.Relation, x, y partisan.Value, trace *calculator.Trace) (Answer, error) {
	c, err := calculator.Compare(s, asked, x, y, trace)
	if err != nil {
		return nil, err
	}
	a := &Comparison{
		Meta:   valueMeta(func() *report.Document { return explain.Comparison(c, trace) }),
		Result: c.Holds, Relation: string(c.Relation),
	}
	a.Steps, a.Complete = simplifications(trace)
	return a, nil
}
