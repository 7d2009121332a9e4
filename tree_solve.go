package zermelo

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/explain"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/format/profiles"
	"github.com/zermelo-solver/zermelo/internal/proof"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/backward"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

// TreeSolution is the answer of [Game.Solve] for a tree: a subgame-perfect
// equilibrium, in which each tie goes to the first move listed.
type TreeSolution struct {
	Meta
	Players []string `json:"players"`
	Result
	// Value is what the first player can make sure of, if the game has two
	// players and a constant sum.
	Value *rat.Rat `json:"value,omitempty"`
	// Alternative is set if the game also has no chance, and pays only 1, 0 and
	// -1. It is "win" if the first player can force a win, "loss" if the second
	// can, and "draw" if both can force at least a draw.
	Alternative string `json:"alternative,omitempty"`
	// Path has the moves played, from the root to a leaf or to chance.
	Path []string `json:"path"`
	// Unique reports whether there is just one pure subgame-perfect profile.
	Unique bool `json:"unique"`
	// UniqueOutcome reports whether all those profiles have the same result. It
	// is nil if only [All] could tell.
	UniqueOutcome *bool `json:"unique_outcome,omitempty"`
	// TieCount is the number of nodes with several best moves, and Ties lists
	// them up to the limit.
	TieCount int   `json:"tie_count"`
	Ties     []Tie `json:"ties,omitzero"`
	// Profile has every player's full strategy. It is omitted if it would name
	// over a million moves; see [TreeSolution.WriteProfile].
	Profile []Decision `json:"profile,omitzero"`

	// The fields from here to OutcomesComplete are set by [All].

	// Count is the number of pure subgame-perfect profiles. It is nil if it has
	// more than [rat.MaxDigits] digits, or if the budget ran out before it was
	// known; then CountAtLeast may be set.
	Count        *rat.Rat `json:"count,omitempty"`
	CountAtLeast *rat.Rat `json:"count_at_least,omitempty"`
	// Outcomes has their distinct results in rising order, up to the limit.
	Outcomes Results `json:"outcomes,omitzero"`
	// Profiles has the profiles themselves, or as many of them as the limit allows.
	Profiles []TreeEquilibrium `json:"profiles,omitzero"`
	// Complete reports whether both lists are whole, and OutcomesComplete
	// whether the first is.
	Complete         *bool `json:"complete,omitempty"`
	OutcomesComplete *bool `json:"outcomes_complete,omitempty"`

	// Steps is set by [Steps]. It has the folds of backward induction, deepest
	// first: all of them, or as many of the last as the limit allows.
	Steps []TreeFold `json:"steps,omitzero"`

	solution *backward.Solution
}

// Decision is what a player does at an information set.
type Decision struct {
	TreePlace
	// Moves has all the moves on offer, and Probabilities has one for each.
	Moves         []string  `json:"moves"`
	Probabilities []rat.Rat `json:"probabilities"`
}

// Tie is a node where the mover has several best moves.
type Tie struct {
	TreePlace
	// Moves has the best moves.
	Moves []string `json:"moves"`
}

// TreeFold is a step of backward induction: a node, and what it is worth.
type TreeFold struct {
	TreePlace
	// Move is the move taken, and is empty at a chance node.
	Move string `json:"move,omitempty"`
	Result
}

// TreeEquilibrium is a profile of a tree, with what it comes to.
type TreeEquilibrium struct {
	Result
	Profile []Decision `json:"profile"`
}

func (g treeGame) solve(ctx context.Context, o options) (Answer, error) {
	if !g.t.PerfectInformation() {
		return nil, g.hiddenInformation(o)
	}
	solution, err := backward.Solve(ctx, g.t)
	if err != nil {
		return nil, err
	}
	solved := &explain.Solved{Solution: solution, Steps: o.steps, All: o.all}
	if solved.Stakes, err = solution.Stakes(ctx); err != nil {
		return nil, err
	}
	a := g.newSolution(solved, o)
	if o.all {
		a.Complete = new(false) // in case the work is stopped
		err = g.addAll(ctx, a, solved, o)
	}
	if solved.Stakes != backward.UnknownStakes {
		a.UniqueOutcome = new(solved.Stakes == backward.SameResult)
	}
	a.stoppedBy(ctx, err)
	return a, err
}

func (g treeGame) hiddenInformation(o options) error {
	v := tree.Root
	for t := g.t; t.IsLeaf(v) || t.Mover(t.SetOf(v)) == tree.Chance || t.FirstNode(t.SetOf(v)) == v; {
		v++
	}
	return fault.New("backward induction needs perfect information, and %s", g.explain(o).Confuses(v)).
		WithHint("zermelo check --profile tests an equilibrium of such a game, and --from solves a subgame without hidden moves")
}

