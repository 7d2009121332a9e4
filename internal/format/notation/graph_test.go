package notation

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/movegraph"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// arrowsOf spells a graph out, so that two can be compared.
func arrowsOf(g *movegraph.Graph) string {
	var lines []string
	for v, name := range g.Names {
		moves := func(a *movegraph.Arrows) []string { return g.Named(a.From(movegraph.Vertex(v))) }
		if g.Impartial() {
			lines = append(lines, fmt.Sprintf("%q%q", name, moves(g.Moves)))
		} else {
			lines = append(lines, fmt.Sprintf("%q%q%q", name, moves(g.Left), moves(g.Right)))
		}
	}
	slices.Sort(lines)
	return strings.ReplaceAll(fmt.Sprintf("%s%s: %s", g.Names[g.Start], words.If(g.Misere, " misère", ""), strings.Join(lines, " ")), `"`, "")
}

func graphText(body string) source.Text { return source.Text{Name: "g", Body: body} }

func TestGraphsAsPeopleTypeThem(t *testing.T) {
	const plain, sided = "a: a[b c] b[c] c[]", "a: a[b c][b] b[][c] c[][]"
	for body, want := range map[string]string{
		"start: a\na -> b, c\nb -> c\n":                 plain,
		"a->b,c\r\nb->c":                                plain,
		"a → b，c\nb ⟶ c":                                plain,
		"a --> b, c,\nb => c;\nc ->":                    plain,
		"a –> {b, c}  # a dash from Word\n\tb \uf0e0 c": plain,
		"a -> b -> c\na -> c, b\nc":                     plain,
		"c\na -> b, c\nb -> c":                          plain,
		"START: A\nPlay: Normal\na\t->\tb,  c\nb -> c":  plain,
		"players: Ann, Bob\na -> b; c\nb -> c":          plain,
		"play: Misère\nstart: b\na -> b":                "b misère: a[b] b[]",
		"a -> b\na -Left-> c\nb -Right-> c":             sided,
		"a->b\na-left->c\nb-RIGHT->c":                   sided,
		"a -> b\na --L--> c\nb -R→ c":                   sided,
		"a -> b\na -Left -> c\nb - Right -> c":          sided,
		"1. a -> b, c\n2) b -> c":                       plain,
		"- a -> b, c\n• b -> c":                         plain,
		"* -> turn left\nturn left -> *":                "*: *[turn left] turn left[*]",
		"3 -> 2, 1\n2 -> 1, 0\n1 -> 0":                  "3: 0[] 1[0] 2[1 0] 3[2 1]",
		"-1 -> -2\ntop-hat->-1":                         "-1: -1[-2] -2[] top-hat[-1]",
		"heap 2 -> heap 1, heap 0":                      "heap 2: heap 0[] heap 1[] heap 2[heap 1 heap 0]",
		`"(1, 2)" -> “(0, 2)”, "a -> b"`:                "(1, 2): (0, 2)[] (1, 2)[(0, 2) a -> b] a -> b[]",
		"start: 甲\n甲 -> 甲":                              "甲: 甲[甲]",
	} {
		g, notes, err := ReadGraph(t.Context(), graphText(body))
		if err != nil || !DetectGraph(graphText(body)) {
			t.Errorf("%q: error %v, detected %t", body, err, DetectGraph(graphText(body)))
		} else if got := arrowsOf(g); got != want || len(notes.Doubts) > 0 {
			t.Errorf("%q is %s with the warnings %q, want %s", body, got, notes.Doubts, want)
		}
	}
}

func TestArrowsInOtherGamesAreNoGraph(t *testing.T) {
	for _, body := range []string{
		"players: A, B\nA\n  x -> y: 1, 2\n  y -> z: 2, 1\n",
		"players: A, B\nA prefers: x > y\nB prefers: y > x\nA\n  l: x\n  r: y\n",
		"       A->B   A->C\nA->B   1, 2   3, 4\nA->C   5, 6   7, 8\n",
		"Route,A->B,A->C\nA->B,1,2\nA->C,3,4\n",
		",A→B,A→C\nA→B,1,2\nA→C,3,4\n",
		"Row ↓ Column →\n1 2\n3 4\n",
		"| | A->B |\n| A->C | 1 |\n",
	} {
		if DetectGraph(graphText(body)) {
			t.Errorf("%q is taken for a graph", body)
		}
	}
}

