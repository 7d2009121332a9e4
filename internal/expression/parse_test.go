package expression

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/source"
)

func parse(text string) ([]Statement, error) { return Parse(source.Text{Name: "e", Body: text}) }

// sketch writes a tree in prefix form, with a list in square brackets.
func sketch(n *Node) string {
	var args []string
	for _, arg := range n.Args {
		args = append(args, sketch(arg))
	}
	joined := strings.Join(args, " ")
	if leaf, ok := map[Op]string{Number: n.Number.String(), Name: n.Text, Text: "'" + n.Text + "'", List: "[" + joined + "]", Call: "(" + joined + ")"}[n.Op]; ok {
		return leaf
	}
	return map[Op]string{
		Form: "form", Switch: "switch", Negation: "neg", Star: "star", Ups: "ups", UpPower: "power", UpSum: "powers",
		Sum: "sum", Compact: "word", Product: "times", Quotient: "over", NimSum: "xor", NimProduct: "nimtimes",
	}[n.Op] + "(" + joined + ")"
}

func sketchAll(t *testing.T, text string) string {
	t.Helper()
	statements, err := parse(text)
	if err != nil {
		t.Errorf("%q: %v", text, err)
	}
	var sketches []string
	for _, s := range statements {
		switch {
		case s.Variable != nil:
			sketches = append(sketches, s.Variable.Text+" := "+sketch(s.X))
		case s.Y != nil:
			sketches = append(sketches, fmt.Sprint(sketch(s.X), " ", s.Relation, " ", sketch(s.Y)))
		default:
			sketches = append(sketches, sketch(s.X))
		}
	}
	return strings.Join(sketches, "; ")
}

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"":                   "",
		"0.5; 1e3 // note":   "1/2; 1000",
		"73/16v9*8":          "word(73/16 neg(ups(9)) star(8))",
		"-1^":                "word(neg(1) ups(1))",
		"2-1^":               "sum(2 neg(word(1 ups(1))))",
		"-1Tiny(2)":          "word(neg(1) (Tiny 2))",
		"-2.Tiny":            "neg((Tiny 2))",
		"vvv*":               "word(neg(ups(3)) star(1))",
		"^<2>*":              "word(power(2) star(1))",
		"v[2]":               "neg(powers(2))",
		"^<2":                "ups(1) < 2",
		"^<2>>0":             "power(2) > 0",
		"^n*(n)":             "word(ups(n) star(n))",
		"vx + v2 + vv":       "sum(vx neg(ups(2)) neg(ups(2)))",
		"{1 - 1,(2 -1)|} -1": "sum(form([sum(1 neg(1)) sum(2 neg(1))] []) neg(1))",
		"3+-1":               "sum(3 switch(1))",
		"3 + -1":             "sum(3 neg(1))",
		"+-{1,2}":            "switch(1 2)",
		"+-{1|2}":            "switch(form([1] [2]))",
		"{|}":                "form([] [])",
		"{1,2||3|}":          "form([1 2] [form([3] [])])",
		"{1|2||3|||4}":       "form([form([form([1] [2])] [3])] [4])",
		"1*2":                "word(1 star(2))",
		"1 * 2":              "times(1 2)",
		"1* - 2":             "sum(word(1 star(1)) neg(2))",
		"1*+2":               "sum(word(1 star(1)) 2)",
		"3*G":                "times(3 G)",
		"3 * -G":             "times(3 neg(G))",
		"2*{1|0}":            "times(2 form([1] [0]))",
		"G*":                 "sum(G star(1))",
		"x/2/4":              "over(x 2 4)",
		"1 ⊕ 2 ⊗ 3 ⊕ 4":      "xor(1 nimtimes(2 3) 4)",
		"1 + 2 NimSum 3":     "(NimSum sum(1 2) 3)",
		"G.Cool(1).Mean":     "(Mean (Cool G 1))",
		`toads("T.F")`:       "(toads 'T.F')",
		"G := 1; H = 2; 1=1": "G := 1; H := 2; 1 == 1",
		"G || H; G <| H":     "G <> H; G <| H",
	} {
		if got := sketchAll(t, text); got != want {
			t.Errorf("%q is read as %s, want %s", text, got, want)
		}
	}
}

