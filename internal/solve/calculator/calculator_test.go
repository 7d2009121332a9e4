package calculator

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/zermelo-solver/zermelo/internal/expression"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/rat"
)

// letters is a game that is worth the length of its description.
var letters = []Game{{"letters", "Spelling", func(s *partisan.Store, arguments []string) (partisan.Value, error) {
	return s.Number(rat.Int(int64(len(strings.Join(arguments, ""))))), nil
}}}

// run returns the last statement's value as text, or the truth of its comparison.
func run(ctx context.Context, c *Calculator, typed string, trace *Trace) (result string, err error) {
	text := source.Text{Name: "e", Body: typed}
	statements, err := expression.Parse(text)
	if err != nil {
		return "", err
	}
	for _, s := range statements {
		x, y, err := c.Run(ctx, text, s, trace)
		if err != nil {
			return "", err
		}
		result = brief(c.store, x)
		if s.Y != nil {
			comparison, _ := Compare(c.store, s.Relation, x, y, trace)
			result = fmt.Sprint(comparison.Holds)
		}
	}
	return result, c.store.Err()
}

func TestValues(t *testing.T) {
	for typed, want := range map[string]string{
		"0.75 - 3/2/2":                         "0",
		"1e20 + 1":                             "100000000000000000001",
		"^^^ + vvvv*":                          "v*",
		"-1^ + 1":                              "^",
		"-(1^)":                                "-1v",
		"{0|v*}":                               "^<2>",
		"^[3] - ^[2]":                          "^<3>",
		"{1||1|-1}":                            "1Tiny(2)",
		"-2.Tiny":                              "Miny(2)",
		"3+-1":                                 "{4|2}",
		"3 - 2 +- 6":                           "{7|-5}",
		"{1,1*|-1,-1*}":                        "+-{1,1*}",
		"1*2 + *3":                             "1*",
		"3 * ^*; ans * 2":                      "^6",
		"2*{1|0}":                              "1",
		"-2 * ^":                               "vv",
		"1/2 * 3/4":                            "3/8",
		"*2 * *2":                              "*3",
		"3 NimSum 5":                           "6",
		"8 ⊗ 8":                                "13",
		"NimProduct(*4, *4) ⊕ *1":              "*7",
		"n := 3; ^n*n":                         "^3*3",
		"{4|-2}.Mean + temperature({4|-2})":    "4",
		"G = {4|-2}; {G.LeftStop|G.RightStop}": "{4|-2}",
		"{4|-2}.Cool(1).CanonicalForm":         "{3|-1}",
		"{4|-2}.Freeze":                        "1*",
		"Birthday(3/4)":                        "3",
		`game.strip.Spelling("abc", 5 + 5)`:    "5",
	} {
		got, err := run(t.Context(), New(letters), typed, nil)
		if got != want || err != nil {
			t.Errorf("%s gives %s, %v; want %s", typed, got, err, want)
		}
	}
}

func TestRelations(t *testing.T) {
	for relation, want := range map[string]string{ // of 0, v, ^ and * to 0
		"==": "tfff", "!=": "fttt", "<": "ftff", "<=": "ttff", ">": "fftf", ">=": "tftf", "<>": "ffft", "<|": "ftft", "|>": "fftt",
	} {
		for i, x := range []string{"0", "v", "^", "*"} {
			got, err := run(t.Context(), New(nil), x+" "+relation+" 0", nil)
			if err != nil || got[0] != want[i] {
				t.Errorf("%s %s 0 gives %s, %v", x, relation, got, err)
			}
		}
	}
}

func TestErrorsPointAtThePlace(t *testing.T) {
	for typed, want := range map[string]string{
		"{0|1/3}":           "e:1:4: 1/3 is not",
		"1 + 1 / 3":         "e:1:5: 1/3 is not",
		"1 / 0":             "e:1:1: cannot divide 1 by 0",
		"0 + ^ * 2":         "e:1:7: this star",
		"0 + {1|0} * ^":     "e:1:5: cannot multiply {1|0} by ^",
		"*(1/2)":            "e:1:1: a star takes a whole number",
		"1 ⊕ *2":            "e:1:1: there is no Nim-sum",
		"Game := 1; Gmae":   "e:1:12: \"Gmae\" has no value\n\thint: did you mean \"Game\"?",
		"1.Maen":            "e:1:3: there is no function \"Maen\"\n\thint: did you mean \"Mean\"?",
		"1.Cool":            "e:1:3: Cool takes 2 arguments, not 1",
		"Cool(1, *)":        "e:1:1: cannot cool by *",
		`1 + "x"`:           "e:1:5: text in quotes is not a value",
		"letters(1, BRB)":   `e:1:12: "BRB" has no value`,
		"letters(TT.FF)":    `e:1:9: "TT.FF" has no value`,
		"letters(*)":        "e:1:9: a position is given by",
		"1 + ^[9999999999]": "e:1:5: a value nests deeper",
	} {
		_, err := run(t.Context(), New(letters), typed, nil)
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s gives %v, want %s", typed, err, want)
		}
	}
}

