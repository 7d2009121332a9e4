package explain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/heaps"
	"github.com/zermelo-solver/zermelo/internal/movegraph"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// pictureLines is about how much of a large position is drawn.
const pictureLines = 20

// TurnRules states the rules of a game in which the last move decides, after those of its moves.
func TurnRules(misere bool, moves ...string) []report.Block {
	end := "A player who cannot move " + words.If(misere, "wins.", "loses.")
	return []report.Block{report.Paragraph(strings.Join(slices.Concat(moves, []string{end}), " "))}
}

// HeapsRules states the rules of a heap game, or of a sum.
func HeapsRules(p heaps.Position) []report.Block {
	if len(p.Parts) == 1 {
		return TurnRules(p.Misere, p.Parts[0].Rules.Summary())
	}
	var facts report.Facts
	for i, part := range first(p.Parts, pictureLines) {
		facts = append(facts, report.Fact{Label: "Part " + strconv.Itoa(i+1), Value: part.Rules.Summary()})
	}
	return append(TurnRules(p.Misere, InOnePart), facts)
}

// LeftRightMoves says what the moves are in a built-in game, and nothing of any other.
func LeftRightMoves(game string) []string {
	return map[string][]string{
		"domineering": {"Left lays upright dominoes, and Right flat ones."},
		"hackenbush":  {"Left cuts blue edges, Right red ones, and either green ones. What no longer reaches the ground falls."},
		"toads":       {"Left moves a toad to the right, and Right a frog to the left: one square, or over one of the other kind."},
	}[game]
}

// InOnePart is the rule of a sum.
const InOnePart = "A move is made in any one part."

// SumPicture draws the parts of a sum under their numbers, or a single game alone.
func SumPicture(parts int, part func(int) (game string, picture []report.Block)) (blocks []report.Block) {
	shown := min(parts, pictureLines)
	for i := range shown {
		game, picture := part(i)
		if parts > 1 {
			blocks = append(blocks, report.Facts{{Label: "Part " + strconv.Itoa(i+1), Value: words.Clip(game)}})
		}
		blocks = append(blocks, picture...)
	}
	return append(blocks, leftOut(parts-shown, "part")...)
}

func leftOut(n int, noun string) []report.Block {
	if n <= 0 {
		return nil
	}
	return []report.Block{paragraph("… and %s.", words.Count(n, "other "+noun))}
}

// HeapsPicture draws each heap as a row of coins.
func HeapsPicture(p heaps.Position) []report.Block {
	return SumPicture(len(p.Parts), func(i int) (string, []report.Block) {
		part := p.Parts[i]
		if token, ok := part.Rules.(heaps.Token); ok {
			return token.File, TokenPicture(token.Graph, movegraph.Vertex(part.Heaps[0].Int64()))
		}
		return part.Rules.String(), coinRows(part)
	})
}

func coinRows(part heaps.Part) []report.Block {
	const mostCoins, mostHeaps = 50, 2 * pictureLines
	shown, width := first(part.Heaps, mostHeaps), 0
	for _, size := range shown {
		width = max(width, len([]rune(heaps.Brief(size))))
	}
	var lines report.Lines
	for i, size := range shown {
		coins := ""
		if n := heaps.Clamp(size); n <= mostCoins {
			coins = strings.Repeat("ooooo ", n/5) + strings.Repeat("o", n%5)
		}
		lines = append(lines, fmt.Sprintf("heap %*d:  %*s  %s", len(strconv.Itoa(len(shown))), i+1, width, heaps.Brief(size), coins))
	}
	if poker, ok := part.Rules.(heaps.Poker); ok {
		lines = append(lines, fmt.Sprintf("spare: %s for the player to move, %s for the other", heaps.Brief(poker.Mover), heaps.Brief(poker.Opponent)))
	}
	return append([]report.Block{lines}, leftOut(len(part.Heaps)-len(shown), "heap")...)
}

