// Package calculator evaluates expressions to canonical forms, keeps variables,
// and can tell the steps by which a textbook would reach each value.
package calculator

import (
	"context"
	"maps"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/expression"
	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
	"github.com/zermelo-solver/zermelo/internal/source"
)

// lastValue is the variable that holds the latest value.
const lastValue = "ans"

// Game is a function from the description of a position to its value.
type Game struct {
	// Name may be typed in any case, and so may Alias if there is one.
	Name, Alias string
	// Value gets each argument as a word: a number in digits, or text without its quotes.
	Value func(s *partisan.Store, arguments []string) (partisan.Value, error)
}

// Calculator is a store of values, some of which have names. It is for one
// goroutine at a time.
type Calculator struct {
	store     *partisan.Store
	games     []Game
	variables map[string]partisan.Value
}

// New returns a calculator without variables.
func New(games []Game) *Calculator {
	return &Calculator{partisan.NewStore(context.Background()), games, map[string]partisan.Value{}}
}

// Store returns the home of the calculator's values, and puts its work under ctx.
func (c *Calculator) Store(ctx context.Context) *partisan.Store {
	c.store.Reset(ctx)
	return c.store
}

// Forms returns each variable's value, written as in a [Step].
func (c *Calculator) Forms() map[string]string {
	forms := map[string]string{}
	for name, value := range c.variables {
		forms[name] = brief(c.Store(context.Background()), value)
	}
	return forms
}

func (c *Calculator) names() []string { return slices.Sorted(maps.Keys(c.variables)) }

// Run evaluates a statement of a text: its one value, or the two that it compares.
// The trace may be nil.
func (c *Calculator) Run(ctx context.Context, text source.Text, s expression.Statement, trace *Trace) (x, y partisan.Value, err error) {
	c.store.Reset(ctx)
	e := &evaluator{c, ctx, text, trace}
	if x, err = e.value(s.X); err != nil {
		return x, y, err
	}
	if s.Y != nil {
		y, err = e.value(s.Y)
		return x, y, err
	}
	if s.Variable != nil {
		c.variables[s.Variable.Text] = x
	}
	c.variables[lastValue] = x
	return x, y, nil
}

// Shrink frees the memory of past work, by moving the variables to a new store.
// They travel as text, so if one is too long for that to be quick, nothing moves.
func (c *Calculator) Shrink(ctx context.Context) {
	const longest = 1 << 16
	fresh := New(c.games)
	for name, value := range c.variables {
		form, whole := c.Store(ctx).String(value, longest)
		if !whole {
			return
		}
		moved, err := fresh.read(ctx, form)
		if err != nil {
			return
		}
		fresh.variables[name] = moved
	}
	*c = *fresh
}

// read returns the value that a store printed as form.
func (c *Calculator) read(ctx context.Context, form string) (partisan.Value, error) {
	text := source.Text{Body: form}
	statements, err := expression.Parse(text)
	if err != nil {
		return partisan.Value{}, err
	}
	c.store.Reset(ctx)
	return (&evaluator{c, ctx, text, nil}).value(statements[0].X)
}
