package gambit

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/treetest"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

const head = `EFG 2 R "" { "A" "B" } ""` + "\n"

var format = treetest.Format{Read: readEFG, Write: WriteEFG}

var readable = []struct{ name, text, want string }{
	{"a leaf for a root", head + `t "" 0`, "[0 0]"},
	{"no comment, and D", `EFG 2 D "" { "A" } t "" 1 "" { 1 }`, "[1]"},
	{"every form of number", `EFG 2 R "" { "" "" "" "" "" "" "" } t "" 1 "" { -3 007, 2/4 5. -.5 1.5E-2 1e+3, }`, "[-3 7 1/2 5 -1/2 3/200 1000]"},
	{"past a machine word", head + `t "" 1 "" { 9223372036854775808, -99999999999999999999 }`, "[9223372036854775808 -99999999999999999999]"},
	{"no spaces", head + `p""1 1""{"l""r"}0 t""1""{1,2}t""1`, "A{l:[1 2] r:[1 2]}"},
	{"outcomes add up", head + `p "" 1 1 "" { "l" "r" } 1 "" { 1 1 } t "" 0 t "" 2 "" { 2 3 }`, "A{l:[1 1] r:[3 4]}"},
	{"a set reused", head + `p "" 1 0 "" { "l" "r" } 0 p "" 2 0 "" { "x" } 0 t "" 0 p "" 2 0 0 t "" 0`, "A{l:B#1{x:[0 0]} r:B#1{x:[0 0]}}"},
	{"a draw reused", head + `c "" 7 "" { "h" 0.5 "t" 1/2 } 0 t "" 0 c "" 7 0 t "" 0 t "" 0`, "chance{h 1/2:[0 0] t 1/2:chance{h 1/2:[0 0] t 1/2:[0 0]}}"},
	{"huge keys", head + `p "" 1 999999999999 "" { "l" "r" } 0 t "" 888888888888 "" { 1 2 } t "" 888888888888`, "A{l:[1 2] r:[1 2]}"},
	{"the same payoffs spelt otherwise", head + `p "" 1 1 "" { "l" "r" } 0 t "" 1 "" { 1 2 } t "" 1 "" { 1.0 4/2 }`, "A{l:[1 2] r:[1 2]}"},
	{"outcome 0 spelt out", head + `p "" 1 1 "" { "l" "r" } 0 t "" 0 "" { 1 2 } t "" 0`, "A{l:[1 2] r:[0 0]}"},
	{"escapes", head + `p "" 1 1 "" { "a\"b" "c\nd" } 0 t "" 0 t "x\" 1 \"" 0`, `A{a"b:[0 0] c\nd:[0 0]}`},
	{"unusable names", head + `p "" 1 1 "" { "" "x" "x" "x_1" } 0 t "" 0 t "" 0 t "" 0 t "" 0`, "A{_1:[0 0] x_2:[0 0] x_3:[0 0] x_1:[0 0]}"},
	{"a node inside a name", head + "p \"\" 1 1 \"\n t \" { \"l t \" } 0 t \" p \" 1 \"\" { 1 2 }", "A{l t :[1 2]}"},
	{"from a word processor", "EFG\u00a02 R “” { “A” „B“ }\r\np “” 1\u00a01 “” { “l” } 0\r\nt “” 1 “” { −1,\u00a0–½ }", "A{l:[-1 -1/2]}"},
}

var unreadable = []struct{ text, want string }{
	{`EFG 3 R`, `g:1:5: the file is version "3"`},
	{`EFG 2 R "" { }`, "g:1:12: a game needs at least one player"},
	{`EFG 2 R "" { "A"`, "g:1:17: the file ends where a } should be"},
	{head, "g:1:26: the tree has no nodes"},
	{head + `p "" 1 1 "" { "l" "r" } 0 t "" 0` + "\n\n", `g:2:33: the tree ends too early: A's move "r"`},
	{head + `t "" 0` + "\r" + `t "" 0`, "g:3:1: the tree is already complete"},
	{head + `t "" 0 junk`, `g:2:8: expected a node (p, c or t), found "junk"`},
	{head + `p "" 3 1 "" { "l" } 0`, "g:2:6: there is no player 3"},
	{head + `p "" 0 1 "" { "l" } 0`, "g:2:6: there is no player 0"},
	{head + `p "" 1 1 0`, "g:2:6: information set 1 is new"},
	{head + `p "" 1 1 "" { } 0`, "g:2:6: a node that is not a leaf needs at least one move"},
	{head + `p "" 1 1 "" { "l" } 0 p "" 1 1 "" { "r" } 0`, "g:2:28: information set 1 of A is spelt out differently"},
	{head + `c "" 1 "" { "l" 1 "r" 0 } 0 c "" 1 "" { "l" 0 "r" 1 } 0`, "g:2:34: information set 1 of chance is spelt out differently"},
	{head + `c "" 1 "" { "a" 0.333 "b" 0.666 } 0`, "g:2:6: chance probabilities sum to 999/1000, not 1\n\thint: decimals are read exactly"},
	{head + `c "" 1 "" { "a" "b" } 0`, "g:2:17: expected the move's probability"},
	{head + `t "" 4`, "g:2:6: outcome 4 is new"},
	{head + `t "" 1 "" { 1,5 2,5 }`, "g:2:6: 4 payoffs for 2 players"},
	{head + `t "" 1 "" { - 1 }`, `g:2:13: "-": not a number`},
	{head + `t "é" 1 "" { 1/0 1 }`, `g:2:14: "1/0": a fraction cannot`},
	{head + `t "" 1 "" { 1e9999 1 }`, "g:2:13: a number may have at most"},
	{head + `p "" 1 1 "" { "l" "r" } 1 "" { 1 2 } t "" 1 "" { 1 3 }`, "g:2:43: outcome 1 has other payoffs"},
	{head + `t "a\" 0`, "g:2:3: this quote is never closed"},
}

