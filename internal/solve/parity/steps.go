package parity

import (
	"context"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/solve/attractor"
)

// MostExplained is the most vertices of a game that is worth explaining, and on which the
// algorithm is sure to be quick.
const MostExplained = 50

// Explanation is a run of Zielonka's algorithm, as a textbook would give it.
type Explanation struct {
	// Stranding has each player's attractor of the opponent's dead ends, which goes first.
	Stranding [2][]graph.Vertex
	Steps     []Step
	// Cut says that there were more steps.
	Cut bool
}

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

// Explained solves g by Zielonka's algorithm alone, and keeps at most so many steps.
func Explained(ctx context.Context, g *graph.Graph, steps int) (*Solution, error) {
	x, regions := new(Explanation), attractor.New(g)
	x.Stranding = [2][]graph.Vertex{regions.WonBy(graph.First), regions.WonBy(graph.Second)}
	z := new(zielonka)
	z.note = func(step Step) {
		if len(x.Steps) == steps {
			x.Cut, z.note = true, nil
			return
		}
		x.Steps = append(x.Steps, step)
	}
	s, err := solveWhole(ctx, g, regions, entrant{Zielonka, z})
	if err != nil {
		return nil, err
	}
	s.Explanation = x
	return s, nil
}

// solveWhole gives one solver all that is open, with no preprocessing.
func solveWhole(ctx context.Context, g *graph.Graph, regions *attractor.Regions, only entrant) (*Solution, error) {
	r := newRace(weigh(g), regions, only)
	r.whole = true
	if open := regions.Open(); len(open) > 0 {
		if err := r.run(ctx, open); err != nil {
			return nil, err
		}
	}
	return r.solution(), nil
}
