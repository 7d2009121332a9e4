package zermelo

import (
	"context"

	"github.com/zermelo-solver/zermelo/internal/explain"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/format/profiles"
	"github.com/zermelo-solver/zermelo/internal/proof"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/reply"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

// TreeProfileCheck is the answer of [Game.CheckProfile] for a tree.
type TreeProfileCheck struct {
	Meta
	Players []string `json:"players"`
	// Result is what the profile comes to.
	Result
	Nash           bool `json:"nash"`
	SubgamePerfect bool `json:"subgame_perfect"`
	// Deviation is a best reply that gains, if the profile is not Nash.
	Deviation *TreeDeviation `json:"deviation,omitempty"`
	// EmptyThreats has, up to the limit, the subgames off the path of play in
	// which a player would gain, if the profile is Nash but not subgame perfect.
	EmptyThreats []TreeDeviation `json:"empty_threats,omitzero"`
	// Outcomes has the results that play can end in, rising, up to the limit.
	Outcomes []Ending `json:"outcomes"`
	// Complete reports whether both lists are whole.
	Complete bool `json:"complete"`
	// Assumed counts the information sets that a line from Gambit left blank.
	// They are taken to play their first move.
	Assumed int `json:"assumed,omitempty"`
}

// Holds reports whether the profile is a Nash equilibrium.
func (a *TreeProfileCheck) Holds() bool { return a.Nash }

// TreeDeviation is a way for one player to gain in a subgame.
type TreeDeviation struct {
	Player string `json:"player"`
	// At has the moves from the root to the subgame.
	At []string `json:"at"`
	// Changes has the moves to make in place of the profile's.
	Changes []TreeChange `json:"changes"`
	// Gain is how much more the player then expects there. It is nil with rankings.
	Gain *rat.Rat `json:"gain,omitempty"`
}

// TreeChange is a move at the information set whose first node is At.
type TreeChange struct {
	At   []string `json:"at"`
	Move string   `json:"move"`
}

// Ending is a result at the leaves, and how likely play is to end in it.
type Ending struct {
	Result
	Probability rat.Rat `json:"probability"`
}

func (g treeGame) checkProfile(ctx context.Context, text source.Text, o options) (Verdict, error) {
	if v, ok := g.t.PerfectRecall(); !ok {
		return nil, fault.New("checking a profile needs perfect recall, and %s", g.explain(o).Forgets(v))
	}
	profile, assumed, err := profiles.Read(g.t, text)
	if err != nil {
		return nil, err
	}
	j := &explain.Judged{Assumed: assumed}
	if j.Values, err = strategy.Evaluate(ctx, profile); err != nil {
		return nil, err
	}
	if j.Verdict, err = reply.Judge(ctx, j.Values, o.limit); err != nil {
		return nil, err
	}
	if j.Endings, err = j.Values.Endings(ctx); err != nil {
		return nil, err
	}
	return g.newProfileCheck(j, o), nil
}

func (g treeGame) newProfileCheck(j *explain.Judged, o options) *TreeProfileCheck {
	a := &TreeProfileCheck{
		Meta:    Meta{Kind: g.name(), Method: "best replies", document: func() *report.Document { return g.explain(o).Profile(j) }},
		Players: g.t.Players(), Result: newResult(j.Result(tree.Root)), Nash: j.Deviation == nil, SubgamePerfect: j.Lapses == 0,
		Outcomes: []Ending{}, Complete: len(j.Endings) <= o.limit, Assumed: len(j.Assumed),
	}
	for _, ending := range first(j.Endings, o.limit) {
		a.Outcomes = append(a.Outcomes, Ending{newResult(ending.Result), ending.Probability})
	}
	switch {
	case !a.Nash:
		if list := listOf(&a.Meta, "deviation", []reply.Deviation{*j.Deviation}, g.deviationSize, g.deviation); list != nil {
			a.Deviation = &list[0]
		}
	case !a.SubgamePerfect:
		a.EmptyThreats = listOf(&a.Meta, "empty_threats", j.FirstLapses, g.deviationSize, g.deviation)
		a.Complete = a.Complete && len(a.EmptyThreats) == j.Lapses
	}
	return a
}

func (g treeGame) deviationSize(d reply.Deviation) int {
	moves := g.pathSize(d.Subgame)
	for _, change := range d.Changes {
		moves += g.setSize(change.Set)
		if moves > maxMoves {
			break
		}
	}
	return moves
}

func (g treeGame) deviation(d reply.Deviation) TreeDeviation {
	t := g.t
	out := TreeDeviation{Player: t.PlayerName(d.Player), At: t.Path(d.Subgame)}
	for _, change := range d.Changes {
		out.Changes = append(out.Changes, TreeChange{t.Path(t.FirstNode(change.Set)), t.MoveName(change.Set, change.Move)})
	}
	if !t.Ranked() {
		out.Gain = new(d.After.Sub(d.Before))
	}
	return out
}

// TreeProofCheck is the answer of [Game.CheckProof] for a tree.
type TreeProofCheck struct {
	Meta
	Valid bool `json:"valid"`
	// Result is what a valid proof shows.
	Result
	// Reason says why the proof is not valid, and At has the moves to the node
	// where it fails.
	Reason string   `json:"reason,omitempty"`
	At     []string `json:"at,omitzero"`
}

// Holds reports whether the proof is valid.
func (a *TreeProofCheck) Holds() bool { return a.Valid }

func (g treeGame) checkProof(ctx context.Context, text source.Text) (Verdict, error) {
	verdict, err := proof.CheckTree(ctx, g.t, text)
	if err != nil {
		return nil, err
	}
	document := func() *report.Document { return g.explain(options{}).Proof(verdict) }
	a := &TreeProofCheck{Meta: Meta{Kind: g.name(), Method: "proof check", document: document}, Reason: verdict.Reason}
	a.Valid = verdict.Reason == ""
	if a.Valid {
		a.Result = Result(verdict.Claim)
	} else {
		a.At = g.t.Path(verdict.At)
	}
	return a, nil
}
