package zermelo

import (
	"context"

	"github.com/zermelo-solver/zermelo/internal/explain"
	"github.com/zermelo-solver/zermelo/internal/games/chess"
	"github.com/zermelo-solver/zermelo/internal/source"
)

const chessCaveat = "There is no fifty-move rule, and endless play is a draw."

func readChess(ctx context.Context, c *commandLine, name source.Piece, position []source.Piece) (kind, error) {
	return boardReader(chess.New, chessExpertise)(ctx, c, name, position)
}

func chessExpertise(rules *chess.Rules) expertise[chess.Position] {
	return expertise[chess.Position]{theory: atStart(rules, explain.ChessStart()), caveat: chessCaveat}
}