func TestGraphErrorsAndWarnings(t *testing.T) {
	for body, want := range map[string]string{
		"start: z\na -> b":                     `g:1:8: the graph has no vertex "z"`,
		"start:\na -> b":                       "g:1:7: start: needs a vertex",
		"start: a\nstart: b\na -> b":           "g:2:1: there is already a start: line",
		"start a\na -> b":                      "g:1:1: this looks like a header, but has no colon",
		"stort: a\na -> b":                     `g:1:1: "stort" is not a header of a graph of moves`,
		"play: last\na -> b":                   `g:1:7: play is normal or misere, not "last"`,
		"players: A\na -> b":                   "g:1:10: a graph of moves has two players",
		"a -> b\nstart: a":                     "g:2:1: header lines come before the arrows",
		"start: a\n":                           "g:1:9: the file ends before the graph starts",
		"a -Lfet-> b":                          `g:1:4: an arrow is Left's or Right's, not "Lfet"`,
		"a, b -> c":                            "g:1:2: an arrow starts at one vertex",
		"a -> b; b -> c":                       "g:1:7: an arrow starts at one vertex",
		"a -> b,, c":                           "g:1:8: a vertex's name is missing here",
		"a -> b\n-> c":                         "g:2:1: a vertex's name is missing here",
		"f(1) -> f(0)":                         `g:1:2: a vertex's name may hold "(" only in quotes`,
		"a <-> b":                              `g:1:3: a vertex's name may hold "<" only in quotes`,
		"a -> b\nb > c":                        `g:2:3: a vertex's name may hold ">" only in quotes`,
		`a -> "b`:                              "g:1:6: this quote is never closed",
		"play: misere\na -Left-> b":            "g:1:7: a graph with Left's and Right's arrows has a value only in normal play",
		"a -> b\nb -Left-> c\nc -Right-> b, d": "g:2:1: a graph with Left's and Right's arrows has a value only if play must end, and this one has the cycle b → c → b",
		"a -> b c\nb -> c":                     `g:1:6: "b c" is taken as one vertex without moves`,
		"a -> B\nb -> c":                       `g:1:6: "B" is taken as a vertex without moves`,
		"a -> b.\nb -> c":                      `g:1:6: "b." is taken as a vertex without moves`,
		"My game\na -> b":                      `g:1:1: "My game" is taken as a vertex, but no arrow`,
		"a -> b,\n     c\nc -> d":              "g:2:6: the line before ends in a comma",
		"a -> top-left\ntop-left->b":           `g:2:5: "left" is taken as the arrow's label`,
		"a Left-> b":                           `g:1:3: "Left" is taken as part of the vertex's name`,
		"a R -> b":                             `g:1:3: "R" is taken as part of the vertex's name`,
		"a -> b\nb -> ∅":                       `g:2:6: "∅" is taken as a vertex, and so as a move`,
		"a -> b | c":                           `g:1:8: a vertex's name may hold "|" only in quotes`,
		"a <- b":                               `g:1:3: a vertex's name may hold "<" only in quotes`,
	} {
		_, notes, err := ReadGraph(t.Context(), graphText(body))
		if got := strings.Join(append(notes.Doubts, fmt.Sprint(err)), "\n"); !strings.Contains(got, want) || !DetectGraph(graphText(body)) {
			t.Errorf("%q: %s, want %s", body, got, want)
		}
	}
}

// Whatever is read is written as a file that reads as the same graph.
func FuzzReadGraph(f *testing.F) {
	f.Add("title: T\nplayers: A, B\nstart: b\nplay: misere\n# note\na -> b, \"c, d\"\nb -> a\nlone\n")
	f.Add("a -Left-> b -Right-> {c, d}\na → e-f\n\"start here\" -> a")
	f.Fuzz(func(t *testing.T, body string) {
		text, err := source.Decode("g", []byte(body))
		if err != nil {
			return
		}
		DetectGraph(text)
		g, _, err := ReadGraph(t.Context(), text)
		if err != nil {
			if fault.From(err).Line == 0 {
				t.Fatalf("an error without a place: %v", err)
			}
			return
		}
		var written strings.Builder
		if _, err := WriteGraph(&written, g); err != nil {
			t.Fatal(err)
		}
		again, _, err := ReadGraph(t.Context(), graphText(written.String()))
		if err != nil || !DetectGraph(graphText(written.String())) || arrowsOf(again) != arrowsOf(g) {
			t.Fatalf("%s is written as\n%s\nwhich gives the error %v, or another graph", arrowsOf(g), &written, err)
		}
	})
}
