package parity

import (
	"context"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/solve/attractor"
)

// Step is a step of Zielonka's algorithm, in a call that is Depth others deep. Set and
// Rest together are that call's subgame.
type Step struct {
	Kind             StepKind
	Depth            int
	Player           graph.Player
	Seeds, Set, Rest []graph.Vertex
}

// StepKind says what the sets of a step are.
type StepKind int

const (
	// Descend takes Player's attractor Set of the deciding priority's Seeds, and calls for Rest.
	Descend StepKind = iota
	// Keep gives Player all of Set, since the opponent won only Rest, and attracts nothing to it.
	Keep
	// TakeAway gives Player the attractor Set of the Seeds won in the inner call, and goes on with Rest.
	TakeAway
)

// Explained solves g by Zielonka's algorithm alone, as a textbook would, and keeps its
// first steps. It starts from what the attractors of the dead ends leave.
func Explained(ctx context.Context, g *graph.Graph, steps int) (*Solution, error) {
	solution := &Solution{Finished: map[Method]int{}}
	z := &zielonka{}
	z.note = func(step Step) {
		if solution.MoreSteps = len(solution.Steps) == steps; solution.MoreSteps {
			z.note = nil
			return
		}
		solution.Steps = append(solution.Steps, step)
	}
	return solution, solveWhole(ctx, g, entrant{Zielonka, z}, solution)
}

// solveWhole gives one solver the game, with no preprocessing but that of the dead ends.
func solveWhole(ctx context.Context, g *graph.Graph, only entrant, solution *Solution) error {
	r := race{regions: attractor.New(g), game: subgame{whole: weigh(g)}, entrants: []entrant{only}, finished: solution.Finished}
	for open := r.regions.Open(); len(open) > 0; open = r.regions.Open() {
		if err := r.run(ctx, open); err != nil {
			return err
		}
	}
	solution.Solution = *r.regions.Solution()
	return nil
}
