package calculator

import (
	"slices"
	"strings"
	"unicode"

	"github.com/zermelo-solver/zermelo/internal/expression"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
)

type function struct {
	name       string
	parameters []string
	apply      operation
}

// functions have CGSuite's names.
var functions = []function{
	{"Birthday", []string{"G"}, unary(func(s *partisan.Store, v partisan.Value) partisan.Value { return integer(s, s.Birthday(v)) })},
	{"CanonicalForm", []string{"G"}, unary(func(_ *partisan.Store, v partisan.Value) partisan.Value { return v })},
	{"Cool", []string{"G", "t"}, folded(cool)},
	{"Freeze", []string{"G"}, unary(freeze)},
	{"LeftStop", []string{"G"}, stop(partisan.Left)},
	{"Mean", []string{"G"}, measure((*partisan.Store).Mean)},
	{"Miny", []string{"G"}, unary((*partisan.Store).Miny)},
	{"NimProduct", []string{"a", "b"}, folded(nimProduct)},
	{"NimSum", []string{"a", "b"}, folded(nimSum)},
	{"RightStop", []string{"G"}, stop(partisan.Right)},
	{"Temperature", []string{"G"}, measure((*partisan.Store).Temperature)},
	{"Tiny", []string{"G"}, unary((*partisan.Store).Tiny)},
}

func measure(f func(*partisan.Store, partisan.Value) rat.Rat) operation {
	return unary(func(s *partisan.Store, v partisan.Value) partisan.Value { return s.Number(f(s, v)) })
}

func stop(side partisan.Side) operation {
	return measure(func(s *partisan.Store, v partisan.Value) rat.Rat { return s.Stop(v, side) })
}

func cool(s *partisan.Store, v, by partisan.Value) (partisan.Value, error) {
	t, ok := s.AsNumber(by)
	if !ok {
		return v, fault.New("cannot cool by %s, which is not a number", brief(s, by))
	}
	return s.Cool(v, t), nil
}

// freeze cools v by its own temperature.
func freeze(s *partisan.Store, v partisan.Value) partisan.Value {
	if t := s.Temperature(v); t.Sign() > 0 {
		return s.Cool(v, t)
	}
	return v
}

func (c *Calculator) functionNames() (names []string) {
	for _, f := range functions {
		names = append(names, f.name)
	}
	for _, game := range c.games {
		names = append(names, game.Name)
	}
	return names
}

func (e *evaluator) call(n *expression.Node) (v partisan.Value, err error) {
	name, args := n.Args[0], n.Args[1:]
	isMeant := func(known string) bool { return strings.EqualFold(known, name.Text) }
	f := slices.IndexFunc(functions, func(f function) bool { return isMeant(f.name) })
	game := slices.IndexFunc(e.games, func(g Game) bool { return isMeant(g.Name) || isMeant(g.Alias) })
	switch {
	case f >= 0:
		v, err = e.apply(functions[f], name, args)
	case game >= 0:
		v, err = e.position(e.games[game], args)
	default:
		err = e.placed(name, e.unknownFunction(name.Text))
	}
	if err == nil {
		e.trace.worth(e.typed(n), v)
	}
	return v, err
}

func (e *evaluator) unknownFunction(name string) error {
	unknown := fault.New("there is no function %s", words.Quote(name))
	if _, isVariable := e.variables[name]; isVariable {
		return unknown.WithHint("%s is a variable; put + or * after it", words.Quote(name))
	}
	if slices.Contains([]string{"Outcome", "OutcomeClass", "Thermograph"}, name) {
		return unknown.WithHint("that is part of the full answer for any value; in the calculator, type show G")
	}
	if nearest, ok := words.Nearest(name, e.functionNames()); ok {
		return unknown.WithHint("did you mean %s?", words.Quote(nearest))
	}
	return unknown.WithHint("the functions are %s", strings.Join(e.functionNames(), ", "))
}

func (e *evaluator) apply(f function, name *expression.Node, args []*expression.Node) (partisan.Value, error) {
	if len(args) != len(f.parameters) {
		return partisan.Value{}, e.placed(name, fault.New("%s takes %s, not %d", f.name, words.Count(len(f.parameters), "argument"), len(args)).
			WithHint("write %s(%s), or put the first before a dot", f.name, strings.Join(f.parameters, ", ")))
	}
	values, err := e.values(args)
	if err != nil {
		return partisan.Value{}, err
	}
	return f.apply(e.store, values)
}

func (e *evaluator) position(game Game, args []*expression.Node) (partisan.Value, error) {
	if len(args) == 1 && isEmptyGrid(args[0]) {
		args = args[0].Args[2:]
	}
	described := make([]string, len(args))
	for i, arg := range args {
		var err error
		if described[i], err = e.word(arg); err != nil {
			return partisan.Value{}, e.placed(arg, err)
		}
	}
	return game.Value(e.store, described)
}

// isEmptyGrid reports whether n is Grid.Empty(rows, columns), which is how CGSuite gives a size.
func isEmptyGrid(n *expression.Node) bool {
	return n.Op == expression.Call && len(n.Args) == 4 && n.Args[0].Text == "Empty" && n.Args[1].Text == "Grid"
}

// word evaluates an argument of a game.
func (e *evaluator) word(n *expression.Node) (string, error) {
	if n.Op == expression.Text {
		return n.Text, nil
	}
	v, err := e.value(n)
	if err != nil && looksLikePosition(e.typed(n)) {
		return "", fault.New("%s has no value", words.Quote(e.typed(n))).
			WithHint(`a position goes in quotes that the shell leaves alone, as in "toads('TT.FF')"`)
	} else if err != nil {
		return "", err
	}
	x, ok := e.store.AsNumber(v)
	if !ok {
		return "", fault.New("a position is given by numbers or by text in quotes, not by %s", brief(e.store, v))
	}
	return x.String(), nil
}

func looksLikePosition(typed string) bool {
	return !strings.ContainsFunc(typed, func(r rune) bool { return r != '.' && !unicode.IsLetter(r) })
}