// around returns all the vertices of a small graph, and of a large one those nearest to a vertex.
func around[V ~int32](at V, vertices int, next func(V) []V) []V {
	const most = 12
	if vertices <= most {
		all := make([]V, vertices)
		for v := range all {
			all[v] = V(v)
		}
		return all
	}
	near := []V{at}
	for i := 0; i < len(near); i++ {
		for _, w := range next(near[i]) {
			if len(near) < most && !slices.Contains(near, w) {
				near = append(near, w)
			}
		}
	}
	return near
}

func tokenAt(here bool) string { return words.If(here, "►", "") }

// TokenPicture lists the arrows of a graph of moves, and marks the token's vertex.
func TokenPicture(g *movegraph.Graph, at movegraph.Vertex) []report.Block {
	t, sides := report.Table{Header: []string{"", "Vertex", "Moves"}}, []*movegraph.Arrows{g.Moves}
	if !g.Impartial() {
		t.Header, sides = []string{"", "Vertex", "Left's moves", "Right's moves"}, []*movegraph.Arrows{g.Left, g.Right}
	}
	for _, v := range around(at, len(g.Names), g.Moves.From) {
		row := []string{tokenAt(v == at), words.Clip(g.Names[v])}
		for _, arrows := range sides {
			next := arrows.From(v)
			row = append(row, few(len(next), ", ", func(i int) string { return words.Clip(g.Names[next[i]]) }))
		}
		t.Rows = append(t.Rows, row)
	}
	return []report.Block{t}
}

// Rules states the aim.
func (e *Graph) Rules() []report.Block {
	return []report.Block{paragraph("The owner of the token's vertex moves it. %s.", e.aim().Value)}
}

// Picture lists the edges, and marks the token's vertex.
func (e *Graph) Picture(at graph.Vertex) []report.Block {
	g := e.g
	t := report.Table{Header: []string{"", "Vertex", "Owner", "Priority", "Moves"}}
	if !g.Aim().IsParity() {
		t.Header[3] = words.If(g.Aim() == graph.Safe, "Safe", "Target")
	}
	for _, v := range around(at, g.NumVertices(), g.Successors) {
		next, odds := g.Successors(v), g.Probabilities(v)
		moves := few(len(next), ", ", func(i int) string {
			if odds == nil {
				return e.name(next[i])
			}
			return e.name(next[i]) + " " + fraction(odds[i])
		})
		detail := words.If(g.Aim().IsParity(), strconv.FormatUint(g.Priority(v), 10), words.If(g.Marked(v), "yes", ""))
		t.Rows = append(t.Rows, []string{tokenAt(v == at), e.name(v), e.owner(v), detail, moves})
	}
	return []report.Block{t}
}

// OpenRules states the rules of an open game.
func OpenRules() []report.Block {
	return []report.Block{report.Paragraph("The players pick bits in turn. First wins if the bits so far ever match, and Second if they never do.")}
}

// BitsPicture shows the end of an open game's play.
func BitsPicture(bits string) []report.Block {
	const most = 64
	if len(bits) > most {
		bits = "…" + bits[len(bits)-most:]
	}
	return []report.Block{report.Facts{{Label: "Bits", Value: words.If(bits == "", "none yet", bits)}}}
}

// Rules says how a table is played.
func (e *Table) Rules() []report.Block {
	cells := words.If(e.Outcome == nil, "what "+words.And(e.players)+words.If(len(e.players) == 1, " gets", " get"), "the outcome")
	return append([]report.Block{paragraph("The players choose at once. Each cell has %s.", cells)}, e.key()...)
}

// Picture draws the table, or the corner of a large one.
func (e *Table) Picture() []report.Block {
	const side = 12
	corner, all := *e, make([][]int, len(e.players))
	corner.limit = min(e.limit, side)
	for player := range all {
		for s := range e.t.NumStrategies(player) {
			all[player] = append(all[player], s)
		}
	}
	blocks := corner.grids(all, nil)
	if last := len(blocks) - 1; last >= 0 {
		if _, cut := blocks[last].(report.Paragraph); cut {
			blocks[last] = paragraph("That is only a corner of the %s.", words.Count(e.t.NumCells(), "cell"))
		}
	}
	return blocks
}
