package transform

import (
	"context"
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/count"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
	"github.com/zermelo-solver/zermelo/tree"
)

// The limits of a strategic form: its cells, and the moves that its strategies name.
const (
	MaxCells         = 2_000_000
	maxStrategyMoves = 20_000_000
)

// Strategic is the table of a tree, and how the two correspond.
type Strategic struct {
	Table *table.Table
	Tree  *tree.Tree
	// Sets has each player's information sets with more than one move, and
	// Strategies has, by player and strategy, a move or RuledOut for each of those.
	Sets       [][]tree.Set
	Strategies [][][]int32
	// Outcomes has the outcome in each cell, if the tree has rankings.
	Outcomes []tree.Outcome
}

// StrategicForm returns the table of a tree. If it is reduced, strategies that
// differ only where the player's own moves never lead are one.
func StrategicForm(ctx context.Context, t *tree.Tree, reduced bool) (*Strategic, error) {
	s := &Strategic{Tree: t}
	planners := newPlanners(t, reduced)
	if err := checkSize(planners, reduced); err != nil {
		return nil, err
	}
	players := make([]table.Player, len(planners))
	for p, planner := range planners {
		strategies, err := planner.strategies(ctx)
		if err != nil {
			return nil, err
		}
		s.Sets, s.Strategies = append(s.Sets, planner.sets), append(s.Strategies, strategies)
		players[p] = table.Player{Name: t.PlayerName(tree.Player(p)), Strategies: s.names(p)}
	}
	b := table.NewBuilder(players...)
	b.Describe(t.Title(), t.Comment())
	err := s.fill(ctx, b)
	if err == nil {
		s.Table, err = b.Build()
	}
	return s, err
}

func checkSize(planners []*planner, reduced bool) error {
	cells, moves, sizes := count.Of(1), count.Of(0), make([]string, len(planners))
	for p, planner := range planners {
		n := planner.count()
		cells, moves, sizes[p] = cells.Mul(n), moves.Add(n.Mul(count.Of(len(planner.sets)))), n.String()
	}
	form, hint := "the strategic form", "--reduced may be smaller; solve and nash work on the tree itself"
	if planners[0].merges {
		hint = "where a player forgets, the reduced form has to be made from the full one"
	} else if reduced {
		form, hint = "the reduced strategic form", "solve and nash work on the tree itself"
	}
	switch {
	case !cells.AtMost(MaxCells):
		return fault.Limit("%s has %s strategies, which make %s cells, and the limit is %s",
			form, words.And(sizes), cells, words.Number(MaxCells)).WithHint("%s", hint)
	case !moves.AtMost(maxStrategyMoves):
		return fault.Limit("the strategies of %s name %s moves, and the limit is %s",
			form, moves, words.Number(maxStrategyMoves)).WithHint("%s", hint)
	}
	return nil
}

// names writes each strategy as its moves in order, such as "no/yes/*".
func (s *Strategic) names(player int) []string {
	names, moves := make([]string, len(s.Strategies[player])), make([]string, len(s.Sets[player]))
	for strategy, choices := range s.Strategies[player] {
		for i, set := range s.Sets[player] {
			moves[i] = "*"
			if choices[i] != RuledOut {
				moves[i] = words.Clip(s.Tree.MoveName(set, int(choices[i])))
			}
		}
		names[strategy] = words.If(len(moves) == 0, "no choice", strings.Join(moves, "/"))
	}
	words.Distinct(names)
	return names
}

// fill plays the tree out for each cell.
func (s *Strategic) fill(ctx context.Context, b *table.Builder) error {
	t, picks := s.Tree, make([]int, len(s.Sets))
	p := newPlayout(t)
	for changed := 0; changed >= 0 && b.Err() == nil; {
		for player := changed; player < len(picks); player++ {
			for i, set := range s.Sets[player] {
				p.moves[set] = s.Strategies[player][picks[player]][i]
			}
		}
		payoffs, leaf := p.play()
		if slices.ContainsFunc(payoffs, rat.Rat.TooLong) {
			return fault.TooLong("an expected payoff")
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		b.Cell(payoffs...)
		if t.Ranked() {
			s.Outcomes = append(s.Outcomes, t.OutcomeAt(leaf))
		}
		for changed = len(picks) - 1; changed >= 0; changed-- {
			picks[changed] = (picks[changed] + 1) % len(s.Strategies[changed])
			if picks[changed] > 0 {
				break
			}
		}
	}
	return nil
}

// playout plays a tree with a move at each set.
type playout struct {
	t        *tree.Tree
	moves    []int32
	children []tree.Node // so that a move takes one step, however many there are
	first    []int32     // by node, into children
	pending  []reached
	sums     []rat.Sum
	payoffs  []rat.Rat
}

type reached struct {
	node        tree.Node
	probability rat.Rat
}

func newPlayout(t *tree.Tree) *playout {
	p := &playout{
		t: t, moves: make([]int32, t.NumSets()), first: make([]int32, t.NumNodes()),
		sums: make([]rat.Sum, t.NumPlayers()), payoffs: make([]rat.Rat, t.NumPlayers()),
	}
	for v := range tree.Node(t.NumNodes()) {
		p.first[v] = int32(len(p.children))
		for _, child := range t.Children(v) {
			p.children = append(p.children, child)
		}
	}
	return p
}

// play returns the expected payoffs, which it will reuse, and a leaf that is reached.
func (p *playout) play() (payoffs []rat.Rat, leaf tree.Node) {
	t := p.t
	clear(p.sums)
	for p.pending = append(p.pending[:0], reached{tree.Root, rat.Int(1)}); len(p.pending) > 0; {
		at := p.pending[len(p.pending)-1]
		p.pending = p.pending[:len(p.pending)-1]
		switch s := t.SetOf(at.node); {
		case at.probability.TooLong():
			return []rat.Rat{at.probability}, leaf
		case s == tree.NoSet:
			leaf = at.node
			for player := range p.sums {
				p.sums[player].AddProduct(at.probability, t.Payoff(leaf, tree.Player(player)))
			}
		case t.Mover(s) == tree.Chance:
			for move, child := range t.Children(at.node) {
				p.pending = append(p.pending, reached{child, at.probability.Mul(t.Probability(s, move))})
			}
		default:
			p.pending = append(p.pending, reached{p.children[p.first[at.node]+p.moves[s]], at.probability})
		}
	}
	for player := range p.sums {
		p.payoffs[player] = p.sums[player].Rat()
	}
	return p.payoffs, leaf
}
