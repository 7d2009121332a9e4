package endings

import (
	"cmp"
	"context"

	"github.com/zermelo-solver/zermelo/internal/games/chess"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/progress"
	"github.com/zermelo-solver/zermelo/internal/solve/indexed"
)

// positionKey holds the key that the rules give a position.
type positionKey [28]byte

func keyOf(p chess.Position) (key positionKey) {
	rules.AppendKey(key[:0], p)
	return key
}

// Bounds on memory, which allow for the growth of maps and lists.
const (
	castledBytes = 96  // for a position that is solved
	nodeBytes    = 256 // for one in a stage
	moveBytes    = 32  // for each of its moves
	// borrowEvery is the positions of a stage between looks at the memory and the context.
	borrowEvery = 1 << 8
)

// trimCastled forgets the positions with castling rights if they crowd the tables. No stage may be under way.
func (s *Solver) trimCastled() {
	if s.shelf.lent > s.shelf.Memory/4 {
		s.castled, s.shelf.lent = map[positionKey]oracle.Value{}, 0
	}
}

// stage is the unsolved positions with castling rights that play reaches from one, with no
// change of material. A right pins a king and a rook to their squares, so there are few.
type stage struct {
	indexed.Graph
	solver     *Solver
	material   chess.Material
	unexplored []chess.Position // in the order of their numbers
	numbers    map[positionKey]int32
	// probes has the moves into tables, and detours the other moves that leave the stage.
	probes  map[region][]probe
	detours []detour
	moves   int
	// borrowed is what the stage has added to the shelf's lent memory.
	borrowed int64
}

// region is a stretch of a table whose blocks a database can keep decoded together.
type region struct {
	material chess.Material
	number   int32
}

const regionSize = 1 << 18

type probe struct{ from, index int32 }

type detour struct {
	from int32
	to   positionKey
}

// withCastling recurses only where the material changes.
func (s *Solver) withCastling(ctx context.Context, p chess.Position) (oracle.Value, error) {
	if v, ok := s.castled[keyOf(p)]; ok {
		return v, nil
	}
	st := &stage{solver: s, material: p.Material(), numbers: map[positionKey]int32{}, probes: map[region][]probe{}}
	defer func() { s.shelf.lent -= st.borrowed }()
	// The tables come first, as they are what may not fit.
	if _, err := s.shelf.table(ctx, canonical(st.material)); err != nil {
		return 0, err
	}
	st.number(p)
	for _, step := range []func(context.Context) error{st.explore, st.takeDetours, st.takeProbes, st.solve} {
		if err := step(ctx); err != nil {
			return 0, err
		}
	}
	for key, number := range st.numbers {
		s.castled[key] = st.Value(number)
	}
	s.shelf.lent += int64(len(st.numbers)) * castledBytes
	return st.Value(0), nil
}

func (st *stage) number(p chess.Position) int32 {
	key := keyOf(p)
	number, ok := st.numbers[key]
	if !ok {
		number = int32(len(st.numbers))
		st.numbers[key], st.unexplored = number, append(st.unexplored, p)
	}
	return number
}

func (st *stage) explore(ctx context.Context) error {
	var moves []chess.Position
	counter := progress.Count(ctx)
	for from := 0; len(st.unexplored) > 0; from++ {
		if from%borrowEvery == 0 {
			counter.Add("positions with castling rights", min(from, borrowEvery))
			if err := cmp.Or(ctx.Err(), st.borrow()); err != nil {
				return err
			}
		}
		var exit oracle.Value
		moves, exit, _ = oracle.Ended(rules, moves[:0], st.unexplored[0])
		st.unexplored = st.unexplored[1:]
		st.Add(exit)
		st.moves += len(moves)
		for _, next := range moves {
			st.follow(int32(from), next)
		}
	}
	return nil
}

// borrow brings the shelf's account of the stage up to date.
func (st *stage) borrow() error {
	shelf := &st.solver.shelf
	more := int64(len(st.numbers))*(nodeBytes+castledBytes) + int64(st.moves)*moveBytes - st.borrowed
	shelf.lent, st.borrowed = shelf.lent+more, st.borrowed+more
	if shelf.heldBytes() <= shelf.Memory {
		return nil
	}
	return shelf.makeRoom(st.material, 0)
}

func (st *stage) follow(from int32, next chess.Position) {
	m := next.Material()
	if inTable(next) {
		l := st.solver.shelf.layout(canonical(m))
		index := int32(l.indexOf(next, m))
		r := region{l.material, index / regionSize}
		st.probes[r] = append(st.probes[r], probe{from, index})
		return
	}
	key := keyOf(next)
	if _, solved := st.solver.castled[key]; solved || m != st.material {
		st.detours = append(st.detours, detour{from, key})
		return
	}
	st.Link(st.number(next))
}

func (st *stage) takeDetours(ctx context.Context) error {
	for _, d := range st.detours {
		after, err := st.solver.value(ctx, rules.FromKey(d.to[:rules.KeySize()]))
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		st.Raise(d.from, after)
	}
	return nil
}

// takeProbes takes a region at a time, so that no stored block is read twice.
func (st *stage) takeProbes(ctx context.Context) error {
	for r, probes := range st.probes {
		err := st.solver.probe(ctx, r.material, func(t *table) error {
			for _, p := range probes {
				after, err := t.value(int(p.index))
				if err := cmp.Or(err, ctx.Err()); err != nil {
					return err
				}
				st.Raise(p.from, after)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (st *stage) solve(ctx context.Context) error {
	return st.Solve(ctx, st.solver.shelf.Threads)
}
