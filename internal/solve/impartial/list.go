package impartial

import (
	"context"
	"math/big"
	"slices"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/heaps"
)

// List returns the positions with an outcome that play from p can reach, as they
// are typed, in rising order of their heaps.
func List(ctx context.Context, p heaps.Position, outcome game.Outcome, budget int) ([]string, error) {
	if len(p.Parts) == 1 {
		switch p.Parts[0].Rules.(type) {
		case heaps.Nim, heaps.Moore, heaps.Wythoff:
			return listByTheorem(ctx, p, outcome, budget)
		}
	}
	survey, err := NewSurvey(ctx, p, false, budget)
	if err != nil {
		return nil, err
	}
	return survey.List(outcome), nil
}

// List is the function of that name, for the survey's start.
func (s *Survey) List(outcome game.Outcome) []string {
	var found []heaps.Position
	for v, state := range s.Positions {
		if s.Outcomes[v] == outcome {
			found = append(found, s.play.Position(state))
		}
	}
	slices.SortStableFunc(found, func(p, q heaps.Position) int {
		return slices.CompareFunc(p.Parts, q.Parts, func(a, b heaps.Part) int { return slices.CompareFunc(a.Heaps, b.Heaps, (*big.Int).Cmp) })
	})
	names := make([]string, len(found))
	for i, p := range found {
		names[i] = p.String()
		if poker, ok := p.Parts[0].Rules.(heaps.Poker); ok && len(p.Parts) == 1 {
			names[i] = poker.String() + " " + names[i] // the spare coins tell positions apart
		}
	}
	return names
}

// listByTheorem is for games in which play reaches every smaller position. It looks
// at no move, of which there are many more than positions.
func listByTheorem(ctx context.Context, p heaps.Position, outcome game.Outcome, budget int) ([]string, error) {
	tops := p.Parts[0].Heaps
	sizes, positions := make([]*big.Int, len(tops)), 1.0
	for i, top := range tops {
		sizes[i], positions = new(big.Int), positions*(float64(heaps.Clamp(top))+1)
	}
	// Empty heaps add no position, but they lengthen each.
	const usualHeaps = 20
	if positions*max(1, float64(len(tops))/usualHeaps) > float64(budget) {
		return nil, fault.OverBudget("there are more positions to list", budget)
	}
	below := heaps.Position{Parts: []heaps.Part{{Rules: p.Parts[0].Rules, Heaps: sizes}}, Misere: p.Misere}
	names := []string{}
	for ctx.Err() == nil {
		form := closedFormOf(below)
		if form == nil {
			form = newMoore(1, sizes, p.Misere)
		}
		if winUnless(form.isLoss()) == outcome {
			names = append(names, below.String())
		}
		heap := len(sizes) - 1
		for ; heap >= 0 && sizes[heap].Cmp(tops[heap]) == 0; heap-- {
			sizes[heap].SetInt64(0)
		}
		if heap < 0 {
			return names, nil
		}
		sizes[heap].Add(sizes[heap], one)
	}
	return nil, ctx.Err()
}
