package explain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/attractor"
	"github.com/zermelo-solver/zermelo/internal/winning"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// Reach tells the solution of a game with the aim reach or safe, and no chance.
func (e *Graph) Reach(s *winning.Solution) *report.Document {
	reacher := attractor.Reacher(e.g)
	facts := append(e.outcome(s), e.aim())
	if start := e.g.Start(); start != graph.None && s.Ranks[start] > 0 {
		facts[0].Value += ", within " + words.Count(int(s.Ranks[start]), "turn")
	}
	rank := column{"Rank", func(v graph.Vertex) string {
		return words.If(s.Ranks[v] == winning.NoRank, "", strconv.Itoa(int(s.Ranks[v])))
	}}
	d := e.solution(s, facts, rank, paragraph("A rank is the number of turns within which %[1]s can force %[3]s. "+
		"%[1]s's moves lower the rank, and %[2]s's keep to the vertices that have none.", e.players[reacher], e.players[reacher.Opponent()], e.visit(s)))
	if e.Steps {
		d.Add("Steps", e.stepSets(s, reacher)...)
	}
	return d
}

// visit says what the ranks count down to.
func (e *Graph) visit(s *winning.Solution) string {
	visit := words.If(e.g.Aim() == graph.Reach, "a visit to a target", "a visit to a vertex that is not safe")
	for v, rank := range s.Ranks {
		if rank > 0 && len(e.g.Successors(graph.Vertex(v))) == 0 {
			return visit + ", or a turn at which " + e.owner(graph.Vertex(v)) + " cannot move"
		}
	}
	return visit
}

func (e *Graph) stepSets(s *winning.Solution, reacher graph.Player) []report.Block {
	last := max(int(slices.Max(s.Ranks)), 0)
	joining := make([][]graph.Vertex, min(last, e.limit)+1)
	var outside []graph.Vertex
	for v, rank := range s.Ranks {
		if rank == winning.NoRank {
			outside = append(outside, graph.Vertex(v))
		} else if int(rank) < len(joining) {
			joining[rank] = append(joining[rank], graph.Vertex(v))
		}
	}
	us, them := e.players[reacher], e.players[reacher.Opponent()]
	blocks := []report.Block{paragraph("i-Step is where, within i turns, %[1]s can force %[3]s. It adds to the set before it each vertex of %[1]s "+
		"with some move into that set, and each vertex of %[2]s with no move that avoids it.", us, them, e.visit(s))}
	var sets report.Facts
	var members []graph.Vertex
	size := 0
	for i, joined := range joining {
		members, size = append(members, first(joined, e.limit+1)...), size+len(joined)
		slices.Sort(members)
		text := e.setOf(members, size, e.limit)
		if i > 0 {
			text += ": " + e.reasonsToJoin(s, joined)
		}
		sets = append(sets, report.Fact{Label: fmt.Sprintf("%d-Step", i), Value: text})
	}
	if len(joining) <= last {
		return slices.Concat(blocks, []report.Block{sets}, more(len(joining), last+1, "set"))
	}
	end := paragraph("%d-Step would add nothing, so %d-Step is the least fixed point, and %s wins exactly there.", last+1, last, us)
	if outside != nil {
		end += paragraph(" In the rest, %s, %s has no move into it and %s can always stay out.", e.set(outside), us, them)
	}
	return append(blocks, sets, end)
}

func (e *Graph) reasonsToJoin(s *winning.Solution, joined []graph.Vertex) string {
	const most = 4
	if len(joined) > most {
		return words.Count(len(joined), "vertex") + " join"
	}
	reasons := make([]string, len(joined))
	for i, v := range joined {
		switch {
		case s.Moves[v] != graph.None:
			reasons[i] = fmt.Sprintf("at %s, %s moves to %s", e.name(v), e.owner(v), e.name(s.Moves[v]))
		case len(e.g.Successors(v)) == 0:
			reasons[i] = fmt.Sprintf("at %s, %s cannot move", e.name(v), e.owner(v))
		default:
			reasons[i] = fmt.Sprintf("at %s, %s cannot avoid %d-Step", e.name(v), e.owner(v), s.Ranks[v]-1)
		}
	}
	return strings.Join(reasons, "; ")
}
