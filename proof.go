package zermelo

import (
	"errors"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/proof"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/rat"
)

// ProofCheck is the answer of [Game.CheckProof].
type ProofCheck struct {
	Meta
	Valid bool `json:"valid"`
	// Result is what a valid proof shows.
	Result
	// Won is, for a game on a graph, how many vertices each player wins. Winner is who
	// wins from its start, if it has one. With chance, Value stands for both: the
	// probability that the first player wins from the start.
	Won    []int         `json:"won,omitempty"`
	Winner *graph.Player `json:"winner,omitempty"`
	Value  *rat.Rat      `json:"value,omitempty"`
	// Reason says why the proof is not valid. At has the moves to the node where it
	// fails, in a tree or a board game; or the name of that vertex, in a graph.
	Reason string   `json:"reason,omitempty"`
	At     []string `json:"at,omitzero"`
}

// Holds reports whether the proof is valid.
func (a *ProofCheck) Holds() bool { return a.Valid }

func newProofCheck(k kind, verdict proof.Verdict, document func() *report.Document) *ProofCheck {
	a := &ProofCheck{
		Meta:  Meta{Kind: k.name(), Method: "proof check", document: document},
		Valid: verdict.Reason == "", Result: Result(verdict.Claim), Reason: verdict.Reason,
	}
	a.At = verdict.Path
	if verdict.Vertex != "" {
		a.At = []string{verdict.Vertex}
	}
	return a
}

var errNotSolved = errors.New("zermelo: only an answer that a game gave can be written")

func noProof() error {
	return public(fault.New("the equilibrium is approximate, so there is no proof of it").
		WithHint("--profile-out writes it, and check --profile measures what each player could gain"))
}

// errFalseEquilibrium stops an answer that fails the definition from being given.
var errFalseEquilibrium = errors.New("an equilibrium failed its own check; this is a fault in Zermelo, not in the game")
