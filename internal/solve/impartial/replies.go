package impartial

import (
	"context"

	"github.com/zermelo-solver/zermelo/internal/heaps"
)

// Exchange is a move from a lost position, and a winning reply to it. There is no
// reply if the move ends a misère game.
type Exchange struct {
	Move  heaps.Move
	Reply *heaps.Move
}

// Replies answers the first moves from a lost position, up to most of them. It gives
// none if a heap is too large to go through its moves.
func (s *Solver) Replies(ctx context.Context, p heaps.Position, most int) (exchanges []Exchange, complete bool, err error) {
	for i, part := range p.Parts {
		moves, tooLarge := part.Moves()
		if tooLarge != nil {
			return nil, false, nil // the theorem stands without examples
		}
		for changes := range moves {
			if len(exchanges) == most {
				return exchanges, false, nil
			}
			exchange := Exchange{Move: heaps.Move{Part: i, Changes: changes}}
			if exchange.Reply, err = s.reply(ctx, p, exchange.Move); err != nil {
				return nil, false, err
			}
			exchanges = append(exchanges, exchange)
		}
	}
	return exchanges, true, nil
}

func (s *Solver) reply(ctx context.Context, p heaps.Position, move heaps.Move) (*heaps.Move, error) {
	if undo, ok := Undo(p, move); ok {
		return &undo, nil
	}
	solution, err := s.Solve(ctx, p.After(move), 1)
	if err != nil || len(solution.Moves) == 0 {
		return nil, err
	}
	return &solution.Moves[0], nil
}

// Undo returns the reply that takes back the coins that a move adds in Poker Nim.
func Undo(p heaps.Position, move heaps.Move) (reply heaps.Move, ok bool) {
	part, change := p.Parts[move.Part], move.Changes[0]
	_, isPoker := part.Rules.(heaps.Poker)
	before := part.Heaps[change.Heap]
	return heaps.Move{Part: move.Part, Changes: []heaps.Change{{Heap: change.Heap, Left: before}}}, isPoker && change.Left.Cmp(before) > 0
}
