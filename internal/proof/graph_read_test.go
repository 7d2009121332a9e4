package proof_test

import (
	"io"
	"reflect"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/proof"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/winning"
	"github.com/zermelo-solver/zermelo/rat"
)

func built(tb testing.TB, b *graph.Builder) *graph.Graph {
	tb.Helper()
	g, err := b.Build()
	if err != nil {
		tb.Fatal(err)
	}
	return g
}

// escape is a parity game with a gap in its ids. Even wins from 2 by moving to 7.
func escape(tb testing.TB) *graph.Graph {
	tb.Helper()
	b := graph.NewBuilder(graph.MaxParity, "Even", "Odd")
	b.Add(graph.First, 1, 0)
	b.Add(graph.Second, 4, 1)
	b.Add(graph.First, 3, 0, 2, 7)
	b.Add(graph.Second, 0, 1)
	b.SetID(7)
	return built(tb, b)
}

// errand is a reachability game whose names need escapes.
func errand(tb testing.TB) *graph.Graph {
	tb.Helper()
	b := graph.NewBuilder(graph.Reach, "Ann", "Bob")
	b.Add(graph.First, 0, 0, 1, 2)
	b.SetName("home")
	b.Add(graph.Second, 0, 0)
	b.SetName(`"café"`)
	b.Mark()
	b.Add(graph.First, 0)
	b.SetName(`a\b`)
	return built(tb, b)
}

// toss lets Max wait for ever, or toss a coin for the target.
func toss(tb testing.TB) *graph.Graph {
	tb.Helper()
	b := graph.NewBuilder(graph.Reach, "Max", "Min")
	b.Add(graph.First, 0, 0, 1)
	b.Chance([]graph.Vertex{2, 3}, []rat.Rat{rat.New(1, 2), rat.New(1, 2)})
	b.Add(graph.First, 0)
	b.Mark()
	b.Add(graph.First, 0)
	return built(tb, b)
}

const (
	escapeSol   = "paritysol 8;\n0 1;\n1 0;\n2 0 7;\n7 0;\n"
	escapeProof = `{"zermelo_proof":1,"claim":{"winners":"1000"}}
{"vertex":"0","winner":1}
{"vertex":"1","winner":0}
{"vertex":"2","winner":0,"move":"7"}
{"vertex":"7","winner":0}
`
	errandSol   = "paritysol 3;\n0 0 1;\n1 0;\n2 1;\n"
	errandProof = `{"zermelo_proof":1,"claim":{"winners":"001"}}
{"vertex":"home","winner":0,"move":"\"café\"","rank":1}
{"vertex":"\"café\"","winner":0,"rank":0}
{"vertex":"a\\b","winner":1}
`
	tossProof = `{"zermelo_proof":1,"claim":{"values":["1/2","1/2","1","0"]}}
{"vertex":"0","value":"1/2","move":"1"}
{"vertex":"1","value":"1/2"}
{"vertex":"2","value":"1"}
{"vertex":"3","value":"0"}
`
)

func TestWhatIsReadIsWrittenTheSame(t *testing.T) {
	for _, c := range []struct {
		g     *graph.Graph
		text  string
		write func(io.Writer, *graph.Graph, *winning.Solution) error
	}{
		{escape(t), escapeSol, proof.WriteSol},
		{escape(t), escapeProof, proof.WriteGraph},
		{errand(t), errandSol, proof.WriteSol},
		{errand(t), errandProof, proof.WriteGraph},
		{toss(t), tossProof, proof.WriteGraph},
	} {
		verdict, err := proof.CheckGraph(t.Context(), c.g, source.Text{Body: c.text})
		if err != nil || verdict.Reason != "" {
			t.Fatalf("%s: %q, %v", c.text, verdict.Reason, err)
		}
		var written strings.Builder
		if err := c.write(&written, c.g, verdict.Solution); err != nil || written.String() != c.text {
			t.Errorf("wrote %s, %v; want %s", &written, err, c.text)
		}
	}
	if err := proof.WriteSol(io.Discard, toss(t), &winning.Solution{}); err == nil {
		t.Error("a game with chance got a .sol")
	}
}

func TestLongSolutionsComeBack(t *testing.T) {
	g, s := nested(t, 10_001, graph.None)
	for _, write := range []func(io.Writer, *graph.Graph, *winning.Solution) error{proof.WriteSol, proof.WriteGraph} {
		var text strings.Builder
		if err := write(&text, g, s); err != nil {
			t.Fatal(err)
		}
		verdict, err := proof.CheckGraph(t.Context(), g, source.Text{Body: text.String()})
		if err != nil || !reflect.DeepEqual(verdict.Solution, s) {
			t.Errorf("got %q, %v", verdict.Reason, err)
		}
	}
}