func (g treeGame) newSolution(s *explain.Solved, o options) *TreeSolution {
	t := g.t
	a := &TreeSolution{
		Meta: Meta{
			Kind: g.name(), Method: "backward induction",
			document: func() *report.Document { return g.explain(o).Solution(s) },
		},
		Players: t.Players(), Result: newResult(s.Result(tree.Root)), Path: t.Path(s.Profile.Follow()),
		Unique: len(s.Ties) == 0, TieCount: len(s.Ties), solution: s.Solution,
	}
	if s.Rivalry != nil {
		a.Value, a.Alternative = new(a.Payoffs[0]), string(s.Alternative())
	}
	a.Ties = listOf(&a.Meta, "ties", first(s.Ties, o.limit), g.nodeSize, func(v tree.Node) Tie {
		tie := Tie{TreePlace: g.place(v)}
		for _, move := range s.BestMoves(v) {
			tie.Moves = append(tie.Moves, t.MoveName(t.SetOf(v), move))
		}
		return tie
	})
	if g.profileSize() <= maxMoves {
		a.Profile = g.decisions(s.Profile)
	} else {
		a.Omitted = append(a.Omitted, "profile")
	}
	if o.steps {
		a.Steps = listOf(&a.Meta, "steps", s.LastFolds(o.limit), g.pathSize, func(v tree.Node) TreeFold {
			return TreeFold{g.place(v), chosenMove(s.Solution, v), newResult(s.Result(v))}
		})
	}
	return a
}

func (g treeGame) addAll(ctx context.Context, a *TreeSolution, s *explain.Solved, o options) error {
	census, err := s.TakeCensus(ctx, o.limit, o.budget)
	if err != nil {
		return err
	}
	room := maxMoves / max(1, g.profileSize())
	listed, allListed, err := s.List(ctx, min(o.limit, room))
	if err != nil {
		return err
	}
	s.Census, s.Listed, s.AllListed = &census, listed, allListed
	if s.Stakes == backward.UnknownStakes {
		s.Stakes = census.Stakes()
	}

	a.Outcomes, a.OutcomesComplete, a.Complete = Results{}, new(census.AllResults()), new(census.AllResults() && allListed)
	switch n, fits := census.Count.Exact(); {
	case !fits:
		a.Omitted = append(a.Omitted, "count")
	case census.CountExact:
		a.Count = &n
	default:
		a.CountAtLeast = &n
	}
	for _, r := range census.Results {
		a.Outcomes = append(a.Outcomes, newResult(r))
	}
	a.Profiles = []TreeEquilibrium{}
	if room == 0 {
		a.Profiles, a.Omitted = nil, append(a.Omitted, "profiles")
	}
	for _, e := range listed {
		a.Profiles = append(a.Profiles, TreeEquilibrium{newResult(e.Result), g.decisions(e.Profile)})
	}
	if census.OverBudget {
		return fault.Limit("the solutions have more outcomes than the work budget of %s allows", words.Number(o.budget)).
			WithHint("a larger --budget goes further")
	}
	return nil
}

func (g treeGame) decisions(p *strategy.Profile) []Decision {
	list := []Decision{}
	for _, s := range slices.Concat(strategy.SetsByPlayer(g.t)...) {
		list = append(list, Decision{g.place(g.t.FirstNode(s)), g.t.Moves(s), p.Probabilities(s)})
	}
	return list
}

// chosenMove returns the name of the move taken at v, or "" if chance moves.
func chosenMove(s *backward.Solution, v tree.Node) string {
	if move, ok := s.Profile.Pure(s.Tree.SetOf(v)); ok {
		return s.Tree.MoveName(s.Tree.SetOf(v), move)
	}
	return ""
}

var errNotSolved = errors.New("zermelo: only a solution that Solve gave can be written")

// WriteProfile writes the profile, however large, as JSON that
// [Game.CheckProfile] reads.
func (a *TreeSolution) WriteProfile(w io.Writer) error {
	if a.solution == nil {
		return errNotSolved
	}
	return profiles.Write(w, a.solution.Profile)
}

// WriteProof writes a proof of the result, which [Game.CheckProof] verifies.
func (a *TreeSolution) WriteProof(w io.Writer) error {
	s := a.solution
	if s == nil {
		return errNotSolved
	}
	claimAt := func(v tree.Node) proof.Claim { return proof.Claim(newResult(s.Result(v))) }
	return proof.WriteTree(w, claimAt(tree.Root), func(yield func(proof.Step) bool) {
		for v := range tree.Node(s.Tree.NumNodes()) {
			if !s.Tree.IsLeaf(v) && !yield(proof.Step{Node: int(v), Move: chosenMove(s, v), Claim: claimAt(v)}) {
				return
			}
		}
	})
}