// randomValue mixes forms with the values that have names.
func randomValue(r *rand.Rand, s *partisan.Store, depth int) partisan.Value {
	small := func(n int) *big.Int { return big.NewInt(int64(r.IntN(n))) }
	inner := func() partisan.Value { return randomValue(r, s, depth-1) }
	some := func() []partisan.Value { return []partisan.Value{inner(), inner()}[:1+r.IntN(2)] }
	var v partisan.Value
	switch kind := r.IntN(4 + 6*min(depth, 1)); kind {
	case 0:
	case 1:
		v = s.Add(s.Ups(small(5)), s.Nimber(small(4)))
	case 2:
		v = s.Add(s.UpNth(1+r.IntN(3)), s.Nimber(small(3)))
	case 3:
		v = s.Add(s.UpSum(1+r.IntN(3)), s.Nimber(small(3)))
	case 4:
		v = s.Tiny(inner())
	case 5:
		left := some()
		v = s.Of(left, []partisan.Value{s.Neg(left[0]), s.Neg(left[len(left)-1])})
	default:
		v = s.Of(some(), some())
	}
	if r.IntN(2) == 0 {
		v = s.Add(v, s.Number(rat.New(r.Int64N(17)-8, 1<<r.IntN(3))))
	}
	if r.IntN(2) == 0 {
		return s.Neg(v)
	}
	return v
}

func TestWhatIsPrintedReadsBack(t *testing.T) {
	c := New(nil)
	var all strings.Builder
	for seed := range uint64(5000) {
		v := randomValue(rand.New(rand.NewPCG(seed, 0)), c.store, int(seed%5))
		form, _ := c.store.String(v, 1<<20)
		got, err := c.read(t.Context(), form)
		if got != v || err != nil {
			t.Fatalf("seed %d: %s reads back as %s, %v", seed, form, brief(c.store, got), err)
		}
		all.WriteString(form)
	}
	for _, named := range []string{"+-{", "+-(", "-1Tiny(", "Miny({", "^<3>*2", "v[2]", "/4v3*", "||||"} {
		if !strings.Contains(all.String(), named) {
			t.Errorf("no value was printed with %s", named)
		}
	}
}

func TestTheDeepestValueReadsBack(t *testing.T) {
	c := New(nil)
	v := c.store.Number(rat.Int(-1))
	for range partisan.MaxDepth {
		v = c.store.Of([]partisan.Value{{}}, []partisan.Value{v})
	}
	form, _ := c.store.String(v, 1<<20)
	got, err := c.read(t.Context(), form)
	if got != v || err != nil {
		t.Errorf("it reads back as %s, %v", brief(c.store, got), err)
	}
}

func TestEveryStepIsTrue(t *testing.T) {
	c := New(nil)
	rules := map[string]bool{}
	for seed := range uint64(300) {
		r := rand.New(rand.NewPCG(seed, 1))
		part := func() string { return brief(c.store, randomValue(r, c.store, r.IntN(2))) }
		typed := fmt.Sprintf("{%s,%s|%s} + (%s) < 2 * (%s)", part(), part(), part(), part(), part())
		trace := NewTrace(t.Context(), c.store, 1000)
		if _, err := run(t.Context(), c, "*2 + *; 1 + 1; "+typed, trace); err != nil {
			t.Fatalf("seed %d: %s: %v", seed, typed, err)
		}
		for _, step := range trace.Steps {
			rules[step.Rule] = true
			claims := []string{step.Game + " == " + step.Result}
			noBetter := map[string]string{"Left": " <= ", "Right": " >= "}[step.Side]
			switch step.Rule {
			case Dominated:
				claims = append(claims, step.Option+noBetter+step.By)
			case Reversible:
				claims = append(claims, step.By+noBetter+step.Game)
			case Sum:
				claims = append(claims, step.By+" == "+step.Result)
			}
			for _, claim := range claims {
				got, err := run(t.Context(), c, claim, nil)
				if got != "true" && !strings.Contains(claim, "…") {
					t.Fatalf("seed %d: %s has the step %+v, but %s gives %s, %v", seed, typed, step, claim, got, err)
				}
			}
		}
	}
	if len(rules) != 8 {
		t.Errorf("only the rules %v came up", rules)
	}
}

func TestStepsNeverMakeAValueFail(t *testing.T) {
	for typed, want := range map[string]string{"*5000 + ^": "^*5000", "*5000 + 1 > 0": "true", "*5000 <> 0": "true", "*500 + ^": "^*500"} {
		c := New(nil)
		got, err := run(t.Context(), c, typed, NewTrace(t.Context(), c.store, 100))
		if got != want || err != nil {
			t.Errorf("%s gives %s, %v; want %s", typed, got, err, want)
		}
	}
}

func TestShrinkKeepsOnlyTheVariables(t *testing.T) {
	c := New(nil)
	if _, err := run(t.Context(), c, "G := {2|1,{0|-3}} + *; H := ^1000*5000", nil); err != nil {
		t.Fatal(err)
	}
	forms, store := c.Forms(), c.store
	c.Shrink(t.Context())
	if c.store == store || !maps.Equal(c.Forms(), forms) {
		t.Errorf("the variables were %v, and are %v; new store: %t", forms, c.Forms(), c.store != store)
	}
}

func FuzzRun(f *testing.F) {
	for _, seed := range []string{"G := {1,*||^<2>*|-1/2}; G.Cool(1) <> 3 * G", `+-{1½,v[2]} + letters("T.F") ⊕ 3`, "-1Tiny(2) + *9999 - ^99.Birthday"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second/10) // a short sum can be very hard
		defer cancel()
		c := New(letters)
		_, err := run(ctx, c, typed, NewTrace(ctx, c.store, 20))
		if _, ok := errors.AsType[*fault.Error](err); err != nil && !ok && ctx.Err() == nil {
			t.Fatalf("a stray error: %v", err)
		}
		form, whole := c.Store(ctx).String(c.variables[lastValue], 1000)
		if !whole {
			return
		}
		got, err := c.read(ctx, form)
		if ctx.Err() == nil && (err != nil || got != c.variables[lastValue]) {
			t.Fatalf("%s reads back as %s, %v", form, brief(c.store, got), err)
		}
	})
}
