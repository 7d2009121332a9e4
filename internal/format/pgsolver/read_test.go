package pgsolver

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/files"
)

// summary shows a game as "id/priority/owner>successors'label", vertex by vertex.
func summary(g *graph.Graph) string {
	var parts []string
	if g.Start() != graph.None {
		parts = append(parts, "start="+g.Name(g.Start()))
	}
	for v := range graph.Vertex(g.NumVertices()) {
		var successors []string
		for _, w := range g.Successors(v) {
			successors = append(successors, g.Name(w))
		}
		part := fmt.Sprintf("%d/%d/%d>%s", g.ID(v), g.Priority(v), g.Owner(v), strings.Join(successors, ","))
		if g.Label(v) != "" {
			part += "'" + g.Label(v)
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, " ")
}

func readFrom(ctx context.Context, r io.Reader, s sizes) (*graph.Graph, []string, error) {
	stream, err := files.NewStream("g", r)
	if err != nil {
		return nil, nil, err
	}
	g, notes, err := read(ctx, stream, s)
	return g, notes.Doubts, err
}

// outcome returns the error, or else the summary and a line for each doubt.
func outcome(ctx context.Context, r io.Reader, s sizes) string {
	g, doubts, err := readFrom(ctx, r, s)
	if err != nil {
		return err.Error()
	}
	return strings.Join(append([]string{summary(g)}, doubts...), "\n")
}

func inChunksOf(size int) sizes {
	s := standard
	s.chunk = size
	return s
}

func pipe(text string) io.Reader { return iotest.HalfReader(strings.NewReader(text)) }

func gzipped(text string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return packed.String()
}

func inUTF16(order unicode.Endianness, text string) string {
	encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	return encoded
}

// readEveryWay returns the outcome, which neither the chunks nor the source may change.
func readEveryWay(t *testing.T, text string) string {
	t.Helper()
	want := outcome(t.Context(), strings.NewReader(text), standard)
	check := func(r io.Reader, chunk int) {
		t.Helper()
		if got := outcome(t.Context(), r, inChunksOf(chunk)); got != want {
			t.Fatalf("%q from a %T in chunks of %d:\n%s\nbut whole:\n%s", text, r, chunk, got, want)
		}
	}
	for chunk := 1; chunk <= min(len(text)+1, 48); chunk++ {
		check(strings.NewReader(text), chunk)
		check(pipe(text), chunk)
	}
	check(strings.NewReader(gzipped(text)), 16)
	check(pipe(gzipped(text)), 16)
	return want
}

const two = "0/3/0>0,1 1/2/1>0"

var games = []struct{ name, text, want string }{
	{"header as highest id", "parity 1;\n0 3 0 0,1;\n1 2 1 0;\n", two},
	{"header as count", "parity 2;\n0 3 0 0,1;\n1 2 1 0;\n", two},
	{"header too low", "parity 0;\n0 3 0 0,1;\n1 2 1 0;\n", two},
	{"no header", "0 3 0 0,1;\n1 2 1 0;", two},
	{"header too high", "parity 3;\n0 3 0 0,1;\n1 2 1 0;\n", two + "\ng:1:8: the header promises more than the 2 vertices here, so the file may be cut short"},
	{"header past 64 bits", "parity 99999999999999999999999;0 0 0 0;", "0/0/0>0\ng:1:8: the header promises more than the 1 vertex here, so the file may be cut short"},
	{"start", "parity 1;\nstart 1;\n0 3 0 0,1;\n1 2 1 0;\n", "start=1 " + two},
	{"start last, and capitals", "Parity 1;\n0 3 0 0,1;\n1 2 1 0;\nSTART 0 ;", "start=0 " + two},
	{"any order", "1 2 1 0 \"b\";\n0 3 0 0,1;\n", two + "'b"},
	{"gaps", "parity 2147483647;start 7;0 1 0 7;2147483647 2 1 0;7 3 0 2147483647,7;", "start=7 0/1/0>7 7/3/0>2147483647,7 2147483647/2/1>0"},
	{"an id in its place after one that is not", "2 0 0 1;1 1 1 0;0 2 0 2;", "0/2/0>2 1/1/1>0 2/0/0>1"},
	{"wide priorities", "0 1 0 0;1 12345678 0 0;2 123456789012 0 0;3 18446744073709551615 1 0;", "0/1/0>0 1/12345678/0>0 2/123456789012/0>0 3/18446744073709551615/1>0"},
	{"leading zeros", "00 03 00 0000000000000000000000000,01;1 2 01 0;", two},
	{"repeated successor", "0 0 0 0,0,0;", "0/0/0>0,0,0"},
	{"free space", " \n parity\t1 ;0\n3\n\n0\t0 ,\n 1\n;;\f1  2  1  0 ; \n\n\x1a", two},
	{"CRLF", "parity 1;\r\n0 3 0 0, 1;\r\n1 2 1 0;\r\n", two},
	{"CR", "parity 1;\r0 3 0 0, 1;\r1 2 1 0;\r", two},
	{"byte-order mark", "\ufeffparity 1;\n0 3 0 0,1;\n1 2 1 0;\n", two},
	{"UTF-16LE", inUTF16(unicode.LittleEndian, "parity 1;\r\n0 3 0 0,1;\r\n1 2 1 0 \"é∀\";\r\n"), two + "'é∀"},
	{"UTF-16BE", inUTF16(unicode.BigEndian, "0 3 0 0,1;\n1 2 1 0;\n"), two},
	{"punctuation in labels", "0 3 0 0,1 \"a; b, c\";\n1 2 1 0\";\";", "0/3/0>0,1'a; b, c 1/2/1>0';"},
	{"a vertex in a label", "0 0 0 0 \"a;\n1 0 0 0;\n\";\n", "0/0/0>0'a;\n1 0 0 0;\n"},
	{"escapes", `0 0 0 0 "\";1 0 0 0 \"";1 0 0 0 "p /\ q \/ r\\";2 0 0 0 "";`, `0/0/0>0'";1 0 0 0 " 1/0/0>0'p /\ q \/ r\ 2/0/0>0`},
	{"Latin-1", "0 0 0 0 \"caf\xe9\";1 0 0 0 \"café\";", "0/0/0>0'café 1/0/0>0'café"},
	{"no last semicolon", "0 3 0 0,1;\n1 2 1 0\n", two + "\ng:2:8: the last vertex has no \";\", so the file may be cut short"},
	{"no semicolon after the last label", "0 3 0 0,1;\n1 2 1 0 \"b\"", two + "'b\ng:2:12: the last vertex has no \";\", so the file may be cut short"},
	{"long line", "0 0 0 " + strings.Repeat("0,", 3000) + "0;", "0/0/0>" + strings.Repeat("0,", 3000) + "0"},
}

func TestRead(t *testing.T) {
	for _, c := range games {
		t.Run(c.name, func(t *testing.T) {
			if got := readEveryWay(t, c.text); got != c.want {
				t.Errorf("got\n%s\nwant\n%s", got, c.want)
			}
			if !Detect([]byte(c.text[:min(len(c.text), files.HeadSize)])) {
				t.Error("not detected")
			}
		})
	}
}

var mistakes = []struct{ text, want string }{
	{"parity 1;\n0 1 0 1;\n1 2 1 7;\n", "g:3:7: an edge leads to vertex 7, which is never defined"},
	{"parity 2;\r\n0 1 0 1;\r\n1 2 1 0,\r\n\r\n  1, 2;\r\n", "g:5:6: an edge leads to vertex 2,"},
	{"0 1 0 0 \"é\n∀\"; 2 1 0 0,1,9;", "g:2:13: an edge leads to vertex 1,"},
	{inUTF16(unicode.LittleEndian, "0 1 0 0;\n1 1 0 5;"), "g:2:7: an edge leads to vertex 5,"},
	{"parity 9;\n0 1 0 5;", "g:2:7: an edge leads to vertex 5, which is never defined\n\thint: the game has 1 vertex, fewer than its header promises"},
	{"0 1 0 1;\r1 2 1 0;\r 0 2 1 0;\r", "g:3:2: vertex 0 is defined twice"},
	{"parity 0;\nstart 4;\n0 1 0 0;", "g:2:7: play starts at vertex 4,"},
	{"start 0;\nstart 0;\n0 1 0 0;", "g:2:7: the start is given twice, first on line 1"},
	{"start 2147483648;", "g:1:7: the id 2147483648 is past the limit"},
	{"parity 0;\n0 1 0 0;\nparity 0;\n0 1 0 0;", "g:3:8: the header comes once"},
	{"0 1 0 0;\nparity 0;", "g:2:8: the header comes once"},
	{"parity 0;\n", "g:2:1: a graph needs at least one vertex"},
	{"parity -1;", `g:1:8: expected a number after parity, found "-1"`},
	{"parity 0\n0 1 0 0;", `g:1:9: expected ";" after parity and its number`},
	{"paritysol 1;\n0 1;\n1 0 1;", "g:1:1: this is the solution of a parity game"},
	{"# by hand\n0 1 0 0;", "g:1:1: PGSolver's format has no comments"},
	{"2147483648 1 0 0;", "g:1:1: the id 2147483648 is past the limit of 2147483647"},
	{"0 1 0 18446744073709551616;", "g:1:7: the id 18446744073709551616 is past the limit"},
	{"0 18446744073709551616 0 0;", "g:1:3: the priority 18446744073709551616 is past the limit"},
	{"0 -1 0 0;", `g:1:3: expected a priority, found "-1"`},
	{"0 1.5 0 0;", `g:1:3: expected a priority, found "1.5"`},
	{"0 1 2 0;", "g:1:5: the owner is 0 or 1, not 2"},
	{"0 1;", `g:1:4: expected an owner, found ";"`},
	{"0 1 0;", "g:1:6: this vertex has no successor"},
	{"0 1 0 \"a\";", "g:1:7: this vertex has no successor"},
	{"0 1 0 0, ;", `g:1:10: expected a successor, found ";"`},
	{"0 1 0 0 0;", `g:1:9: expected "," or ";" after a successor, found "0"`},
	{"0 1 0 0\n1 1 0 0;", `g:1:8: expected ";" at the end of this vertex`},
	{"0 1 0 0 \"a\" b;", `g:1:13: expected ";" after the label, found "b"`},
	{"0 1 0 0;\n1 1 0 1", `g:2:8: expected ";", but the file ends`},
	{"0 1 0 0;\n1 1\n", "g:2:4: expected an owner, but the file ends"},
	{"0 1 0 0 \"a;\n1 1 0 0;\n", "g:1:9: this label has no closing quote"},
	{"0 1 0 0 \"a;\n1 1 0 0 \"b\";\n2 1 0 0 \"c\";\n", "g:1:9: this label has no closing quote"},
	{`0 1 0 0 "a\";`, "g:1:9: this label has no closing quote\n\thint: \\\" is a quote"},
	{"0 1 0 0;\n1 \"x;\n2 1 0 0;\n", `g:2:3: expected a priority, found "\""`},
	{"0 1 0 0;\n\x00\x00", `g:2:1: expected an id, found "\x00"`},
	{"0 1 0 9;\n1 1 3 0;\n2 x 0 0;", "g:2:5: the owner is"},
}

func TestMistakes(t *testing.T) {
	for _, c := range mistakes {
		if got := readEveryWay(t, c.text); !strings.HasPrefix(got, c.want) {
			t.Errorf("%q: got\n%s\nwant\n%s", c.text, got, c.want)
		}
	}
}

func TestNumbersOfEveryLength(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	for i := range 64 * 256 {
		want, after := r.Uint64()>>(i%64), byte(i/64)
		digits := fmt.Sprint(want)
		got, end := number(append([]byte(digits), after, 0, 0, 0, 0, 0, 0, 0, 0), 0)
		if endsWord[after] && (got != want || end != len(digits)) || !endsWord[after] && !isDigit(after) && end != 0 {
			t.Fatalf("%s and then %q: got %d, up to %d", digits, after, got, end)
		}
	}
}

// ring returns n vertices in a circle, each on a line.
func ring(n int) string {
	var text strings.Builder
	for v := range n {
		fmt.Fprintf(&text, "%d %d %d %d,%d;\n", v, v%8, v%2, (v+1)%n, v)
	}
	return text.String()
}

func TestTheFirstMistakeWinsOnAnyNumberOfThreads(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	text := ring(2000) + "2000 x" + ring(2000) + "y"
	for _, threads := range []int{1, 2, 16} {
		runtime.GOMAXPROCS(threads)
		if got := outcome(t.Context(), pipe(text), inChunksOf(100)); !strings.HasPrefix(got, "g:2001:6: expected a priority") {
			t.Errorf("%d threads: %s", threads, got)
		}
	}
}

func TestLimits(t *testing.T) {
	small := sizes{chunk: 16, statement: 64, labels: 100, file: 1000}
	for _, c := range []struct {
		r    io.Reader
		want string
	}{
		{strings.NewReader(ring(100)), "g: the file is larger"},
		{pipe(ring(100)), "g: the input is larger"},
		{strings.NewReader(gzipped(ring(100))), "g: the input is larger"},
		{pipe("0 0 0 0;\n1 0 0 " + strings.Repeat("0,", 50) + "0;"), "g:2:1: this vertex is larger"},
		{pipe("0 0 0 0;\n1 0 0 0" + strings.Repeat("\n", 100) + ",0;"), "g:2:1: this vertex is larger"},
		{pipe("0 0 0 0;\n1 0 0 0 \"" + strings.Repeat("a", 100) + "\";"), "g:2:1: this vertex is larger"},
		{pipe(strings.ReplaceAll(ring(20), ";", `"a label";`)), "the text of the labels is larger"},
	} {
		_, _, err := readFrom(t.Context(), c.r, small)
		if err == nil || !fault.From(err).Limit || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
	if got := outcome(t.Context(), pipe(strings.ReplaceAll(ring(50), ";", "")), small); !strings.HasPrefix(got, `g:1:10: expected ";"`) {
		t.Errorf("with no semicolon at all: %s", got)
	}
}

func TestFailuresOfTheStream(t *testing.T) {
	packed := gzipped(ring(5000))
	if got := outcome(t.Context(), pipe(packed[:len(packed)-3]), inChunksOf(1000)); !strings.HasPrefix(got, "g: the compressed file is damaged") {
		t.Errorf("cut short: %s", got)
	}
	broken := io.MultiReader(pipe(ring(5000)), iotest.ErrReader(errors.New("no disk")))
	if got := outcome(t.Context(), broken, standard); got != "g: cannot read it: no disk" {
		t.Errorf("broken: %s", got)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := readFrom(ctx, pipe(ring(10)), standard); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}

func TestMemoryIsThatOfTheGraph(t *testing.T) {
	const n, perVertex, buffers = 300_000, 14, 4 << 20
	text := "parity 2000000000;\n" + ring(n)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, _, err := readFrom(t.Context(), strings.NewReader(text), standard)
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; err != nil || allocated > 5*n*perVertex/2+buffers {
		t.Errorf("allocated %d bytes, %v", allocated, err)
	}
}

func TestDetect(t *testing.T) {
	for want, texts := range map[bool][]string{
		true: {
			"paritysol 1;\n0 1;", "parity 1\n0 1 0 1\n1 1 0 0\n", "parity -1;", "start 0;\n0 1 0 0;", "// made by hand\nparity 0;\n0 1 0 0;",
			"0 1 2 1;\n1 1 0 0;\n", "0 1 0 1\n1 1 0 0;\n2 1 0 0;\n", "0 1 0 0 \"a label that runs past the he", "0 1 0 0;\n1 1",
		},
		false: {
			"", ";", "1 2 0 4", "1 2 0 4\n", "1 2 0 4\n5 6 1 8\n", "1 2 0 4,5", "1;2;0;4\n5;6;1;8\n", "3,3;0,5\n5,0;1,1\n", "3 3;0 5;\n5 0;1 1;\n",
			"parity;1;2\na;0;1\n", "parity 1 2\na 0 1\n", "Parity 1;Parity 2\n", "parity game\n", "start 1;start 2\n1;2\n", "\xff\xfe1",
		},
	} {
		for _, text := range texts {
			if Detect([]byte(text)) != want {
				t.Errorf("Detect(%q) = %t", text, !want)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range games {
		f.Add(c.text[:min(len(c.text), 200)], uint8(3))
	}
	for _, c := range mistakes {
		f.Add(c.text, uint8(9))
	}
	f.Fuzz(func(t *testing.T, text string, chunk uint8) {
		Detect([]byte(text))
		g, _, err := readFrom(t.Context(), strings.NewReader(text), standard)
		if err != nil && strings.Contains(err.Error(), "compressed file") {
			return
		}
		whole, cut := outcome(t.Context(), strings.NewReader(text), standard), outcome(t.Context(), pipe(text), inChunksOf(1+int(chunk)))
		if whole != cut {
			t.Fatalf("whole:\n%s\nin chunks:\n%s", whole, cut)
		}
		if err != nil {
			if e := fault.From(err); e.File != "g" || e.Line < 1 || e.Column < 1 {
				t.Fatalf("no place in %v", err)
			}
			return
		}
		if again, warnings := rewritten(t, g); warnings == nil && summary(again) != summary(g) {
			t.Fatalf("%s was written as %s", summary(g), summary(again))
		}
	})
}