func TestEditedSolutions(t *testing.T) {
	games := map[string]*graph.Graph{escapeSol: escape(t), escapeProof: escape(t), errandSol: errand(t), errandProof: errand(t), tossProof: toss(t)}
	for _, c := range []struct{ text, old, edit, want string }{
		{escapeSol, "paritysol 8;", "", "valid"},
		{escapeSol, "8", "99999999999999999999999", "valid"},
		{escapeSol, "\n", "\r\n", "valid"},
		{escapeSol, escapeSol, "7 0;2\t0\n7 ; 1 0;0 1;", "valid"},
		{escapeSol, "7 0;", "7 0 99;", "valid"},
		{escapeSol, escapeSol, "", "at 0: the proof has no line for this vertex"},
		{escapeSol, "7 0;", "", "at 7: the proof has no line for this vertex"},
		{escapeSol, "7 0;", "7 0; 7 0;", "at 7: the proof has two lines for this vertex"},
		{escapeSol, "7 0;", "4294967303 0;", "at : the game has no vertex 4294967303"},
		{escapeSol, "2 0 7", "2 0", "at 2: Even moves there, and the proof gives no move"},
		{escapeSol, "2 0 7", "2 0 3", "at 2: its move leads to a vertex that the game does not have"},
		{escapeSol, "2 0 7", "2 0 1", "at 2: its move is to vertex 1, but no edge leads there"},
		{escapeSol, "2 0 7", "2 0 0", "at 2: it is given to Even, but its move is to vertex 0, which is given to Odd"},
		{escapeSol, "2 0 7", "2 1", "at 2: it is given to Odd, but Even can move to vertex 7, which is given to Even"},
		{escapeSol, "2 0 7", "2 0 2", "on the cycle 2 → 2, whose highest priority, 3, is odd"},
		{escapeSol, "2 0 7;", "2 0 7", "f:4:1: a line should be"},
		{escapeSol, "1 0;", "1 2;", "f:3:1: a line should be"},
		{escapeSol, "8;", "8", "f:2:1: the header should be"},
		{escapeSol, "paritysol", "parity", "f:1:1: this is not a proof"},
		{escapeProof, `,"`, `, "`, "valid"},
		{escapeProof, "\n", "\r\n\r\n", "valid"},
		{escapeProof, "1000", "100", "the claim should give a winner for each of the game's 4 vertices"},
		{escapeProof, "1000", "1001", "at 7: its line does not agree with the claim"},
		{escapeProof, `"winner":1`, `"winner":257`, "at 0: in a game without chance a line needs a winner"},
		{escapeProof, `"winner":1`, `"winner":1,"rank":0`, "at 0: it has a rank, but its winner has nothing to reach"},
		{escapeProof, `"winner":1`, `"winner":1,"winner":1`, `f:2:1: duplicate field "winner"`},
		{escapeProof, `"winners"`, `"outcome"`, `f:1:1: unknown field "claim.outcome"`},
		{escapeProof, `"vertex":"7"`, `"vertex":"07"`, `the game has no vertex "07"`},
		{errandSol, "0 0 1", "0 0 0", "on the cycle home → home, which never visits a target"},
		{errandSol, "1 0;", "1 1 0;", "it is given to Bob, but it is a target, so Ann has won there"},
		{errandSol, "2 1;", "2 0;", "it is given to Ann, who cannot move there, and so loses"},
		{errandProof, `"rank":0`, `"rank":1`, "at home: its rank is 1, and Ann's move to"},
		{errandProof, `,"rank":0`, "", "it is given to Ann, and so needs a rank of 0 or more"},
		{tossProof, `"move":"1"`, `"move":"0"`, "at 0: its value is 1/2, but Max's moves make no progress"},
		{tossProof, "1/2", "2/3", "at 1: its value is 2/3, but chance averages to 1/2"},
		{tossProof, `"value":"0"`, `"winner":1`, "at 3: in a game with chance a line needs a value"},
		{tossProof, tossProof, errandSol, "f:1:1: a PGSolver solution names winners"},
	} {
		text := strings.ReplaceAll(c.text, c.old, c.edit)
		verdict, err := proof.CheckGraph(t.Context(), games[c.text], source.Text{Name: "f", Body: text})
		got := "at " + verdict.Vertex + ": " + verdict.Reason
		if err != nil {
			got = err.Error()
		} else if verdict.Reason == "" {
			got = "valid"
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%s\ngot  %s\nwant %s", text, got, c.want)
		}
	}
}

func FuzzCheckGraph(f *testing.F) {
	for _, text := range []string{escapeSol, escapeProof, errandSol, errandProof, tossProof} {
		f.Add(text)
	}
	games := []*graph.Graph{escape(f), errand(f), toss(f)}
	f.Fuzz(func(t *testing.T, text string) {
		for _, g := range games {
			verdict, err := proof.CheckGraph(t.Context(), g, source.Text{Body: text})
			if err != nil || verdict.Reason != "" {
				continue
			}
			s := verdict.Solution
			if g.HasChance() && !sameValues(s.Values, assured(g, graph.First, s.Moves)) || !beatsEveryReply(g, s) {
				t.Errorf("accepted %v", *s)
			}
		}
	})
}
