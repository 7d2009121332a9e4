package gambit

import (
	"context"
	"regexp"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/tabletest"
	"github.com/zermelo-solver/zermelo/table"
)

const tableHead = `NFG 1 R "" { "A" "B" } `

// tables has a file's text, and its game or the start of its error.
var tables = []struct{ text, want string }{
	{tableHead + `{ 2 2 } 1 2 3 4 5 6 7 8`, "A{1 2} B{1 2} [1 2] [5 6] [3 4] [7 8]"},
	{tableHead + `{ { "t" } { "l" "r" } } "why" 1/2, -.5 1e3 0`, "A{t} B{l r} [1/2 -1/2] [1000 0]"},
	{tableHead + `{ 3 1 } { { "x" 1, 2 } { "" 3 4 } { "unused" 9 9 } } 2 0 2`, "A{1 2 3} B{1} [3 4] [0 0] [3 4]"},
	{`NFG 1 D "" { "" } { { "x" "x" "" } } 1 2 3`, "_1{x_1 x_2 _1} [1] [2] [3]"},
	{
		`NFG 1 R "" { "A" "B" "C" } { 2 1 3 } 1 0 0 2 0 0 3 0 0 4 0 0 5 0 0 6 0 0`,
		"A{1 2} B{1} C{1 2 3} [1 0 0] [3 0 0] [5 0 0] [2 0 0] [4 0 0] [6 0 0]",
	},

	{`NFG 2 R`, `g:1:5: the file is version "2" of the .nfg format`},
	{`NFG 1 R "" { } { }`, "g:1:12: a game needs at least one player"},
	{tableHead + `{ 2 }`, "g:1:24: the file names 2 players, and gives strategies for 1"},
	{tableHead + `{ 2 { } }`, "g:1:28: a player needs at least one strategy"},
	{tableHead + "{ 1 2 }\n1 2 3\n", "g:2:6: the file ends after 3 of its 4 payoffs"},
	{tableHead + `{ 1 1 } 1,5 2`, `g:1:36: the table already has its 2 payoffs, and "2" is left over`},
	{tableHead + `{ 1 1 } 1 x`, `g:1:34: "x": not a number`},
	{tableHead + `{ 1 1 } { { "" 1 } } 1`, "g:1:34: 1 payoff for 2 players"},
	{tableHead + `{ 1 1 } { { "" 1 2 } } 2`, "g:1:47: there is no outcome 2"},
	{tableHead + `{ 1 2 } { } 0`, "g:1:37: the file ends after 1 of its 2 outcome numbers"},
	{tableHead + `{ 20000000 1 } 1 2`, "g:1:42: the file ends after 2 of its 40,000,000 payoffs"},
	{tableHead + `{ 100000 100000 }`, "g:1:24: the table has 10,000,000,000 cells"},
	{tableHead + `{ 999999999999999999 1 }`, "g:1:26: these strategies alone pass the limit"},
}

func tableOutcome(text string) string {
	t, _, err := ReadNFG(context.Background(), source.Text{Name: "g", Body: text})
	if err != nil {
		return err.Error()
	}
	return tabletest.Describe(t)
}

func writtenNFG(t *testing.T, game *table.Table) (text string, warnings []string) {
	t.Helper()
	var b strings.Builder
	warnings, err := WriteNFG(&b, game)
	if err != nil {
		t.Fatal(err)
	}
	return b.String(), warnings
}

func TestReadNFG(t *testing.T) {
	for _, test := range tables {
		if got := tableOutcome(test.text); !DetectNFG(source.Text{Body: test.text}) || !strings.HasPrefix(got, test.want) {
			t.Errorf("%s\ngot %s, want %s", test.text, got, test.want)
		}
	}
}

func TestNFGRoundTrip(t *testing.T) {
	for seed := range uint64(500) {
		game := tabletest.Random(seed, 1000, tabletest.Shape(seed, 1+int(seed%4), 4)...)
		text, warnings := writtenNFG(t, game)
		if got, want := tableOutcome(text), tabletest.Describe(game); got != want || warnings != nil {
			t.Fatalf("seed %d: got %s with warnings %q, want %s, from\n%s", seed, got, warnings, want, text)
		}
	}
}

func TestNFGLabelsSurvive(t *testing.T) {
	const text = `NFG 1 R "A \"title\"" { "Zoë" "a, b" }
{ { "1/2" "{ }" } { "yes/no/*" } }
"Two
lines"

1/3 -1
0 2
`
	game, _, err := ReadNFG(t.Context(), source.Text{Body: text})
	if err != nil {
		t.Fatal(err)
	}
	if got, warnings := writtenNFG(t, game); got != text || warnings != nil {
		t.Errorf("got, with warnings %q:\n%s", warnings, got)
	}
}

func FuzzReadNFG(f *testing.F) {
	for _, test := range tables {
		f.Add(test.text)
	}
	located := regexp.MustCompile(`^g:\d+:\d+: `)
	f.Fuzz(func(t *testing.T, text string) {
		game, _, err := ReadNFG(t.Context(), source.Text{Name: "g", Body: text})
		if err != nil {
			if !located.MatchString(err.Error()) {
				t.Fatalf("the error has no place: %v", err)
			}
			return
		}
		written, warnings := writtenNFG(t, game)
		again, _, err := ReadNFG(t.Context(), source.Text{Body: written})
		if err != nil || warnings == nil && tabletest.Describe(again) != tabletest.Describe(game) {
			t.Fatalf("written as\n%s\nwhich reads as %s", written, tableOutcome(written))
		}
	})
}
