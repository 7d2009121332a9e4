package notation

import (
	"io"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/treetest"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

const (
	two    = "players: Ann, Bob\n"
	ranked = two + "Ann prefers: a > b = c\nBob prefers: c > b > a\n"
)

var format = treetest.Format{Read: read, Write: Write}

var readable = []struct{ name, text, want string }{
	{"a leaf for a root", two + "1, 2", "[1 2]"},
	{"payoffs", two + "Ann\n a: 1,2\n b: (-0.25, 1/3)\n c: [1e2; 25%]\n d: 3, 4,", "Ann{a:[1 2] b:[-1/4 1/3] c:[100 1/4] d:[3 4]}"},
	{"zero-sum", two + "Ann\n a: 3\n b: WIN\n c: draw\n d: loss\n e: 2, -2", "Ann{a:[3 -3] b:[1 -1] c:[0 0] d:[-1 1] e:[2 -2]}"},
	{"one player", "players: Solo\nSolo\n a: 3", "Solo{a:[3]}"},
	{"players called 1 and 2", "players: 1, 2\n1\n a: 2\n b: 2\n  c: 1", "1{a:[2 -2] b:2{c:[1 -1]}}"},
	{"comments and blank lines", "# top\n\n" + two + "  \nAnn # moves\n      # aside\n  a: 1 # one\n", "Ann{a:[1 -1]}"},
	{"any case", "NOTATION: 1\nPLAYERS : Ann, Bob\nann\n a: NATURE\n  x: 1", "Ann{a:chance{x 1:[1 -1]}}"},
	{"colons after movers", two + "Ann:\n a: Bob:\n  b: 1", "Ann{a:Bob{b:[1 -1]}}"},
	{"all indented", "    players: Ann, Bob\n    Ann\n      a: 1", "Ann{a:[1 -1]}"},
	{"old Mac line ends", "players: Ann, Bob\rAnn\r\ta: 1\r\n\tb: 2\r", "Ann{a:[1 -1] b:[2 -2]}"},
	{"a tab for eight spaces", two + "Ann\n    a: Bob\n\tb: 1\n    c: 2", "Ann{a:Bob{b:[1 -1]} c:[2 -2]}"},
	{"a tab for two spaces", two + "Ann\n  a: 1\n\tb: Bob\n    c: 2", "Ann{a:[1 -1] b:Bob{c:[2 -2]}}"},
	{"quotes", `players: "A, Jr.", "chance"` + "\n" + `"A, Jr."` + "\n" + ` "x: #1 \"y\"": "chance"` + "\n" + `  6" nail: 1`, `A, Jr.{x: #1 "y":chance{6" nail:[1 -1]}}`},
	{"a word processor", "players: “A, Jr.”, Zoe\u0308\n“A, Jr.”\n\u00a0\u00a0don’t\u00a0 go: Zoë\n    x: −½, –1", "A, Jr.{don't go:Zoë{x:[-1/2 -1]}}"},
	{"a Chinese keyboard", "players：甲，乙\n甲\n\u3000进：（1，2）", "甲{进:[1 2]}"},
	{"probabilities", two + "chance\n a b 1/4: 1\n c 25 %: 1\n d (.25): 1\n e, ¼: 1\n f 0: 1", "chance{a b 1/4:[1 -1] c 1/4:[1 -1] d 1/4:[1 -1] e 1/4:[1 -1] f 0:[1 -1]}"},
	{"probabilities as typed", two + "chance\n a 1 / 5: 1\n b 1/ 5: 1\n c 1 /5: 1\n d ２0％: 1\n e 2e-1: \u200e-1", "chance{a 1/5:[1 -1] b 1/5:[1 -1] c 1/5:[1 -1] d 1/5:[1 -1] e 1/5:[-1 1]}"},
	{"exponents alone", two + "chance\n a 1e-1: 1\n b 9E-1: 1", "chance{a 1/10:[1 -1] b 9/10:[1 -1]}"},
	{"equally likely", two + "chance\n roll 1: 1\n roll 0: 1\n St. Ives: 1\n \"v 1.5\": 1", "chance{roll 1 1/4:[1 -1] roll 0 1/4:[1 -1] St. Ives 1/4:[1 -1] v 1.5 1/4:[1 -1]}"},
	{"only probabilities", two + "chance\n 1/2: 1\n 1/2: 2", "chance{1/2_1 1/2:[1 -1] 1/2_2 1/2:[2 -2]}"},
	{"a fraction in a player's move", two + "Ann\n bid 1/2: 1", "Ann{bid 1/2:[1 -1]}"},
	{"tags match moves by name", two + "Ann [s]\n a: Bob [s]\n  l: 1\n  r: 2\n b: Bob[ s ]\n  r: Ann\n   x: 3\n  l: 4", "Ann{a:Bob#1{l:[1 -1] r:[2 -2]} b:Bob#1{l:[4 -4] r:Ann{x:[3 -3]}}}"},
	{"rankings", ranked + "Ann\n x: a\n y: C", "Ann{x:a y:c}"},
}

var unreadable = []struct{ text, want string }{
	{"", "g:1:1: there is no game"},
	{"Ann\n a: 1", "g:1:1: a tree needs a players: line"},
	{two, "g:1:18: the file ends before the tree"},
	{"player: A\nA", "g:1:1: \"player\" is not a header\n\thint: did you mean \"players\"?"},
	{two + "Ann prefrs: a > b", "g:2:1: \"Ann prefrs\" is not a header\n\thint: did you mean \"Ann prefers\"?"},
	{"Problem 3\n" + two, `g:1:1: "Problem 3" stands among the headers`},
	{two + "Ann prefers a > b\nAnn", "g:2:1: this looks like a header, but has no colon"},
	{"players: Ann and Bob\nAnn\n a: 1", "g:2:1: \"Ann\" is not one of the players\n\thint: players: names just one"},
	{two + "Ann\n door #1: 1", "g:3:7: # starts a comment"},
	{two + "Ann\n at 10:30: 1", "g:3:10: this is the line's second colon"},
	{two + "Ann\n a [s]: Bob\n  b: 1", "g:3:2: a tag goes after the player"},
	{two + "Ann prefers: a < b\nBob prefers: a > b\nAnn\n x: a", "g:2:14: a ranking has only > and ="},
	{two + two, "g:2:1: there is already a players: line"},
	{"notation: 2\n", `g:1:11: the file is in version "2"`},
	{"players: A, A", `g:1:10: two players are called "A"`},
	{"players: A, Nature", "g:1:13: Nature draws at random"},
	{two + "Ann\n a: 1\ntitle: x", "g:4:1: header lines come before"},
	{two + "Ann\na: 1", "g:3:1: this line is not indented"},
	{two + "Ann\n    a: 1\n  b: 2", "g:4:3: this line's indentation matches no line"},
	{two + "Ann\n  a: Bob\n    b: 1\n\tc: 2", "g:5:1: tabs and spaces are mixed"},
	{two + "Ann\n a 1, 2", "g:3:2: expected a move, a colon"},
	{two + "Ann\n a: 1\n a: 2", `g:4:2: there is already a move "a" here, on line 3`},
	{two + "Ann\n : 1", "g:3:2: the move has no name"},
	{two + "Ann\n \"a: 1", "g:3:2: this quote is never closed"},
	{two + "Ann\n é: Bbo\n  b: 1", "g:3:5: \"Bbo\" is not one of the players\n\thint: did you mean \"Bob\"?"},
	{two + "Ann\n a:\n  b: 1", "g:3:4: this line has moves under it"},
	{two + "Ann\n a: 1, 2\n  b: 1", "g:3:5: play ends here"},
	{two + "Ann\n a: Bob\n b: 1", "g:3:5: Bob is to move here, but has no moves"},
	{two + "Ann\n a:", "g:3:4: the payoffs are missing"},
	{two + "Ann\n a: 1, 2, 3", "g:3:5: 3 payoffs for 2 players"},
	{two + "Ann\n a: 1,, 2", "g:3:7: a payoff is missing"},
	{two + "Ann\n a: 1 2", "g:3:5: \"1 2\": not a number\n\thint: put a comma"},
	{two + "Ann\n a: 1½", `g:3:5: "1½": not a number`},
	{two + "Ann\n a: (1, 2", "g:3:5: \"(1\": not a number\n\thint: brackets"},
	{two + "Ann\n a: 1,000", "g:3:6: this comma may split payoffs or thousands"},
	{two + "Ann\n a: 0,5; 1", "g:3:5: \"0,5\": not a number\n\thint: write a decimal with a point"},
	{two + "Ann\n a: 3\n b: 1,5", `g:3:5: "3" alone means a zero-sum game, but the payoffs "1,5" on line 4`},
	{two + "Ann\n a: lose", "g:3:5: \"lose\": not a number\n\thint: a leaf has payoffs such as \"0, 2\", or win, draw or loss"},
	{two + "Ann\n a: win, 1", "g:3:5: \"win\" stands alone"},
	{two + "chance\n a 1/2: 1\n b 1/3: 1", "g:2:1: chance probabilities sum to 5/6, not 1\n\thint: 1/6 is missing"},
	{two + "chance\n a 1/2: 1\n b: 1", `g:4:2: "b" has no probability`},
	{two + "chance\n a 0,25: 1\n b 0,75: 1", `g:3:4: "0,25" has a decimal comma`},
	{two + "chance\n a p=1/4: 1\n b p=3/4: 1", `g:3:4: "p=1/4" is not a probability`},
	{two + "chance\n 1/4 a: 1\n 3/4 b: 1", `g:3:2: "1/4" looks like a probability`},
	{two + "chance [s]\n a: 1", "g:2:9: chance takes no tag"},
	{two + "Ann [s\n a: 1", "g:2:5: a tag is a name in square brackets"},
	{two + "Ann\n a: Bob [s]\n  l: 1\n  r: 1\n b: Bob [s]\n  r: 1", `g:6:5: this node lacks the move "l"`},
	{two + "Ann\n a: Bob [s]\n  left: 1\n b: Bob [s]\n  lfet: 1", `g:6:3: "lfet" is not a move at the node with the same tag on line 3`},
	{ranked + "chance\n x: a", "g:4:1: rankings are not enough for a game with chance"},
	{ranked + "Ann\n x: 1, 2", `g:5:5: "1, 2" is not one of the ranked outcomes`},
	{two + "Ann prefers: a > b\nAnn\n x: a", "g:2:1: Bob has no ranking"},
	{two + "Ann prefers: a > b\nBob prefers: a\nAnn\n x: a", `g:3:14: this ranking leaves out "b"`},
	{two + "Ann prefers: a > b\nBob prefers: a > c\nAnn\n x: a", `g:3:18: "c" is not in the first ranking`},
	{two + "Ann prefers: a > b > a\nAnn\n x: a", `g:2:22: "a" is ranked twice`},
}

func TestRead(t *testing.T) {
	for _, size := range []int{chunkSize, 1, 5, 16} {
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

func TestLikelySlipsGetOneWarningEach(t *testing.T) {
	for text, want := range map[string]string{
		"title: Problem #3\n" + two + "1":                     "g:1:16: # starts a comment",
		two + "Ann\n a: 1,500\n b: -2,500":                    "g:3:6: this comma is taken to split two payoffs",
		two + "chance\n a 30: 1\n b 70 percent: 1":            "g:3:2: the moves here are taken as equally likely",
		two + "chance\n a 1 in 3: 1\n b 2 in 3: 1":            "g:3:2: the moves here are taken as equally likely",
		two + "Ann\n a: Bob [s]\n  x: 1\n b: Bob [S]\n  x: 1": `g:3:5: the tag "s" is used only once`,

		"title: Entry # draft\n" + two + "chance\n roll 1: 100,200\n roll 2: 1, 500": "",
	} {
		_, notes, err := Read(t.Context(), source.Text{Name: "g", Body: text})
		if got := strings.Join(notes.Doubts, "\n"); err != nil || len(notes.Doubts) != min(len(want), 1) || !strings.HasPrefix(got, want) {
			t.Errorf("%s\ngot %q, %v, want %q", text, got, err, want)
		}
	}
}

func TestRoundTrip(t *testing.T) {
	for seed := range uint64(1000) {
		shape := treetest.AnyShape(seed, int(seed%30))
		shape.Hidden = true
		game := treetest.Random(seed, shape).Named(treetest.Awkward(seed))
		text, warnings := format.Written(t, game)
		if got, want := format.Outcome(text, 64), treetest.Describe(game); got != want || (warnings != nil) != game.HasInnerPayoffs() {
			t.Fatalf("seed %d: got %s with warnings %q, want %s, from\n%s", seed, got, warnings, want, text)
		}
	}
}

func TestHeadersSurvive(t *testing.T) {
	const text = `title: "Round #2: the end"
players: Ann, Bob
Ann prefers: a > b = c
Bob prefers: c > b > a
# Two
# lines

Ann [only]
  x: a
  y: b
  z: c
`
	game, notes, err := Read(t.Context(), source.Text{Body: text})
	if err != nil || notes.Changes != nil {
		t.Fatal(err, notes)
	}
	if got, warnings := format.Written(t, game); got != text || warnings != nil {
		t.Errorf("got, with warnings %q:\n%s", warnings, got)
	}
}

func TestWriteRefusesATreeTooDeepToIndent(t *testing.T) {
	b := tree.NewBuilder("A")
	for range 40_000 {
		b.Decision(0, "on")
	}
	b.Leaf(rat.Int(1))
	game, _ := b.Build()
	if _, err := Write(io.Discard, game); err == nil || !strings.Contains(err.Error(), "limit of 1 GiB") {
		t.Errorf("error = %v, want the limit on size", err)
	}
}

func FuzzRead(f *testing.F) {
	for _, test := range readable {
		f.Add(test.text, uint8(9))
	}
	for _, test := range unreadable {
		f.Add(test.text, uint8(3))
	}
	f.Fuzz(format.Fuzz)
}
