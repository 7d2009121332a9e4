package notation

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// spelt writes a graph out, so that two can be compared: > is the start and * a mark.
func spelt(g *graph.Graph) string {
	parts := []string{string(g.Aim())}
	for v := range graph.Vertex(g.NumVertices()) {
		var moves []string
		for i, to := range g.Successors(v) {
			moves = append(moves, g.Name(to))
			if g.Owner(v) == graph.Chance {
				moves[i] += "@" + g.Probabilities(v)[i].String()
			}
		}
		owner := "?"
		if g.Owner(v) != graph.Chance {
			owner = g.Players()[g.Owner(v)]
		}
		if g.Aim().IsParity() {
			owner += fmt.Sprint(g.Priority(v))
		}
		parts = append(parts, fmt.Sprintf("%s%s%s:%s[%s]",
			words.If(v == g.Start(), ">", ""), g.Name(v), words.If(g.Marked(v), "*", ""), owner, strings.Join(moves, "|")))
	}
	return strings.Join(parts, " ")
}

const (
	playersAB = "players: A, B\n"
	reachB    = playersAB + "reach: b\n"
	parity    = playersAB + "parity: max\n"
	twoEnds   = "\na (A)\nb (B)"
	coinHead  = reachB + "c (chance) -> "
)

func TestOwnedGraphsAsPeopleTypeThem(t *testing.T) {
	const (
		plain  = "reach >a:A[b|c] b*:B[a] c*:A[]"
		body   = "\na (A) -> b, c\nb (B) -> a\nc (A)"
		start  = playersAB + "start: a\n"
		top    = start + "reach: b, c\n"
		thirds = "reach c:?[a@1/3|b@2/3] a:A[] b*:B[]"
		fifths = "reach c:?[a@1/5|b@4/5] a:A[] b*:B[]"
	)
	for text, want := range map[string]string{
		top + body: plain,
		"REACH: c,b\r\nStart: a\r\nPlayers: A,B\r\na(a)->b,c\r\nb(b)->a\r\nc(a)": plain,
		top + "a （A） → b，c\nb（B）－＞a；\nc (A) ->":                                  plain,
		top + "a\t(A)\t-->\tb,\tc,\n  b ( B ) => a;\nc (A),,":                    plain,
		top + "“a” (“A”) –> {b, c}\nb (B) \uf0e0 \"a\"\nc (A) -> ∅":              plain,
		top + "1. a (A) -> b; c\n2. b (B) -> a\n3. c (A) -> {}":                  plain,
		"players: A, B,,\nstart: a,,\nreach： b、c,," + body:                       plain,
		start + "reach: {b, c}" + body:                                           plain,
		start + "reach: {b,\n  # and\n  c}" + body:                               plain,
		start + "Reachability:\n  b,\n  c," + body:                               plain,
		start + "reach: " + strings.Repeat("b,\n", 200) + "c" + body:             plain,

		playersAB + "reach:" + twoEnds:                "reach a:A[] b:B[]",
		playersAB + "reach: None" + twoEnds:           "reach a:A[] b:B[]",
		playersAB + "reach: {}" + twoEnds:             "reach a:A[] b:B[]",
		playersAB + "reach: none\nnone (A) -> none":   "reach none*:A[none]",
		playersAB + "safe: a" + twoEnds:               "safe a*:A[] b:B[]",
		playersAB + "buchi: a" + twoEnds:              "buchi a*:A[] b:B[]",
		playersAB + "BÜCHI: a" + twoEnds:              "buchi a*:A[] b:B[]",
		playersAB + "Bu\u0308chi: a" + twoEnds:        "buchi a*:A[] b:B[]",
		playersAB + "Buechi: a" + twoEnds:             "buchi a*:A[] b:B[]",
		playersAB + "safe: start\nstart (A)":          "safe start*:A[]",
		playersAB + "safe: \"f(1)\"\n\"f(1)\" (A)":    "safe f(1)*:A[]",
		playersAB + "safe:\nA (A) -> a, a\na (B) ->A": "safe A:A[a|a] a:B[A]",

		parity + "a (A, 3) -> b\nb (B，０)":                          "max-parity a:A3[b] b:B0[]",
		playersAB + "Parity: Min-even\na (A,18446744073709551615)": "min-parity a:A18446744073709551615[]",
		"players: 0, 1\nparity: max\n1 (0, 1) -> 0\n0 (1, 0)":      "max-parity 1:01[0] 0:10[]",
		"players: \"chance\", B\nsafe:\na (\"chance\")":            "safe a:chance[]",

		coinHead + "a 1/3, b 2/3" + twoEnds:           thirds,
		coinHead + "a (1 / 3), \"b\" ⅔" + twoEnds:     thirds,
		coinHead + "a 0.2; b 80 %" + twoEnds:          fifths,
		coinHead + "a, b" + twoEnds:                   "reach c:?[a@1/2|b@1/2] a:A[] b*:B[]",
		coinHead + "a 0, b 1" + twoEnds:               "reach c:?[b@1] a:A[] b*:B[]",
		coinHead + "a 1, b 0\na 1 (A)\nb 0 (A)\nb(B)": "reach c:?[a 1@1/2|b 0@1/2] a 1:A[] b 0:A[] b*:B[]",

		playersAB + "safe:\n0 (Nature) -> 1, 0\n1 (A)":         "safe 0:?[1@1/2|0@1/2] 1:A[]",
		playersAB + "safe:\n0 (chance) -> 1 1/4, 0 3/4\n1 (A)": "safe 0:?[1@1/4|0@3/4] 1:A[]",
		playersAB + "safe:\n0 (chance) -> 0 0,1 1\n1 (A)":      "safe 0:?[1@1] 1:A[]",
		playersAB + "safe:\n0.1 (chance) -> 0.1, 0.9\n0.9 (A)": "safe 0.1:?[0.1@1/2|0.9@1/2] 0.9:A[]",
	} {
		g, notes, err := ReadOwned(t.Context(), graphText(text))
		if err != nil || !DetectOwned(graphText(text)) {
			t.Errorf("%q: error %v, detected %t", text, err, DetectOwned(graphText(text)))
		} else if got := spelt(g); got != want || len(notes.Doubts) > 0 {
			t.Errorf("%q is %s with the warnings %q, want %s", text, got, notes.Doubts, want)
		}
	}
}

