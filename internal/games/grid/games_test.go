package grid_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/games/chess"
	"github.com/zermelo-solver/zermelo/internal/games/chomp"
	"github.com/zermelo-solver/zermelo/internal/games/connect4"
	"github.com/zermelo-solver/zermelo/internal/games/hex"
	"github.com/zermelo-solver/zermelo/internal/games/mnk"
	"github.com/zermelo-solver/zermelo/internal/ruletest"
)

type rules[P comparable] interface {
	game.Rules[P]
	game.Namer[P]
	Parse(input []string) (P, error)
}

func readWith[P comparable, R rules[P]](newRules func(string) (R, error), variant, text string) (name string, _ error) {
	r, err := newRules(variant)
	if err != nil {
		return "", err
	}
	p, err := r.Parse([]string{text})
	if err != nil {
		return "", err
	}
	return r.Name(p), nil
}

// read returns the name of a position in a game such as "hex:3".
func read(name, text string) (string, error) {
	switch name, variant, _ := strings.Cut(name, ":"); name {
	case "chess":
		return readWith(chess.New, variant, text)
	case "connect4":
		return readWith(connect4.New, variant, text)
	case "hex":
		return readWith(hex.New, variant, text)
	case "mnk":
		return readWith(mnk.New, variant, text)
	}
	p, err := chomp.Parse([]string{text})
	return p.String(), err
}

func TestAllForgiveTheSameDiagrams(t *testing.T) {
	for _, name := range []string{"connect4:３×３", "hex:3 X 3", "mnk:3*3，３"} {
		for _, text := range []string{
			".../.../xo.", "... ... XO.", "......xo.", ". . . / . . . / x o .", ". . .\n. . .\nX O .", "|...|...|xo.|", "...,\u00a0.../ｘＯ．\u200b",
		} {
			if got, err := read(name, text); got != ".../.../xo." {
				t.Errorf("%s reads %q as %q, %v", name, text, got, err)
			}
		}
	}
}

func TestAllForgiveTheSameMoves(t *testing.T) {
	for _, c := range []struct{ name, odd, plain string }{
		{"connect4", "４４\u3000５、3", "4453"},
		{"connect4:10x4", "１０，1", "10 1"},
		{"hex:15", "Ｏ１５b2,\u00a0c3", "o15 b2 c3"},
		{"mnk:15,15,5", "Ｏ１５b2,\u00a0c3", "o15 b2 c3"},
		{"chomp", "２×３，1", "3 3 1"},
		{"chess", "ｅ４，d7–d5\u3000e×d5", "e4 d5 exd5"},
	} {
		want, _ := read(c.name, c.plain)
		if got, err := read(c.name, c.odd); got != want || err != nil {
			t.Errorf("%s reads %q as %q, %v", c.name, c.odd, got, err)
		}
	}
}

func TestFaultsArePlacedInWhatWasTyped(t *testing.T) {
	// The fault is at the ^.
	for _, c := range [][2]string{
		{"connect4", "４４^８"},
		{"hex:3", "ａ１^ａ１"},
		{"mnk:2,2,2", "ｘ．／．^\xff"},
		{"chomp", "２×３　^４"},
		{"chess", "１．^ｅ５"},
		{"hex:2", "^. . . / ."},
		{"hex:1", "..^."},
	} {
		_, err := read(c[0], strings.Replace(c[1], "^", "", 1))
		if item, ok := errors.AsType[*fault.ItemError](err); !ok || item.Part != strings.Index(c[1], "^") {
			t.Errorf("%q: %#v, %v", c, item, err)
		}
	}
}

func TestOnlyASizeTooLargeIsALimit(t *testing.T) {
	for name, limit := range map[string]bool{
		"connect4:11x11": true, "connect4:1x128": true, "hex:20": true, "hex:99999999999999999999": true, "mnk:3,20,3": true,
		"connect4:7x6x": false, "hex:0": false, "hex:+3": false, "hex:3x4": false, "mnk:3,3": false,
	} {
		if _, err := read(name, ""); err == nil || fault.From(err).Limit != limit {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestADiagramIsReadJustIfPlayReachesIt(t *testing.T) {
	checkEveryDiagram(t, hex.New, "3", 9)
	checkEveryDiagram(t, mnk.New, "4,2,2", 8)
	checkEveryDiagram(t, connect4.New, "4x2", 8)
}

func checkEveryDiagram[P comparable, R rules[P]](t *testing.T, newRules func(string) (R, error), variant string, cells int) {
	t.Helper()
	r, _ := newRules(variant)
	truth, accepted := ruletest.Minimax(r, r.Start()), 0
	diagrams := []string{""}
	for range cells {
		var longer []string
		for _, d := range diagrams {
			longer = append(longer, d+"x", d+"o", d+".")
		}
		diagrams = longer
	}
	for _, d := range diagrams {
		p, err := r.Parse([]string{d})
		if err != nil {
			continue
		}
		accepted++
		if _, ok := truth.Values[p]; !ok {
			t.Fatalf("%s: no play reaches %s", variant, d)
		}
	}
	if accepted != len(truth.Positions) {
		t.Errorf("%s: %d diagrams are read, of %d positions", variant, accepted, len(truth.Positions))
	}
}

func FuzzParse(f *testing.F) {
	f.Add("7x6", "4453")
	f.Add("12×3", "10,１２ 1")
	f.Add("4x2", ".o../.xxo")
	f.Add("3", "a1 b2,c3")
	f.Add("2x2", "xo/x.")
	f.Add("3,3,3", "b2a1")
	f.Add("4,2,3", "x . . . | . o . .")
	f.Fuzz(func(t *testing.T, variant, text string) {
		checkReadsBack(t, connect4.New, variant, text)
		checkReadsBack(t, hex.New, variant, text)
		checkReadsBack(t, mnk.New, variant, text)
	})
}

func checkReadsBack[P comparable, R rules[P]](t *testing.T, newRules func(string) (R, error), variant, text string) {
	t.Helper()
	r, err := newRules(variant)
	if err != nil {
		return
	}
	p, err := r.Parse(strings.Split(text, " "))
	if err != nil {
		return
	}
	ruletest.CheckLaws(t, r, p)
	if again, err := r.Parse([]string{r.Name(p)}); again != p || err != nil {
		t.Fatalf("%s is read back as %s, %v", r.Name(p), r.Name(again), err)
	}
}
