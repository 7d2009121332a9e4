package calculator

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/expression"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// evaluator walks the tree of one text.
type evaluator struct {
	*Calculator
	ctx   context.Context
	text  source.Text
	trace *Trace
}

// value evaluates n. An error is placed at the innermost node that met it.
func (e *evaluator) value(n *expression.Node) (partisan.Value, error) {
	v, err := e.compute(n)
	return v, e.placed(n, err)
}

// placed returns whatever has gone wrong so far, and puts it at n if it has no place yet.
func (e *evaluator) placed(n *expression.Node, err error) error {
	err = cmp.Or(e.store.Err(), err, e.ctx.Err())
	if failure, ok := errors.AsType[*fault.Error](err); ok && failure.Line == 0 {
		return e.text.Locate(n.At, failure)
	}
	return err
}

func (e *evaluator) values(nodes []*expression.Node) ([]partisan.Value, error) {
	values := make([]partisan.Value, len(nodes))
	for i, n := range nodes {
		var err error
		if values[i], err = e.value(n); err != nil {
			return nil, err
		}
	}
	return values, nil
}

func (e *evaluator) compute(n *expression.Node) (partisan.Value, error) {
	switch n.Op { //nolint:exhaustive // the others are in operations
	case expression.Number:
		return e.store.Number(n.Number), nil
	case expression.Name:
		return e.variable(n.Text)
	case expression.Text:
		return partisan.Value{}, fault.New("text in quotes is not a value").WithHint(`it describes a position, as in hackenbush("BRB")`)
	case expression.Call:
		return e.call(n)
	case expression.Form:
		return e.form(n)
	}
	args, err := e.values(n.Args)
	if err != nil {
		return partisan.Value{}, err
	}
	switch n.Op { //nolint:exhaustive // as above
	case expression.Switch:
		return e.plusOrMinus(args), nil
	case expression.Sum:
		return e.sum(args), nil
	}
	v, err := operations[n.Op](e.store, args)
	if err == nil && !isLiteral(n) {
		e.trace.worth(e.typed(n), v)
	}
	return v, err
}

func (e *evaluator) form(n *expression.Node) (partisan.Value, error) {
	left, err := e.values(n.Args[partisan.Left].Args)
	if err != nil {
		return partisan.Value{}, err
	}
	right, err := e.values(n.Args[partisan.Right].Args)
	if err != nil {
		return partisan.Value{}, err
	}
	// Writing out each level of a long form, only to say nothing of it, would take quadratic time.
	if n.End-n.At <= longestShown || e.trace.canSimplify(left, right) {
		e.trace.Form(left, right)
	}
	return e.store.Of(left, right), nil
}

func (e *evaluator) plusOrMinus(left []partisan.Value) partisan.Value {
	right := make([]partisan.Value, len(left))
	for i, option := range left {
		right[i] = e.store.Neg(option)
	}
	e.trace.Form(left, right)
	return e.store.Of(left, right)
}

func (e *evaluator) sum(terms []partisan.Value) partisan.Value {
	total := terms[0]
	for _, term := range terms[1:] {
		e.trace.sum(total, term)
		total = e.store.Add(total, term)
	}
	return total
}

// isLiteral reports whether n is just how a value is spelt, as -1/2 and v3* are.
func isLiteral(n *expression.Node) bool {
	if n.Op == expression.Negation {
		return isLiteral(n.Args[0])
	}
	return slices.Contains([]expression.Op{
		expression.Number, expression.Star, expression.Ups, expression.UpPower, expression.UpSum, expression.Compact,
	}, n.Op)
}

// typed returns the text of n, on one line and cut short.
func (e *evaluator) typed(n *expression.Node) string {
	return words.OneLine(words.Clip(e.text.Body[n.At:n.End]))
}

func (e *evaluator) variable(name string) (partisan.Value, error) {
	v, known := e.variables[name]
	if known {
		return v, nil
	}
	unknown := fault.New("%s has no value", words.Quote(name))
	spelt := map[string]string{"up": "^", "down": "v", "star": "*"}[strings.ToLower(name)]
	nearest, isNear := words.Nearest(name, slices.Concat(e.names(), e.functionNames()))
	switch {
	case name == lastValue:
		return v, unknown.WithHint("it names the latest value, and there is none yet")
	case spelt != "":
		return v, unknown.WithHint("that game is written %s", spelt)
	case slices.Contains([]string{"on", "off", "over", "under", "dud", "omega", "pass"}, name):
		return v, unknown.WithHint("only short games are known here: those with finitely many positions, none of which can repeat")
	case isNear && slices.Contains(e.names(), nearest):
		return v, unknown.WithHint("did you mean %s?", words.Quote(nearest))
	case isNear:
		return v, unknown.WithHint("did you mean the function %s(...)?", nearest)
	}
	return v, unknown.WithHint("give it one first, as in %s := {1|0}", words.Clip(name))
}
