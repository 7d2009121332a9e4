package treetest

import (
	"fmt"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/tree"
)

// Describe writes all that matters to the play of t on one line, such as
//
//	A{l:[1 0] r:B#1{x:[0 0]} s:chance{h 1/2:[2 2] t 1/2:[0 1]}}
//
// where #1 is the first information set of several nodes. A ranked leaf is its
// outcome's name.
func Describe(t *tree.Tree) string {
	var b strings.Builder
	shared := map[tree.Set]int{}
	var write func(tree.Node)
	write = func(v tree.Node) {
		s := t.SetOf(v)
		if s == tree.NoSet {
			b.WriteString(leaf(t, v))
			return
		}
		b.WriteString(t.PlayerName(t.Mover(s)))
		if t.Mover(s) != tree.Chance && t.SetSize(s) > 1 {
			if shared[s] == 0 {
				shared[s] = len(shared) + 1
			}
			fmt.Fprint(&b, "#", shared[s])
		}
		separator := "{"
		for move, child := range t.Children(v) {
			b.WriteString(separator + t.MoveName(s, move))
			if t.Mover(s) == tree.Chance {
				b.WriteString(" " + t.Probability(s, move).String())
			}
			b.WriteString(":")
			write(child)
			separator = " "
		}
		b.WriteString("}")
	}
	write(tree.Root)
	return b.String()
}

func leaf(t *tree.Tree, v tree.Node) string {
	if t.Ranked() {
		return t.OutcomeName(t.OutcomeAt(v))
	}
	return fmt.Sprint(t.Payoffs(v))
}

// Written writes a result as [Game.Result] does.
func Written(r strategy.Result) string {
	if r.Name != "" {
		return r.Name
	}
	return fmt.Sprint(r.Payoffs)
}

// Plain converts a profile.
func Plain(p *strategy.Profile) Profile {
	plain := make(Profile, p.Tree.NumSets())
	for s := range plain {
		for _, probability := range p.Probabilities(tree.Set(s)) {
			plain[s] = append(plain[s], probability.Big())
		}
	}
	return plain
}

// Awkward returns a namer for [Game.Named] whose names need care in a file.
func Awkward(seed uint64) func(kind string, i int) string {
	names := []string{
		"a: b", `say "hi"`, "x, y", "#1", "[t]", "(p)", "a > b = c", "chance", "Nature", "win", "1", "0", "1/2", "up 50%", "0,5 x",
		"Zoë", "小明：好，", "Ann’s", "“q”", `back\slash`, `6" nail`, "{ }", "x prefers", "title", "a t ", "−1", "e\u0301", "a\u00a0b", "x;y", "a+b",
	}
	return func(kind string, i int) string {
		return strings.TrimSpace(names[(int(seed%1000)+7*i+int(kind[0]))%len(names)])
	}
}
