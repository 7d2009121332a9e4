package proof

import (
	"context"
	"fmt"
	"slices"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/winning"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// CheckSolution checks that, from each vertex, the moves in s win every play for the
// player whom s calls the winner; or with chance, that they make sure of its value.
//
// Hold each winner to those moves. If no play then leaves its winner's region or
// strands the winner, only an endless play can be lost. The vertices that such a play
// visits for ever are joined by cycles, so it is enough that no cycle is lost.
func CheckSolution(ctx context.Context, g *graph.Graph, s *winning.Solution) (Verdict, error) {
	c := &graphChecker{g, s}
	if !c.complete() {
		return Verdict{Reason: "the solution does not have one entry for each vertex"}, nil
	}
	rules, endless := []func(graph.Vertex) string{c.hasWinner, c.staysInRegion}, c.checkCycles
	switch {
	case g.HasChance():
		rules, endless = []func(graph.Vertex) string{c.hasProbability, c.keepsValue}, c.checkProgress
	case s.Ranks != nil && c.hasGoals():
		rules, endless = append(rules, c.lowersRank), nil
	case s.Ranks != nil:
		rules = append(rules, c.lowersRank) // which refuses any
	}
	for _, rule := range rules {
		for v := range graph.Vertex(g.NumVertices()) {
			if reason := rule(v); reason != "" || ctx.Err() != nil {
				return c.failure(v, "%s", reason), ctx.Err()
			}
		}
	}
	if endless != nil {
		if verdict, err := endless(ctx); err != nil || verdict.Reason != "" {
			return verdict, err
		}
	}
	return Verdict{Solution: s}, nil
}

// graphChecker holds a solution against its game. A rule is a method that says what
// is wrong at a vertex, if anything. It may assume that earlier rules hold everywhere.
type graphChecker struct {
	g *graph.Graph
	s *winning.Solution
}

func (c *graphChecker) complete() bool {
	n, s := c.g.NumVertices(), c.s
	if c.g.HasChance() {
		return len(s.Moves) == n && len(s.Values) == n
	}
	return len(s.Moves) == n && len(s.Winners) == n && (s.Ranks == nil || len(s.Ranks) == n)
}

// seeker returns who wants play to come to a goal: a target, or an unsafe vertex.
func (c *graphChecker) seeker() graph.Player {
	if c.g.Aim() == graph.Safe {
		return graph.Second
	}
	return graph.First
}

func (c *graphChecker) hasGoals() bool { return c.g.Aim() == graph.Reach || c.g.Aim() == graph.Safe }

// next returns where play can go from v, with the winner held to the solution's move.
func (c *graphChecker) next(v graph.Vertex) []graph.Vertex {
	switch {
	case c.g.Settles(v):
		return nil
	case c.g.Owner(v) == c.s.Winners[v]:
		return c.s.Moves[v : v+1]
	}
	return c.g.Successors(v)
}

func (c *graphChecker) hasWinner(v graph.Vertex) string {
	switch winner := c.s.Winners[v]; {
	case winner != graph.First && winner != graph.Second:
		return "its winner is not player 0 or 1"
	case c.g.Settles(v) && winner != c.seeker():
		return fmt.Sprintf("it is given to %s, but it is %s, so %s has won there", c.player(winner), c.goal(), c.player(c.seeker()))
	case c.g.Settles(v) || winner != c.g.Owner(v):
		return ""
	case len(c.g.Successors(v)) == 0:
		return fmt.Sprintf("it is given to %s, who cannot move there, and so loses", c.player(winner))
	}
	return c.hasMove(v)
}

func (c *graphChecker) hasMove(v graph.Vertex) string {
	switch move := c.s.Moves[v]; {
	case slices.Contains(c.g.Successors(v), move):
		return ""
	case move == graph.None:
		return fmt.Sprintf("%s moves there, and the proof gives no move", c.player(c.g.Owner(v)))
	case move < 0 || int(move) >= c.g.NumVertices():
		return "its move leads to a vertex that the game does not have"
	default:
		return fmt.Sprintf("its move is to %s, but no edge leads there", c.name(move))
	}
}

func (c *graphChecker) staysInRegion(v graph.Vertex) string {
	winner := c.s.Winners[v]
	for _, w := range c.next(v) {
		if loser := winner.Opponent(); c.s.Winners[w] == loser {
			how := words.If(c.g.Owner(v) == winner, "its move is", c.player(loser)+" can move")
			return fmt.Sprintf("it is given to %s, but %s to %s, which is given to %s", c.player(winner), how, c.name(w), c.player(loser))
		}
	}
	return ""
}

// lowersRank stands in for the search for cycles: ranks cannot fall for ever, so the
// seeker's plays end. The other player wins every endless play.
func (c *graphChecker) lowersRank(v graph.Vertex) string {
	rank := c.s.Ranks[v]
	if !c.hasGoals() || c.s.Winners[v] != c.seeker() {
		return words.If(rank == winning.NoRank, "", "it has a rank, but its winner has nothing to reach")
	}
	if rank < 0 {
		return fmt.Sprintf("it is given to %s, and so needs a rank of 0 or more", c.player(c.seeker()))
	}
	for _, w := range c.next(v) {
		if c.s.Ranks[w] >= rank {
			return fmt.Sprintf("its rank is %d, and %s's move to %s leads to rank %d, which is no lower",
				rank, c.player(c.g.Owner(v)), c.name(w), c.s.Ranks[w])
		}
	}
	return ""
}

func (c *graphChecker) failure(v graph.Vertex, format string, args ...any) Verdict {
	return Verdict{Vertex: c.g.Name(v), Reason: fmt.Sprintf(format, args...)}
}

func (c *graphChecker) name(v graph.Vertex) string {
	return words.If(c.g.Named(), words.Quote(c.g.Name(v)), "vertex "+c.g.Name(v))
}

func (c *graphChecker) player(p graph.Player) string { return words.Clip(c.g.Players()[p]) }

func (c *graphChecker) goal() string {
	return words.If(c.g.Aim() == graph.Safe, "an unsafe vertex", "a target")
}
