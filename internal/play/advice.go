package play

import (
	"context"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/explain"
	"github.com/zermelo-solver/zermelo/rat"
)

// advice is the moves to draw from, and their probabilities.
type advice struct {
	moves   []move
	odds    []rat.Rat
	guessed bool
	// worth is that of a contested position.
	worth explain.Worth
}

func only(m move, worth explain.Worth) advice {
	return advice{moves: []move{m}, odds: certain(1, 0), worth: worth}
}

func (m *Match) advise(ctx context.Context) (advice, error) {
	if err := ctx.Err(); err != nil {
		return advice{}, err
	}
	p := m.now().Position
	if c, ok := p.(contested); ok {
		return m.thinker().advise(ctx, c)
	}
	odds, err := p.(solved).odds(ctx)
	return advice{moves: slices.Collect(p.moves()), odds: odds, guessed: m.game.Approximate}, err
}

// Hint returns what perfect play does in a person's place: a move, or the moves of a mixture.
func (m *Match) Hint(ctx context.Context) (*explain.Choices, error) {
	if err := m.needPerson(); err != nil {
		return nil, err
	}
	a, err := m.advise(ctx)
	if err != nil {
		return nil, err
	}
	worths := []explain.Worth{a.worth}
	if s, ok := m.now().Position.(solved); ok {
		if worths, err = s.values(ctx); err != nil {
			return nil, err
		}
	}
	hint := &explain.Choices{Player: m.game.Players[m.now().mover()], Complete: true, Guessed: a.guessed}
	for i, odds := range a.odds {
		if !odds.IsZero() {
			worths[i].Odds = &odds
			hint.Moves, hint.Worths = append(hint.Moves, a.moves[i].name()), append(hint.Worths, worths[i])
		}
	}
	return hint, nil
}

// Moves lists a person's first moves.
func (m *Match) Moves() (*explain.Choices, error) {
	if err := m.needPerson(); err != nil {
		return nil, err
	}
	moves, all := firstMoves(m.now(), m.Limit)
	names := namesOf(moves)
	return &explain.Choices{Player: m.game.Players[m.now().mover()], Moves: names, Complete: all, Numbered: m.numbers(names)}, nil
}

// Values is like Moves, and adds what each is worth to the person.
func (m *Match) Values(ctx context.Context) (*explain.Choices, error) {
	list, err := m.Moves()
	if err != nil {
		return nil, err
	}
	switch p := m.now().Position.(type) {
	case contested:
		moves, _ := firstMoves(p, m.Limit)
		list.Worths, err = m.thinker().values(ctx, p, moves)
	case solved:
		list.Worths, err = valuesWithOdds(ctx, p)
	}
	if err != nil {
		return nil, err
	}
	list.Worths = list.Worths[:len(list.Moves)]
	return list, nil
}

func valuesWithOdds(ctx context.Context, p solved) ([]explain.Worth, error) {
	worths, err := p.values(ctx)
	if err != nil {
		return nil, err
	}
	odds, err := p.odds(ctx)
	for i := range odds {
		worths[i].Odds = &odds[i]
	}
	return worths, err
}