var chunkSizes = []int{chunkSize, 1, 2, 7, 16, 31, 64}

func TestReadEFG(t *testing.T) {
	for _, size := range chunkSizes {
		for _, test := range readable {
			if got := format.Outcome(test.text, size); got != test.want {
				t.Errorf("%s, in chunks of %d: got %s, want %s", test.name, size, got, test.want)
			}
		}
		for _, test := range unreadable {
			if got := format.Outcome(test.text, size); !strings.HasPrefix(got, test.want) {
				t.Errorf("%s\nin chunks of %d: got %s, want %s", test.text, size, got, test.want)
			}
		}
	}
}

func TestEFGRoundTrip(t *testing.T) {
	for seed := range uint64(500) {
		shape := treetest.Shape{Inner: int(seed % 30), Spread: 9, Chance: true, Hidden: true, InnerPayoffs: true}
		game := treetest.Random(seed, shape).Named(treetest.Awkward(seed))
		text, warnings := format.Written(t, game)
		if got, want := format.Outcome(text, 20+int(seed)), treetest.Describe(game); got != want || warnings != nil {
			t.Fatalf("seed %d: got %s with warnings %q, want %s, from\n%s", seed, got, warnings, want, text)
		}
	}
}

func TestLabelsSurvive(t *testing.T) {
	const text = `EFG 2 R "A \"title\"" { "A" }
"Two
lines"

p "root" 1 1 "choice" { "l" } 1 "toll" { -1 }
c "draw" 1 "coin" { "h" 1 } 0
t "end" 2 "prize" { 1/2 }
`
	game, _, err := ReadEFG(t.Context(), source.Text{Body: text})
	if err != nil {
		t.Fatal(err)
	}
	if got, warnings := format.Written(t, game); got != text || warnings != nil {
		t.Errorf("got, with warnings %q:\n%s", warnings, got)
	}
}

func TestWriteMendsNamesThatGambitRefuses(t *testing.T) {
	b := tree.NewBuilder(`A\`)
	b.Decision(0, " a  b", "a\nb")
	for range 2 {
		b.Leaf(rat.Int(1))
		b.NameNode("end")
	}
	game, _ := b.Build()
	text, warnings := format.Written(t, game)
	if got := format.Outcome(text, chunkSize); got != "A/{a b_1:[1] a b_2:[1]}" || len(warnings) != 1 || !strings.Contains(text, `"end_2"`) {
		t.Errorf("got %s with warnings %q from\n%s", got, warnings, text)
	}
}

func FuzzReadEFG(f *testing.F) {
	for _, test := range readable {
		f.Add(test.text, uint8(9))
	}
	for _, test := range unreadable {
		f.Add(test.text, uint8(20))
	}
	f.Fuzz(format.Fuzz)
}

func FuzzPlainLeafAgreesWithTheScanner(f *testing.F) {
	f.Add(`t "name" 7 "" { 3, -1/2 0.25 }  p`)
	f.Fuzz(func(t *testing.T, text string) {
		quick, general := batch{scanner: scanner{text: text}}, batch{scanner: scanner{text: text}}
		var got, want record
		if !quick.plainLeaf(&got) {
			if quick.at != 0 || len(quick.numbers) != 0 || got != want {
				t.Fatal("giving up changed the batch")
			}
			return
		}
		general.node(&want)
		if got != want || !reflect.DeepEqual(quick.scanner, general.scanner) || !slices.EqualFunc(quick.numbers, general.numbers, rat.Rat.Equal) {
			t.Fatalf("got %+v %v, want %+v %v (%v)", got, quick.numbers, want, general.numbers, general.err)
		}
	})
}
