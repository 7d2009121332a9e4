package main

import (
	"bufio"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Leduc poker has two suits of three ranks. Each player antes 1 and gets a card.
// A round of betting, with at most two raises of 2, comes before a public card,
// and one with raises of 4 after it. A pair wins, and otherwise the higher card.
var (
	leducTree    = input{file: "leduc.efg", write: func(w *bufio.Writer) { fmt.Fprint(w, &dealLeduc().efg) }}
	leducProgram = input{file: "leduc.lp", write: func(w *bufio.Writer) { dealLeduc().writeProgram(w) }}
)

const deck = 6

// leduc is the game as a file, and in sequence form.
type leduc struct {
	efg       strings.Builder
	numbers   [2]map[string]int // of each player's sets, from 1, by what the player knows
	sets      [2][]leducSet
	sequences [2]int         // beside the empty one
	payoffs   map[[2]int]int // by both sequences, in 120ths
	chances   int
	leaves    int
}

type leducSet struct{ parent, first, moves int }

// hand is a position.
type hand struct {
	cards         []int
	bets          string
	paid, last    [2]int // last is each player's sequence
	mover, raises int
	opened        bool // whether somebody has moved in this round
}

func dealLeduc() *leduc {
	g := &leduc{numbers: [2]map[string]int{{}, {}}, payoffs: map[[2]int]int{}}
	fmt.Fprintln(&g.efg, `EFG 2 R "Leduc poker" { "A" "B" } ""`)
	g.deal(hand{paid: [2]int{1, 1}})
	return g
}

func (g *leduc) deal(h hand) {
	left := slices.DeleteFunc([]int{0, 1, 2, 3, 4, 5}, func(card int) bool { return slices.Contains(h.cards, card) })
	g.chances++
	fmt.Fprintf(&g.efg, `c "" %d "" {`, g.chances)
	for _, card := range left {
		fmt.Fprintf(&g.efg, ` "%c%d" 1/%d`, "JQK"[card/2], card%2, len(left))
	}
	fmt.Fprintln(&g.efg, " } 0")
	for _, card := range left {
		next := hand{cards: append(slices.Clip(h.cards), card), bets: h.bets + "/", paid: h.paid, last: h.last}
		if len(next.cards) == 1 {
			g.deal(next)
		} else {
			g.bet(next)
		}
	}
}

func (g *leduc) bet(h hand) {
	p, moves := h.mover, []string{"fold", "call", "raise"}
	switch h.raises {
	case 0:
		moves = moves[1:]
	case 2:
		moves = moves[:2]
	}
	known := fmt.Sprint(h.cards[p], h.cards[2:], h.bets)
	if g.numbers[p][known] == 0 {
		g.sets[p] = append(g.sets[p], leducSet{h.last[p], g.sequences[p] + 1, len(moves)})
		g.numbers[p][known], g.sequences[p] = len(g.sets[p]), g.sequences[p]+len(moves)
	}
	fmt.Fprintf(&g.efg, "p \"\" %d %d \"\" { \"%s\" } 0\n", p+1, g.numbers[p][known], strings.Join(moves, `" "`))
	for i, move := range moves {
		next := h
		next.bets, next.last[p], next.mover, next.opened = h.bets+move[:1], g.sets[p][g.numbers[p][known]-1].first+i, 1-p, true
		next.paid[p] = h.paid[1-p]
		switch {
		case move == "fold":
			g.end(next, (2*p-1)*h.paid[p])
		case move == "raise":
			next.paid[p], next.raises = next.paid[p]+2*(len(h.cards)-1), h.raises+1
			g.bet(next)
		case !h.opened:
			g.bet(next)
		case len(h.cards) == 2:
			g.deal(next)
		default:
			g.end(next, next.paid[p]*max(-1, min(1, strength(h.cards[0], h.cards[2])-strength(h.cards[1], h.cards[2]))))
		}
	}
}

func strength(own, public int) int {
	if own/2 == public/2 {
		return deck
	}
	return own / 2
}

func (g *leduc) end(h hand, payoff int) {
	g.leaves++
	fmt.Fprintf(&g.efg, "t \"\" %d \"\" { %d, %d }\n", g.leaves, payoff, -payoff)
	if len(h.cards) == 2 {
		payoff *= deck - 2
	}
	g.payoffs[h.last] += payoff
}

// writeProgram writes the first player's linear program in CPLEX's format: x is
// the plan, and v what the second player can hold it to at each set.
func (g *leduc) writeProgram(w *bufio.Writer) {
	fmt.Fprintln(w, "Maximize\n value: v0\nSubject To\n x0 = 1")
	for _, set := range g.sets[0] {
		fmt.Fprintf(w, " - x%d", set.parent)
		for move := range set.moves {
			fmt.Fprintf(w, " + x%d", set.first+move)
		}
		fmt.Fprintln(w, " = 0")
	}
	rows := make([]string, g.sequences[1]+1)
	rows[0] = " + v0"
	for i, set := range g.sets[1] {
		rows[set.parent] += fmt.Sprintf(" - v%d", i+1)
		for move := range set.moves {
			rows[set.first+move] += fmt.Sprintf(" + v%d", i+1)
		}
	}
	for _, pair := range slices.SortedFunc(maps.Keys(g.payoffs), func(a, b [2]int) int { return slices.Compare(a[:], b[:]) }) {
		if payoff := g.payoffs[pair]; payoff != 0 {
			rows[pair[1]] += fmt.Sprintf(" %+d/120 x%d", -payoff, pair[0])
		}
	}
	fmt.Fprintln(w, strings.Join(rows, " <= 0\n"), "<= 0\nBounds")
	for i := range len(g.sets[1]) + 1 {
		fmt.Fprintf(w, " v%d free\n", i)
	}
	fmt.Fprintln(w, "End")
}
