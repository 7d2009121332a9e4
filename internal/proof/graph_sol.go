package proof

import (
	"context"
	"strconv"
	"strings"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
)

const solKeyword = "paritysol"

func noChanceInSol() *fault.Error {
	return fault.New("a PGSolver solution names winners, and a game with chance has probabilities instead").
		WithHint("zermelo solve GAME --proof FILE writes a proof of those")
}

// readSol reads PGSolver's solution format: a header, then "id winner [move];" for each vertex.
func (t *transcript) readSol(ctx context.Context, text source.Text) (Verdict, error) {
	s := solScanner{Text: text}
	if s.take(solKeyword) {
		s.digits() // the count to some writers and the highest id to others, so it proves nothing
		if !s.take(";") {
			return Verdict{}, s.Errorf(s.at, "the header should be %s, a number and a semicolon", solKeyword)
		}
	} else if s.more() && leadingDigits(s.Body[s.at:]) == "" {
		return Verdict{}, s.Errorf(s.at, `this is not a proof: it should start {"zermelo_proof": or %s`, solKeyword).
			WithHint("zermelo solve GAME --proof FILE writes one")
	}
	if t.g.HasChance() && s.more() {
		return Verdict{}, s.Locate(0, noChanceInSol())
	}
	for s.more() && ctx.Err() == nil {
		start := s.at
		id, winner, move := s.digits(), s.digits(), s.digits()
		if winner != "0" && winner != "1" || !s.take(";") {
			return Verdict{}, s.Errorf(start, "a line should be a vertex, its winner (0 or 1), perhaps a move, and a semicolon").
				WithHint("as in: 7 1 12;")
		}
		v := t.byID(id)
		if v == graph.None {
			return failure(0, "the game has no vertex %s", words.Clip(id)), nil
		}
		if verdict := t.see(v); verdict.Reason != "" {
			return verdict, nil
		}
		t.s.Winners[v] = graph.Player(winner[0] - '0')
		if move != "" {
			t.setMove(v, t.byID(move))
		}
	}
	return Verdict{}, ctx.Err()
}

func (t *transcript) byID(digits string) graph.Vertex {
	id, err := strconv.Atoi(digits)
	if err != nil {
		return graph.None
	}
	return t.g.ByID(id)
}

// solScanner takes the tokens of a solution, between which white space is free.
type solScanner struct {
	source.Text
	at int
}

// more skips white space, and reports whether anything is left.
func (s *solScanner) more() bool {
	for s.at < len(s.Body) && s.Body[s.at] <= ' ' {
		s.at++
	}
	return s.at < len(s.Body)
}

func (s *solScanner) take(token string) bool {
	found := s.more() && strings.HasPrefix(s.Body[s.at:], token)
	if found {
		s.at += len(token)
	}
	return found
}

// digits takes a number, if one is next.
func (s *solScanner) digits() string {
	s.more()
	digits := leadingDigits(s.Body[s.at:])
	s.at += len(digits)
	return digits
}