func TestPastedTextReadsAsTyped(t *testing.T) {
	for pasted, typed := range map[string]string{
		"\ufeff{↑∗,\u00a0⇓\r\n∣ −½}\r\n": "{^*,vv|-1/2}",
		"1½ ± 2 ¼ – 3⁄4":                 "3/2 +- 9/4 - 3/4",
		"↑ ∗ + ⇑ + ↓² + ↓₃":              "^* + ^^ + v<2> + v<3>",
		"｛１｜０｝ ≥ 3·↑":                    "{1|0} >= 3 * ^",
		"{0‖0|−1} ∥ 𝐺\u200b":             "{0||0|-1} <> G",
		"toads(“T.F”) # frogs":           `toads("T.F")`,
		"2×3 /* six */":                  "2 * 3",
	} {
		if got, want := sketchAll(t, pasted), sketchAll(t, typed); got != want {
			t.Errorf("%q is read as %s, want %s", pasted, got, want)
		}
	}
}

func TestErrorsPointAtThePlace(t *testing.T) {
	for text, want := range map[string]string{
		"1 + {{1|0}|0": `e:1:5: this "{" is never closed`,
		"({1|0)":       `e:1:2: this "{" is never closed`,
		"⇑ + ⇑}":       `e:1:6: this "}" closes nothing`,
		"{1|\r\n2|3}":  "e:2:2: it is not clear whether this bar",
		"{1,2}":        "e:1:1: these braces have no bar",
		"{1,|0}":       `e:1:4: a value is missing before "|"`,
		"1 +":          `e:1:4: a value is missing after "+"`,
		"3G":           `e:1:2: "G" cannot follow "3"`,
		"{1 2|}":       `e:1:4: "2" cannot follow "1"`,
		"1|0":          "e:1:2: a bar belongs",
		"0,5":          "e:1:2: a comma belongs",
		"0 < ^ < 1":    "e:1:7: a comparison is true or false",
		"v := 1":       "e:1:3: only a name",
		"{0 *|0}":      `e:1:4: this "*" could start another option`,
		"{1|^ *}":      `e:1:6: this "*" could start another option`,
		"{0 ^|1}":      `e:1:4: this "^" could start another option`,
		"{1 -1|}":      `e:1:4: this "-" could start another option`,
		"{1 +-1|}":     `e:1:4: this "+-" could start another option`,
		"1* 2":         "e:1:2: this star could be",
		"1 *2":         "e:1:3: this star could be",
		"1*-1":         "e:1:2: this star could be",
		"G*2":          "e:1:2: this star could be",
		"^ * 3":        "e:1:3: this star could be",
		"^^3":          "e:1:1: only a single arrow",
		"3.^":          "e:1:2: a name must follow",
		"1/0":          "e:1:1: ",
		`f("T`:         "e:1:3: this quote is never closed",
		"1 /* 2":       "e:1:3: this comment is never closed",
		"1 ? 2":        `e:1:3: "?" has no meaning`,
	} {
		_, err := parse(text)
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}

func TestLimits(t *testing.T) {
	nested := func(before, after string, n int) string {
		return strings.Repeat(before, n) + "1" + strings.Repeat(after, n)
	}
	for _, test := range []struct {
		name, text string
		past       bool
	}{
		{"braces at the limit", nested("{", "|}", MaxDepth), false},
		{"braces", nested("{", "|}", MaxDepth+1), true},
		{"parentheses", nested("(", ")", MaxDepth+1), true},
		{"signs", nested("-", "", MaxDepth+1), true},
		{"methods", nested("", " .Mean", MaxDepth+1), true},
		{"a long sum", nested("1+", "⊕1", 2*MaxDepth), false},
		{"digits", nested("9", "", 10_000), true},
		{"length", nested(" ", "", MaxLength), true},
	} {
		_, err := parse(test.text)
		if e, failed := errors.AsType[*fault.Error](err); failed != test.past || failed && !e.Limit {
			t.Errorf("%s: got %v", test.name, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"G := {1,*||^<2>*|-1/2}; G.Cool(1) <> 3 * G", `+-{1½,↓²} ⊕ toads("T.F") // x`, "-1Tiny(2)*"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		statements, err := parse(text)
		if err != nil && fault.From(err).Column == 0 {
			t.Fatalf("%v has no place", err)
		}
		var check func(nodes ...*Node)
		check = func(nodes ...*Node) {
			for _, n := range nodes {
				if n == nil {
					continue
				}
				if n.At > n.End || n.End > len(text) {
					t.Fatalf("%s runs from %d to %d", sketch(n), n.At, n.End)
				}
				check(n.Args...)
			}
		}
		for _, s := range statements {
			check(s.Variable, s.X, s.Y)
		}
	})
}
