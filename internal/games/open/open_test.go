package open

import (
	"context"
	"errors"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/source"
)

func read(ctx context.Context, expression string) (Game, error) {
	return Read(ctx, source.Text{Name: "x", Body: expression}, source.Piece{Text: expression})
}

// agree holds the graph against a regexp on every play of up to depth bits.
func agree(t *testing.T, g *graph.Graph, prefix *regexp.Regexp, depth int) {
	t.Helper()
	var walk func(v graph.Vertex, play string)
	walk = func(v graph.Vertex, play string) {
		next := g.Successors(v)
		if g.Marked(v) != prefix.MatchString(play) || int(g.Owner(v)) != len(play)%2 && (next[0] != v || next[1] != v) {
			t.Fatalf("%s: the play %q leads to %q", prefix, play, g.Name(v))
		}
		if len(play) < depth {
			walk(next[0], play+"0")
			walk(next[1], play+"1")
		}
	}
	walk(g.Start(), "")
}

var forRegexp = strings.NewReplacer(" ", "", "∪", "|", "∗", "*", "Σ", ".", "∅", "2", "ε", "()", "ϵ", "()", "λ", "()")

// needlessZero starts a count that regexp would take for plain text.
var needlessZero = regexp.MustCompile(`[{,]0\d`)

func FuzzRead(f *testing.F) {
	for _, expression := range []string{
		"1(0|1)1", "(0|1)*11", "(00|11)*1", "ε", "∅", "∅*1", "(0|)1?0", "Σ∗ 0 (1 ∪ λ) 0", "[01]{2,3}1[0]", "(0+)1", "(0?1){2,}0",
		"((0*)*1*)*00", "(10){0}1{1}", "0{0,2}1", "(1+|0.){3}",
	} {
		f.Add(expression)
	}
	f.Fuzz(func(t *testing.T, expression string) {
		game, err := read(t.Context(), expression)
		if err != nil {
			if e := fault.From(err); e.Line == 0 && !e.Limit {
				t.Errorf("%v has no place", err)
			}
			return
		}
		plain := forRegexp.Replace(strings.Join(strings.FieldsFunc(expression, source.IsSpace), ""))
		if prefix, err := regexp.Compile("^(" + plain + ")"); err == nil && !needlessZero.MatchString(plain) {
			agree(t, game.Graph, prefix, 7)
		}
	})
}

func TestMistakesHaveAPlace(t *testing.T) {
	for expression, want := range map[string]string{
		"(0+1)*11": `x:1:3: this + could mean "or"`,
		"00 + (1)": `x:1:4: this + could mean "or"`,
		"0*+1":     "x:1:3: one repeat follows another",
		"0+?":      "x:1:3: one repeat follows another",
		"1{0,1}1":  `x:1:2: {0,1} could mean "either bit"`,
		"{0,1}*":   "x:1:1: this { has nothing to repeat",
		"0|*":      "x:1:3: this * has nothing to repeat",
		"ε(a|b)":   `x:1:3: "a" has no meaning`,
		"0(1(0)":   "x:1:2: this ( is never closed",
		"01)":      "x:1:3: this ) closes nothing",
		"[0|1]":    "x:1:1: square brackets hold",
		"1[]":      "x:1:2: square brackets hold",
		"0{,2}":    "x:1:2: a count is written",
		"0{2":      "x:1:2: a count is written",
		"0{3,2}":   "x:1:2: the lower count comes first",
	} {
		if _, err := read(t.Context(), expression); err == nil || !strings.HasPrefix(err.Error(), want) || fault.From(err).Limit {
			t.Errorf("%s: %v; want %s", expression, err, want)
		}
	}
}

func TestLimits(t *testing.T) {
	for expression, want := range map[string]string{
		"(0|1)*1(0|1){40}":              "100,000 states",
		"(0?){9000}1":                   "20,000,000 steps",
		"0{99999999999999999999}":       "200,000 symbols",
		"(((0{0}){9999}){9999}){9999}":  "200,000 symbols",
		strings.Repeat("(", 2*maxDepth): "200 deep",
	} {
		if _, err := read(t.Context(), expression); err == nil || !strings.Contains(err.Error(), want) || !fault.From(err).Limit {
			t.Errorf("%s: %v; want %s", expression, err, want)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := read(ctx, "01"); !errors.Is(err, context.Canceled) {
		t.Errorf("a stopped reading gives %v", err)
	}
}

func TestSizesAndNames(t *testing.T) {
	for _, c := range []struct {
		expression string
		states     int
		last       []string
	}{
		{"ε", 1, []string{"matched"}},
		{"0*∅", 1, []string{"missed"}},
		{".*11", 3, []string{"start", "after 0", "after 1", "after 01", "matched"}},
		{".*1.{10}", 12, []string{"after 01000000000", "matched"}},
		{"0{20000}", 20_002, []string{"position 20000", "matched"}},
		{strings.Repeat("(", 50) + "0" + strings.Repeat(")+", 50), 3, []string{"start", "matched", "missed"}},
	} {
		game, err := read(t.Context(), c.expression)
		if err != nil {
			t.Fatal(err)
		}
		var last []string
		for v := max(game.Graph.NumVertices()-len(c.last), 0); v < game.Graph.NumVertices(); v++ {
			last = append(last, game.Graph.Name(graph.Vertex(v)))
		}
		if game.States != c.states || !slices.Equal(last, c.last) {
			t.Errorf("%s has %d states and ends in %q; want %d and %q", c.expression, game.States, last, c.states, c.last)
		}
	}
}

// classes counts the states that some input tells apart, by Moore's refinement.
func classes(a automaton) int {
	class, count := make([]int, len(a.next)), 0
	class[matched] = 1
	for range a.next {
		numbers, refined := map[[3]int]int{}, make([]int, len(class))
		for state, next := range a.next {
			key := [3]int{class[state], class[next[0]], class[next[1]]}
			if numbers[key] == 0 {
				numbers[key] = len(numbers) + 1
			}
			refined[state] = numbers[key]
		}
		class, count = refined, len(numbers)
	}
	return count
}

func TestMinimalIsLeastAndAcceptsTheSame(t *testing.T) {
	for seed := range uint64(1000) {
		r := rand.New(rand.NewPCG(seed, 0))
		n := 1 + r.Int32N(30)
		a := automaton{make([][2]int32, n), r.Int32N(n)}
		for state := range a.next[1:] {
			a.next[state+1] = [2]int32{r.Int32N(n), r.Int32N(1 + r.Int32N(n))}
		}
		m := a.minimal()
		if len(m.next) != classes(a) {
			t.Fatalf("seed %d: %d states, want %d", seed, len(m.next), classes(a))
		}
		image := map[int32]int32{a.start: m.start}
		for queue := []int32{a.start}; len(queue) > 0; queue = queue[1:] {
			for bit, to := range a.next[queue[0]] {
				want := m.next[image[queue[0]]][bit]
				if _, met := image[to]; !met {
					image[to], queue = want, append(queue, to)
				}
				if image[to] != want || (to == matched) != (want == matched) {
					t.Fatalf("seed %d: %v is no image of %v", seed, m, a)
				}
			}
		}
	}
}
