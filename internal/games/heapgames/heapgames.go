// Package heapgames reads the names and positions of the built-in heap games.
package heapgames

import (
	"cmp"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/heaps"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// Game is a built-in game, or a family of them.
type Game struct {
	Name string
	// Example is a position as it is typed, and About says what the game is.
	Example, About string

	// Just one of these is set. The second reads what follows the colon.
	rules heaps.Rules
	read  func(source.Text, source.Piece) (heaps.Rules, error)
}

// All lists the games.
var All = []Game{
	{Name: "nim", Example: "nim 3 4 5", About: "Nim", rules: heaps.Nim{}},
	{Name: "moore", Example: "moore:2 3 4 5", About: "Moore's Nim, taking from up to 2 heaps", read: readMoore},
	{Name: "poker-nim", Example: "poker-nim:4,7 3 4 5", About: "Poker Nim, with 4 and 7 spare coins", read: readPoker},
	{Name: "wythoff", Example: "wythoff 3 5", About: "Wythoff's game", rules: heaps.Wythoff{}},
	{Name: "subtract", Example: "subtract:1,3,4 21", About: "Taking 1, 3 or 4 coins", read: readSubtraction},
	{Name: "octal", Example: "octal:0.16 12 7", About: "Any octal game", read: readOctal},
	named("kayles", "Kayles", "0.77"),
	named("dawsons-chess", "Dawson's Chess", "0.137"),
	named("dawsons-kayles", "Dawson's Kayles", "0.07"),
}

func named(name, title, code string) Game {
	return Game{Name: name, Example: name + " 12", About: title + ", or octal:" + code, rules: heaps.Octal{Code: decode(code), Typed: name, Name: title}}
}

// Rules reads the word in text that named the game.
func (g Game) Rules(text source.Text, word source.Piece) (heaps.Rules, error) {
	name, rules, hasColon := strings.Cut(word.Text, ":")
	switch {
	case g.read == nil && hasColon:
		return nil, text.Errorf(word.At+len(name), "%s takes nothing after a colon", g.Name).WithHint("as in: %s", g.Example)
	case g.read == nil:
		return g.rules, nil
	case rules == "":
		return nil, text.Errorf(word.At+len(word.Text), "%s needs its rules after a colon", g.Name).WithHint("as in: %s", g.Example)
	}
	return g.read(text, word.From(len(name)+1))
}

// list splits rules at their commas. Unlike in a file, none may be left over: the
// rest of the list, after a space, would be taken for heaps.
func list(text source.Text, rules source.Piece) (items []source.Piece, err error) {
	at := rules.At
	for item := range strings.SplitSeq(rules.Text, ",") {
		if item == "" {
			return nil, text.Errorf(at, "a number is missing here").WithHint("put no space among the rules, since the heaps come after one")
		}
		items, at = append(items, source.Piece{Text: item, At: at}), at+len(item)+1
	}
	return items, nil
}

// count reads a number from 1 to most.
func count(text source.Text, word source.Piece, what string, most int) (int, error) {
	n, err := natural(text, word, what)
	switch {
	case err != nil:
		return 0, err
	case n.Sign() == 0:
		return 0, text.Errorf(word.At, "%s must be at least 1", what)
	case heaps.Clamp(n) > most:
		return 0, text.Locate(word.At, fault.Limit("%s may be at most %s", what, words.Number(most)))
	}
	return heaps.Clamp(n), nil
}

func readMoore(text source.Text, rules source.Piece) (heaps.Rules, error) {
	width, err := count(text, rules, "the number of heaps in a move", MaxHeaps)
	return heaps.Moore{Width: width}, err
}

func readPoker(text source.Text, rules source.Piece) (heaps.Rules, error) {
	items, err := list(text, rules)
	if err != nil {
		return nil, err
	}
	if len(items) != 2 {
		return nil, text.Errorf(rules.At, "poker-nim takes two numbers of spare coins, the mover's and the opponent's").
			WithHint("as in: poker-nim:4,7 3 4 5")
	}
	mover, errMover := natural(text, items[0], "a number of spare coins")
	opponent, errOpponent := natural(text, items[1], "a number of spare coins")
	return heaps.Poker{Mover: mover, Opponent: opponent}, cmp.Or(errMover, errOpponent)
}
