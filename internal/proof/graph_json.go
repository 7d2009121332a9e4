package proof

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/winning"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
)

// graphClaim has a 0 or 1 for each vertex of a game on a graph, or with chance a value.
type graphClaim struct {
	Winners string    `json:"winners,omitempty"`
	Values  []rat.Rat `json:"values,omitempty"`
}

// vertexLine is a line of the proof for a game on a graph.
type vertexLine struct {
	Vertex string   `json:"vertex"`
	Winner int32    `json:"winner"`
	Value  *rat.Rat `json:"value"`
	Move   string   `json:"move"`
	Rank   int32    `json:"rank"`
}

var blankVertexLine = vertexLine{Winner: nothing, Rank: winning.NoRank}

func (t *transcript) readJSON(ctx context.Context, text source.Text) (Verdict, error) {
	claim, claimAt, err := readClaim[graphClaim](text)
	if err != nil {
		return Verdict{}, err
	}
	if len(claim.Winners) != len(t.s.Winners) || len(claim.Values) != len(t.s.Values) {
		return failure(0, "the claim should give %s for each of the game's %s, and nothing else",
			words.If(t.g.HasChance(), "a value", "a winner"), words.Count(t.g.NumVertices(), "vertex")), nil
	}
	for _, piece := range lines(text) {
		if piece.At == claimAt {
			continue
		}
		line, plain := scanVertexLine(piece.Text)
		if !plain {
			line, err = decodeVertexLine(text, piece)
		}
		if err != nil {
			return Verdict{}, err
		}
		if verdict := t.record(line, claim); verdict.Reason != "" || ctx.Err() != nil {
			return verdict, ctx.Err()
		}
	}
	return Verdict{}, nil
}

func (t *transcript) record(line vertexLine, claim graphClaim) Verdict {
	v, chance := t.g.ByName(line.Vertex), t.g.HasChance()
	switch {
	case v == graph.None:
		return failure(0, "the game has no vertex %s", words.Quote(line.Vertex))
	case chance && (line.Value == nil || line.Winner != nothing || line.Rank != winning.NoRank):
		return t.failure(v, "in a game with chance a line needs a value, and has no winner or rank")
	case !chance && (line.Value != nil || line.Winner != 0 && line.Winner != 1):
		return t.failure(v, "in a game without chance a line needs a winner, 0 or 1, and has no value")
	case chance && !line.Value.Equal(claim.Values[v]), !chance && claim.Winners[v] != '0'+byte(line.Winner):
		return t.failure(v, "its line does not agree with the claim")
	case chance:
		t.s.Values[v] = *line.Value
	default:
		t.s.Winners[v] = graph.Player(line.Winner)
	}
	if line.Move != "" {
		t.setMove(v, t.g.ByName(line.Move))
	}
	if line.Rank != winning.NoRank {
		if t.s.Ranks == nil {
			t.s.Ranks = slices.Repeat([]int32{winning.NoRank}, t.g.NumVertices())
		}
		t.s.Ranks[v] = line.Rank
	}
	return t.see(v)
}

func decodeVertexLine(text source.Text, piece source.Piece) (vertexLine, error) {
	line := blankVertexLine
	err := decode(text, piece, &line)
	return line, err
}

// scanVertexLine is a short cut for [decodeVertexLine]. It takes only a line without
// chance, laid out as [WriteGraph] does it, whose names need no escapes.
func scanVertexLine(text string) (line vertexLine, ok bool) {
	name := func(key string, into *string) bool {
		rest, found := strings.CutPrefix(text, key)
		end := strings.IndexByte(rest, '"')
		if found = found && end >= 0 && isPlain(rest[:end]); found {
			*into, text = rest[:end], rest[end+1:]
		}
		return found
	}
	number := func(key string, into *int32) bool {
		rest, found := strings.CutPrefix(text, key)
		digits := leadingDigits(rest)
		if !found || len(digits) > 1 && digits[0] == '0' {
			return false
		}
		n, err := strconv.ParseInt(digits, 10, 32)
		if err == nil {
			*into, text = int32(n), rest[len(digits):]
		}
		return err == nil
	}
	line = blankVertexLine
	ok = name(`{"vertex":"`, &line.Vertex) && number(`,"winner":`, &line.Winner)
	name(`,"move":"`, &line.Move)
	number(`,"rank":`, &line.Rank)
	return line, ok && text == "}"
}

// isPlain reports whether s is ASCII that stands for itself in a JSON string.
func isPlain(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r > '~' || r == '"' || r == '\\' })
}

func leadingDigits(s string) string {
	end := 0
	for end < len(s) && '0' <= s[end] && s[end] <= '9' {
		end++
	}
	return s[:end]
}
