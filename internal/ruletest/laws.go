package ruletest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/oracle"
)

// Walk plays at random from p, until the end or for so many plies. It returns the positions met, from p on.
func Walk[P comparable](r *rand.Rand, rules game.Rules[P], p P, plies int) []P {
	met := []P{p}
	for range plies {
		moves, _, ended := oracle.Ended(rules, nil, p)
		if ended {
			break
		}
		p = moves[r.IntN(len(moves))]
		met = append(met, p)
	}
	return met
}

// CheckLaws holds rules to what their optional interfaces promise at p.
func CheckLaws[P comparable](tb testing.TB, rules game.Rules[P], p P) {
	tb.Helper()
	moves, _, _ := oracle.Ended(rules, nil, p)
	if e, ok := rules.(game.Encoder[P]); ok {
		if key := e.AppendKey([]byte{0}, p)[1:]; len(key) != e.KeySize() || e.FromKey(key) != p {
			tb.Fatalf("the key %x does not stand for %v in %d bytes", key, p, e.KeySize())
		}
	}
	if l, ok := rules.(game.Layered[P]); ok && slices.ContainsFunc(moves, func(next P) bool { return l.Layer(next) <= l.Layer(p) }) {
		tb.Fatalf("a move from %v does not raise the layer", p)
	}
	if s, ok := rules.(game.Symmetric[P]); ok {
		checkTwins(tb, rules, s, p)
	}
}

func checkTwins[P comparable](tb testing.TB, rules game.Rules[P], s game.Symmetric[P], p P) {
	tb.Helper()
	twins := s.AppendTwins(nil, p)
	if !slices.Contains(twins, p) || !slices.Contains(twins, s.Canonical(p)) {
		tb.Fatalf("the twins of %v are %v, which lack it or its canonical form", p, twins)
	}
	moves, value, ended := oracle.Ended(rules, nil, p)
	reached := map[P]bool{}
	for _, next := range moves {
		reached[s.Canonical(next)] = true
	}
	for i, twin := range twins {
		twinMoves, twinValue, twinEnded := oracle.Ended(rules, nil, twin)
		switch {
		case s.Canonical(twin) != s.Canonical(p) || slices.Index(twins, twin) != i:
			tb.Fatalf("%v is listed twice as a twin of %v, or has another canonical form", twin, p)
		case twinEnded != ended || twinValue != value || len(twinMoves) != len(moves),
			slices.ContainsFunc(twinMoves, func(next P) bool { return !reached[s.Canonical(next)] }):
			tb.Fatalf("%v does not play as its twin %v does", twin, p)
		}
	}
}
