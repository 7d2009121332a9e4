package stochastic

import (
	"math/rand/v2"
	"slices"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/whole"
	"github.com/zermelo-solver/zermelo/rat"
)

// Each game here starts with these two vertices, and play starts at the next.
const (
	won graph.Vertex = iota
	lost
	start
)

// maker builds a game from the positions that its rules mention.
type maker[P comparable] struct {
	*graph.Builder
	positions []P
	vertices  map[P]graph.Vertex
}

func (m *maker[P]) at(p P) graph.Vertex {
	if _, known := m.vertices[p]; !known {
		m.vertices[p], m.positions = start+graph.Vertex(len(m.positions)), append(m.positions, p)
	}
	return m.vertices[p]
}

func (m *maker[P]) roll(faces ...graph.Vertex) {
	m.Chance(faces, slices.Repeat([]rat.Rat{rat.New(1, int64(len(faces)))}, len(faces)))
}

func unfold[P comparable](first P, add func(m *maker[P], p P)) *graph.Graph {
	m := &maker[P]{Builder: graph.NewBuilder(graph.Reach, "Max", "Min"), vertices: map[P]graph.Vertex{}}
	m.Add(graph.First, 0, won)
	m.Mark()
	m.Add(graph.Second, 0, lost)
	m.at(first)
	for i := 0; i < len(m.positions); i++ { //nolint:intrange // the positions grow
		add(m, m.positions[i])
	}
	g, err := m.Build()
	if err != nil {
		panic(err)
	}
	return g
}

// ruin has a gambler with k coins at vertex k+1, who wins each bet with probability p.
func ruin(goal int, p rat.Rat) *graph.Graph {
	return unfold(1, func(m *maker[int], coins int) {
		up, down := won, lost
		if coins+1 < goal {
			up = m.at(coins + 1)
		}
		if coins > 1 {
			down = m.at(coins - 1)
		}
		m.Chance([]graph.Vertex{up, down}, []rat.Rat{p, one.Sub(p)})
	})
}

// pig is a race to a goal. A player rolls until holding banks the turn's points, or a
// face of 0 wipes them out.
func pig(goal int, faces ...int) *graph.Graph {
	type position struct {
		mover              graph.Player
		mine, theirs, turn int
		rolling            bool
	}
	return unfold(position{}, func(m *maker[position], p position) {
		pass := func(banked int) graph.Vertex {
			return m.at(position{p.mover.Opponent(), p.theirs, p.mine + banked, 0, false})
		}
		if !p.rolling {
			p.rolling = true
			options := []graph.Vertex{m.at(p)}
			if p.turn > 0 {
				options = append(options, pass(p.turn))
			}
			m.Add(p.mover, 0, options...)
			return
		}
		var next []graph.Vertex
		for _, face := range faces {
			switch {
			case face == 0:
				next = append(next, pass(0))
			case p.mine+p.turn+face >= goal:
				next = append(next, []graph.Vertex{won, lost}[p.mover])
			default:
				next = append(next, m.at(position{p.mover, p.mine, p.theirs, p.turn + face, false}))
			}
		}
		m.roll(next...)
	})
}

// lake is a walk to the far corner of a grid with holes, in which a step may slip to either side.
func lake(side, holeOneIn int) *graph.Graph {
	type position struct{ x, y, dx, dy int }
	r := rand.New(rand.NewPCG(1, 0))
	holes := make([]bool, side*side)
	for i := range holes {
		holes[i] = r.IntN(holeOneIn) == 0 && i/side+i%side > 2
	}
	return unfold(position{}, func(m *maker[position], p position) {
		step := func(dx, dy int) graph.Vertex {
			x, y := min(max(p.x+dx, 0), side-1), min(max(p.y+dy, 0), side-1)
			switch {
			case x == side-1 && y == side-1:
				return won
			case holes[x*side+y]:
				return lost
			}
			return m.at(position{x: x, y: y})
		}
		head := func(dx, dy int) graph.Vertex { return m.at(position{p.x, p.y, dx, dy}) }
		if p.dx == 0 && p.dy == 0 {
			m.Add(graph.First, 0, head(1, 0), head(0, 1), head(-1, 0), head(0, -1))
		} else {
			m.roll(step(p.dx, p.dy), step(p.dy, p.dx), step(-p.dy, -p.dx))
		}
	})
}

// tangle is a random game in which only chance ends play, and seldom, so that most values are long fractions.
func tangle(seed uint64, n, endOneIn int) *graph.Graph {
	r := rand.New(rand.NewPCG(seed, 0))
	return unfold(0, func(m *maker[int], v int) {
		next := []graph.Vertex{m.at((v + 1) % n), start + graph.Vertex(r.IntN(n))}
		if r.IntN(2) == 0 {
			m.Add(graph.Player(r.IntN(2)), 0, next...)
			return
		}
		next = append(next, start+graph.Vertex(r.IntN(n)))
		if r.IntN(endOneIn) == 0 {
			next[2] = graph.Vertex(r.IntN(2))
		}
		m.Chance(next, whole.Shares([]rat.Rat{rat.Int(1 + r.Int64N(3)), rat.Int(1 + r.Int64N(3)), rat.Int(1)}))
	})
}

// layers is a random game without cycles.
func layers(depth, width int) *graph.Graph {
	r := rand.New(rand.NewPCG(1, 0))
	n := depth * width
	return unfold(0, func(m *maker[int], v int) {
		m.at(min(v+1, n-1))
		below := start + graph.Vertex((v/width+1)*width)
		next := []graph.Vertex{below + graph.Vertex(r.IntN(width)), below + graph.Vertex(r.IntN(width))}
		switch owner := graph.Player(r.IntN(3) - 1); {
		case v >= n-width:
			m.roll(won, lost, graph.Vertex(r.IntN(2)))
		case owner == graph.Chance:
			m.roll(next...)
		default:
			m.Add(owner, 0, next...)
		}
	})
}

// tug is a gambler's ruin in which the players take turns to choose between two stakes.
func tug(goal int) *graph.Graph {
	type position struct{ coins, stake int }
	return unfold(position{coins: goal / 2}, func(m *maker[position], p position) {
		with := func(coins int) graph.Vertex {
			switch {
			case coins >= goal:
				return won
			case coins <= 0:
				return lost
			}
			return m.at(position{coins: coins})
		}
		if p.stake == 0 {
			m.Add(graph.Player(p.coins/7%2), 0, m.at(position{p.coins, 1}), m.at(position{p.coins, 2}))
		} else {
			m.roll(with(p.coins+p.stake), with(p.coins-p.stake))
		}
	})
}
