// Package hex solves Hex by proof-number search, with much knowledge at each node.
// The methods are those published by Hayward, Henderson, Arneson, Pawlewicz and van Rijswijck
// for their solver Benzene. All rest on two facts: there is no draw, and an extra stone never hurts.
//
//   - A dead cell, whose colour can never matter, is filled in. So is a pair of cells that a
//     player has captured, by being able to answer a stone on one with a stone that kills it.
//   - H-search builds virtual connections from smaller ones. One between the edges ends the search.
//   - A threat is a set of cells in which the opponent would win by moving next. The mover
//     must play where all threats meet.
//   - Each solved node has a proof set, which holds all the cells that the winner needs.
//     That of a move that fails is one more threat.
//   - Moves are tried in the order of the current through them, if connections are wires.
//
// These keep the outcome, but not the length of the game.
package hex

import (
	"context"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/games/hex"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/solve/dfpn"
)

// Fits reports whether the board is at most 11x11, as [New] needs.
func Fits(r *hex.Rules) bool { return r.Side() <= maxSide }

// New returns an oracle for a board that [Fits]. Its answer to [oracle.Question.Distance] is [dfpn.ErrDistance].
func New(r *hex.Rules, res oracle.Resources) oracle.Oracle[hex.Position] {
	s := &solver{rules: r, grid: newGrid(r.Side())}
	// The networks may take half of the memory, so a small budget means fewer threads.
	threads := min(int64(res.Threads), (res.Memory/2-thorough.bytes(s.area))/s.threadBytes())
	if threads > 0 {
		res = oracle.Resources{Threads: int(threads), Memory: res.Memory - thorough.bytes(s.area) - threads*s.threadBytes()}
		s.engine = dfpn.NewEngine(res, func() dfpn.Expander[node, note] { return &expander{grid: s.grid} })
	}
	return s
}

type solver struct {
	rules *hex.Rules
	*grid
	// engine is nil if there is too little memory.
	engine  *dfpn.Engine[node, note]
	network network
}

func (s *solver) threadBytes() int64 { return quick.bytes(s.area) + thorough.bytes(s.area) }

func (s *solver) Solve(ctx context.Context, p hex.Position, q oracle.Question) (oracle.Verdict[hex.Position], error) {
	if q.Distance {
		return oracle.Verdict[hex.Position]{}, dfpn.ErrDistance
	}
	verdict := oracle.Verdict[hex.Position]{Value: oracle.ValueOf(game.Loss, 0)}
	if _, ended := s.rules.Result(p); ended {
		return verdict, nil
	}
	if s.engine == nil {
		return oracle.Verdict[hex.Position]{}, oracle.OutOfMemory(s.rules.Title())
	}
	move, won, err := s.winningMove(ctx, s.boardWith(s.stonesOf(p)), s.rules.Mover(p))
	if err != nil {
		return oracle.Verdict[hex.Position]{}, err
	}
	if won {
		verdict.Value = oracle.ValueOf(game.Win, 0)
	}
	if won && q.Move {
		verdict.Best, verdict.HasBest = s.rules.Play(p, move), true
	}
	return verdict, nil
}

func (g *grid) stonesOf(p hex.Position) (stones [2]set) {
	for cell := range g.area {
		for player := range stones {
			if p.Has(player, cell) {
				stones[player] = stones[player].with(cell)
			}
		}
	}
	return stones
}

func (s *solver) winningMove(ctx context.Context, b board, mover int) (move int, won bool, err error) {
	// A game that is won has yet to be finished, and filling in would hide the cells for that.
	s.network.search(&b, mover, true, thorough)
	if carrier, ok := s.network.win(); ok {
		if s.network.key == offBoard {
			return carrier.first(), true, nil
		}
		return s.network.key, true, nil
	}
	captured := b.fill(b.empty)
	root, turned := b.canonical(mover)
	result, err := s.engine.Solve(ctx, root)
	if err != nil || !result.Won {
		return 0, false, err
	}
	move, carrier := int(result.Note.best), result.Note.carrier
	if turned {
		carrier = b.turned(carrier)
	}
	switch {
	case move == offBoard:
		// Any move wins, and these bring the end nearer. There is one, as play has not ended.
		return carrier.or(captured[mover]).first(), true, nil
	case turned:
		return s.area - 1 - move, true, nil
	}
	return move, true, nil
}
