package zermelo

import (
	"context"
	"io"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/explain"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/games/chess"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/endings"
)

// chessEnding is all the positions of chess with the same men.
type chessEnding struct{ material chess.Material }

// ChessEndingSolution is the answer of [Game.Solve] for a whole chess ending.
type ChessEndingSolution struct {
	Meta
	Level Level `json:"level"`
	// Positions counts the legal positions in which the side named first is White, with
	// either side to move. Wins, Losses and Draws are for the player to move.
	Positions int `json:"positions"`
	Wins      int `json:"wins"`
	Losses    int `json:"losses"`
	Draws     int `json:"draws"`
	// Longest is the most plies from any win or loss.
	Longest int `json:"longest"`
	// MateIn is the longest forced mate by the side named first, in its own moves, or 0 if
	// it never wins. LongestMate is such a position, as a FEN.
	MateIn      int    `json:"mate_in"`
	LongestMate string `json:"longest_mate,omitempty"`
	// List is for [List], and Complete reports whether it is whole.
	List     []string `json:"list,omitzero"`
	Complete bool     `json:"complete"`

	writeDatabase databaseWriter
}

// WriteDatabase saves the ending, and those that it leads to, for [UseDatabase].
func (a *ChessEndingSolution) WriteDatabase(ctx context.Context, w io.Writer) error {
	return a.writeDatabase.to(ctx, w)
}

var _ interface {
	describer
	solver
	ruled
} = chessEnding{}

func (chessEnding) noun() string     { return "whole chess ending" }
func (chessEnding) name() string     { return positionKind }
func (g chessEnding) title() string  { return "The chess ending " + g.material.String() }
func (chessEnding) identity() string { return new(chess.Rules).Identity() }

func (g chessEnding) info(context.Context, options) (Answer, error) {
	players := new(chess.Rules).Players()
	return newPositionInfo(g, players[:], func() *report.Document { return explain.ChessEndingInfo(g.title()) }), nil
}

func (g chessEnding) solve(ctx context.Context, o options) (Answer, error) {
	if o.proof || o.method != "" {
		return nil, fault.New("--proof and --method are for one position, and this is a whole ending").WithHint(`a position is chess "FEN"`)
	}
	ending, method, err := g.solved(ctx, o)
	if err != nil {
		return nil, err
	}
	rules, tally := new(chess.Rules), ending.Tally()
	e := explain.ChessEnding{Title: g.title()}
	e.Tally, e.Strong, e.Chess = &tally, true, true
	moves, example := ending.MateIn()
	if moves > 0 {
		e.MateIn, e.Example, e.Picture = moves, rules.Name(example), rules.Draw(example)
	}
	if o.listed != nil {
		err = listPositions(ctx, ending, rules.Name, o, &e.Finding)
	}
	a := &ChessEndingSolution{
		Meta: Meta{Kind: positionKind, Method: method, document: e.Document}, Level: LevelStrong,
		Positions: tally.Positions(), Wins: tally.Wins, Losses: tally.Losses, Draws: tally.Draws, Longest: tally.Longest,
		MateIn: e.MateIn, LongestMate: e.Example, List: slices.Clone(e.List), Complete: len(e.List) == e.NumListed,
		writeDatabase: o.databaseWriter(g.identity(), ending.Save),
	}
	a.stoppedBy(ctx, err)
	return a, err
}

func (g chessEnding) solved(ctx context.Context, o options) (_ *endings.Ending, method string, err error) {
	solver, method := chessSolver(o), labelling
	if o.database != nil {
		r, err := o.database.verified(ctx)
		if err != nil {
			return nil, "", err
		}
		if solver, err = endings.Open(o.resources(), r); err != nil {
			return nil, "", err
		}
		method = lookingUp
	}
	ending, err := solver.Ending(ctx, g.material)
	return ending, method, err
}