func TestOwnedGraphKeepsItsWords(t *testing.T) {
	const text = "title: A (small) one -> two\n" + reachB + "# Why.\n\na (A) -> b # the way in\nb (B)\n"
	g, notes, err := ReadOwned(t.Context(), graphText(text))
	if err != nil {
		t.Fatal(err)
	}
	if got := []string{g.Title(), g.Comment(), g.Label(0), g.Label(1)}; strings.Join(got, "|") != "A (small) one -> two|Why.|the way in|" || notes.Changes != nil {
		t.Errorf("title, comment and labels are %q, with the changes %q", got, notes.Changes)
	}
	if _, notes, _ = ReadOwned(t.Context(), graphText(text+"\n  # The end.")); len(notes.Changes) != 1 {
		t.Errorf("the changes are %q, want one for the last comment", notes.Changes)
	}
}

func TestOtherGamesHaveNoOwners(t *testing.T) {
	for _, text := range []string{
		"",
		playersAB + "A\n  safe: 1, 1\n  risky: B\n    reach: 0, 2\n    go (A) -> x: 1, 2",
		playersAB + "  safe: 1, 1\n  risky: 0, 2",
		playersAB + "A\n  safe: (1, 1)\n  call (B): (0, 2)",
		"players: Safe, B\nSafe prefers: x > y\nB prefers: y > x\nSafe:\n  l: x\n  r: y",
		playersAB + "     left (B)\nup   1, 2",
		"safe: 1 2\nrisky: 3 4",
		"Parity: odds and evens\n     odd  even\nodd  1    -1\neven -1   1",
		playersAB + "        left (B)  right (B)\nup (A)  1, 2      3, 4\ndown (A)  (5, 6)  (7, 8)",
		"Ann (rows) -> Bob (columns)\n1 2\n3 4",
		"            A->B  A->C\nA (car)->B  1, 2  3, 4\nA (bus)->C  5, 6  7, 8",
		"start: a\na -> b, c\nb -Left-> c",
		"start: safe\nsafe -> reach\n\"a (A)\" -> safe",
		"f(x) -> f(y)\n(1, 2) -> (0, 2)",
		"parity 1;\n0 1 0 1 \"a (A) -> b\";\n1 2 1 0;",
	} {
		if DetectOwned(graphText(text)) {
			t.Errorf("%q is taken for a graph with owners", text)
		}
	}
}

