package zermelo

import (
	"context"
	"iter"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/explain"
	"github.com/zermelo-solver/zermelo/internal/games/domineering"
	"github.com/zermelo-solver/zermelo/internal/games/hackenbush"
	"github.com/zermelo-solver/zermelo/internal/games/toads"
	"github.com/zermelo-solver/zermelo/internal/solve/calculator"
	dominoes "github.com/zermelo-solver/zermelo/internal/solve/domineering"
	"github.com/zermelo-solver/zermelo/internal/solve/impartial"
	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
)

// boardGame is a built-in game between Left and Right.
type boardGame struct {
	name, example, about string
	parse                func(name string, words []string) (anyBoardPart, error)
}

var boardGames = []boardGame{
	{"domineering", "3x4", "Domineering, where Left plays upright", boardParser(parseDomineering, domineering.Rules{}, dominoes.NewValuer)},
	{"hackenbush", "BRB GB", "Hackenbush, on stalks or any picture", boardParser(hackenbush.Parse, hackenbush.Rules{}, partisan.NewValuer)},
	{"toads", "TT..FF", "Toads and Frogs", boardParser(toads.Parse, toads.Rules{}, partisan.NewValuer)},
}

// board is a position of a boardGame.
type board[P any] interface {
	comparable
	Title() string
	String() string
	Draw() []string
	Moves(left bool) iter.Seq2[string, P]
}

func boardParser[P board[P]](
	parse func([]string) (P, error), rules partisan.Rules[P], newValuer func(*partisan.Store, partisan.Rules[P]) *partisan.Valuer[P],
) func(string, []string) (anyBoardPart, error) {
	return func(name string, words []string) (anyBoardPart, error) {
		p, err := parse(words)
		return boardPart[P]{name, p, func(s *partisan.Store) *partisan.Valuer[P] { return newValuer(s, rules) }}, err
	}
}

// parseDomineering also takes a size as two words, as domineering(3, 4) gives it.
func parseDomineering(words []string) (domineering.Position, error) {
	if len(words) == 2 && strings.Trim(words[0]+words[1], "0123456789") == "" {
		words = []string{words[0] + "x" + words[1]}
	}
	return domineering.Parse(words)
}

// leftRightFunctions returns the games as functions of a calculator.
func leftRightFunctions() []calculator.Game {
	inCGSuite := map[string]string{"toads": "ToadsAndFrogs"}
	return each(boardGames, func(g boardGame) calculator.Game {
		return calculator.Game{Name: g.name, Alias: inCGSuite[g.name], Value: func(s *partisan.Store, words []string) (partisan.Value, error) {
			part, err := g.parse(g.name, words)
			if err != nil {
				return partisan.Value{}, err
			}
			return part.value(s), nil
		}}
	})
}

// anyBoardPart is a boardPart of any game.
type anyBoardPart interface {
	leftRightPart
	value(*partisan.Store) partisan.Value
}

// boardPart is a position of a boardGame, alone or in a sum.
type boardPart[P board[P]] struct {
	name      string
	p         P
	newValuer func(*partisan.Store) *partisan.Valuer[P]
}

func (b boardPart[P]) game() string      { return b.name }
func (b boardPart[P]) position() string  { return b.p.String() }
func (b boardPart[P]) title() string     { return b.p.Title() }
func (b boardPart[P]) drawing() []string { return b.p.Draw() }

func (b boardPart[P]) value(s *partisan.Store) partisan.Value { return b.newValuer(s).Value(b.p) }

func (b boardPart[P]) evaluate(_ context.Context, s *partisan.Store, _ *impartial.Solver) (valuedPart, error) {
	valuer := b.newValuer(s)
	valued := valuedPart{value: valuer.Value(b.p), options: func(side partisan.Side) iter.Seq2[option, error] {
		return func(yield func(option, error) bool) {
			for name, to := range b.p.Moves(side == partisan.Left) {
				reached := option{
					move:  func() explain.Move { return explain.Move{Name: name, To: to.String()} },
					value: func() partisan.Value { return valuer.Value(to) },
					wins:  func(mover partisan.Side, others partisan.Value) bool { return valuer.Wins(mover, to, others) },
				}
				if !yield(reached, s.Err()) {
					return
				}
			}
		}
	}}
	return valued, s.Err()
}