func TestOwnedErrors(t *testing.T) {
	for text, want := range map[string][2]string{
		playersAB + "a (A) -> a":                      {"2:1: a graph with owners needs an aim", `"reach:"`},
		"start: a\na (Ann) -> a":                      {"2:1: a graph with owners needs a players: line", "players: Ann, Bob"},
		"reach: b\na -> b":                            {"2:1: a graph with owners needs a players: line", "players: Ann, Bob"},
		"players: A B\nreach: b" + twoEnds:            {"1:10: a graph with owners has two players, and this line names 1", "comma"},
		playersAB + "raech: b" + twoEnds:              {`2:1: "raech" is not a header`, `did you mean "reach"?`},
		playersAB + "target: 1\n1 (A) -> 1":           {`2:1: "target" is not a header`, ""},
		playersAB + "reach = {b}" + twoEnds:           {"2:1: this looks like a header, but has no colon", `write "reach:"`},
		"My game\n" + reachB + twoEnds:                {`1:1: "My game" stands among the headers`, "title:"},
		reachB + "safe: a" + twoEnds:                  {"3:1: a game has one aim, and there is already reach: on line 2", "second player"},
		reachB + "play: misere" + twoEnds:             {"3:1: play: is a header of a graph of moves", "loses"},
		reachB + "start:" + twoEnds:                   {"3:7: start: needs a vertex", "leave the line out"},
		reachB + "start: a\nstart: b" + twoEnds:       {"4:1: there is already a start: line", ""},
		reachB + "start: z" + twoEnds:                 {`3:8: no line defines the vertex "z"`, "z (A) -> b, c"},
		playersAB + "a (A) -> a\nreach: a":            {"3:1: header lines come before the vertices", "above line 2"},
		reachB + "b (A)\nstart: b":                    {"4:1: header lines come before the vertices", "above line 3"},
		reachB:                                        {"2:9: the file ends before the graph starts", "a (A) -> b, c"},
		playersAB + "parity: max odd\na (A, 1)":       {`2:9: parity: needs max or min, not "max odd"`, "is even"},
		playersAB + "reach: gaol\ngoal (A)":           {`2:8: no line defines the vertex "gaol"`, `did you mean "goal"?`},
		playersAB + "reach: a b" + twoEnds:            {`2:8: no line defines the vertex "a b"`, "commas"},
		reachB + "b (A) -> c":                         {`3:10: no line defines the vertex "c"`, "even if it has no moves"},
		reachB + "b (A) -> B":                         {`3:10: no line defines the vertex "B"`, "Letter case"},
		reachB + "b (A) -> b 1/2":                     {`3:10: no line defines the vertex "b 1/2"`, "only a move of chance"},
		reachB + "b (A) -> b (A)":                     {`3:10: no line defines the vertex "b (A)"`, "only on its own line"},
		reachB + "b (A) -> b -> b":                    {"3:11: this arrow is in a list", "a line of its own"},
		reachB + "b (A) -> b,, b":                     {"3:12: a vertex's name is missing", "one comma"},
		reachB + "b (A) -> \"b":                       {"3:10: this quote is never closed", "ends on its line"},
		reachB + "b (A) -> b,\n  b":                   {"4:3: the line before ends in a comma", "join"},
		reachB + "b (A)\n\nb (B) -> b":                {`5:1: the vertex "b" is already defined, on line 3`, "one line"},
		reachB + "a -> b":                             {`3:1: "a" has no owner`, "a (A) -> b, c"},
		reachB + "b [A] -> b":                         {`3:1: "b [A]" has no owner in round brackets`, "a (A) -> b, c"},
		reachB + "b (A)\n-> b":                        {"4:1: this arrow starts at no vertex", "a (A)"},
		reachB + "b (A)\nb#2 (A)":                     {"4:2: # starts a comment", "quotes"},
		reachB + "\x1b[2m# Why.\nb (A)":               {"3:1: this line has a terminal's colour codes", "plain text"},
		reachB + "b (A -> b":                          {"3:4: the bracket round the owner is never closed", "b (A)"},
		reachB + "b () -> b":                          {"3:4: the owner is missing", "b (A)"},
		reachB + "b (chanse) -> b":                    {`3:4: "chanse" is not one of the players`, `did you mean "chance"?`},
		reachB + "f(1) (A) -> b":                      {"3:6: this is the line's second pair of brackets", "quotes"},
		reachB + "b (A): b":                           {`3:6: expected the arrow -> after the owner, not ": b"`, "b (A)"},
		reachB + "b (A) <-> b":                        {`3:7: expected the arrow -> after the owner, not "<"`, "b (A)"},
		reachB + "b (A) -Left-> b":                    {`3:8: expected the arrow -> after the owner, not "Left"`, "b (A)"},
		reachB + "a, b (A) -> b":                      {"3:2: an arrow starts at one vertex", "a line of its own"},
		parity + "a (A) -> a":                         {`3:5: "a" has no priority`, "a (A, 2)"},
		parity + "a (A 2) -> a":                       {"3:4: expected the owner, a comma and the priority", "a (A, 2)"},
		parity + "a (2, A) -> a":                      {"3:4: expected the owner, a comma and the priority", "a (A, 2)"},
		parity + "a (A, -1)":                          {`3:7: "-1" is not a priority`, "whole number"},
		parity + "a (A, 1,000)":                       {`3:7: "1,000" is not a priority`, "digits only"},
		parity + "a (chance, 1) -> a":                 {"3:4: chance goes only with the aims reach and safe, and line 2 has parity:", "A or B"},
		coinHead + twoEnds:                            {`3:4: chance has no move at "c"`, "only a player"},
		coinHead + "a 0.33, b 0.66" + twoEnds:         {"3:15: chance probabilities sum to 99/100, not 1", "1/3"},
		coinHead + "a 30, b 70" + twoEnds:             {"3:15: chance probabilities sum to 100, not 1", "30%"},
		coinHead + "a -0.5, b 1.5" + twoEnds:          {"3:15: a probability cannot be negative", "from 0 to 1"},
		coinHead + "a 1/2, b" + twoEnds:               {`3:22: "b" has no probability`, "every move"},
		coinHead + "a 0,5; b 0,5" + twoEnds:           {`3:17: "0,5" has a decimal comma`, "0.5"},
		coinHead + "a p=1/2, b p=1/2" + twoEnds:       {`3:17: "p=1/2" is not a probability`, "heads 1/2"},
		coinHead + "1/2 a, 1/2 b" + twoEnds:           {`3:15: "1/2" looks like a probability, but is not the move's last word`, "heads 1/2"},
		coinHead + "a, 1/2, b, 1/2" + twoEnds:         {`3:18: "1/2" is not a vertex, a space and a probability`, "a 1/3"},
		coinHead + "a(1/2), b(1/2)" + twoEnds:         {`3:15: "a(1/2)" is not a vertex, a space and a probability`, "a 1/3"},
		coinHead + "a: 1/2, b: 1/2" + twoEnds:         {"3:16: a move has no colon", "a 1/3"},
		"players: A, B\ncobuchi: a\na (A)":            {`2:1: "cobuchi" is not a header`, "swap the players"},
		"players: A, B\nreach: a\nstart: a, b\na (A)": {"3:9: play starts at one vertex", ""},
		coinHead + "a 1, z 0" + twoEnds:               {`3:20: no line defines the vertex "z"`, "z (A)"},
		coinHead + "v 1.0\nv 1.0 (A)" + twoEnds:       {`3:15: "v 1.0" is a vertex, but its last word is taken as a probability`, "quotes"},
		coinHead + "a 1e-99999, b 1" + twoEnds + " ":  {"3:17: a number may have at most", ""},
	} {
		_, _, err := ReadOwned(t.Context(), graphText(text))
		if err == nil || !strings.HasPrefix(err.Error(), "g:"+want[0]) || !strings.Contains(fault.From(err).Hint, want[1]) || !DetectOwned(graphText(text)) {
			t.Errorf("%q: %v (detected %t), want %q", text, err, DetectOwned(graphText(text)), want)
		}
	}
}

func TestOwnedDoubts(t *testing.T) {
	for text, want := range map[string]string{
		reachB + "b (A, 2)":                           `g:3:7: "2" is left out`,
		reachB + "b (A) -> #1":                        "g:3:10: # starts a comment, so this vertex has no moves",
		"players: Odd, Even\nparity: max\na (Odd, 1)": `g:2:1: even priorities are good for "Odd"`,
		"players: 1, 0\nparity: max\na (1, 1)":        `g:2:1: even priorities are good for "1"`,
		coinHead + "a 1.0\na 1.0 (A)" + twoEnds:       `g:3:15: "a 1.0" is taken as a vertex and its probability`,
	} {
		_, notes, err := ReadOwned(t.Context(), graphText(text))
		if err != nil || len(notes.Doubts) != 1 || !strings.HasPrefix(notes.Doubts[0], want) {
			t.Errorf("%q: error %v and warnings %q, want %s", text, err, notes.Doubts, want)
		}
	}
}

func TestReadOwnedStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := ReadOwned(ctx, source.Text{Body: reachB + twoEnds}); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}
