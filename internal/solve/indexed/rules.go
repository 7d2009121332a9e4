package indexed

import (
	"context"
	"math/bits"
	"sync/atomic"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/huge"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/progress"
	"github.com/zermelo-solver/zermelo/internal/solve/promise"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// rulesBytes is what [Solve] takes for each row beside the values: an engine, and two sets of its own.
const rulesBytes = EngineBytes + 2*8

// Solve returns the value of every position that play can reach from start. The rules must be [game.Indexed].
func Solve[P comparable](ctx context.Context, rules game.Rules[P], start P, res oracle.Resources) (*Table[P], error) {
	index, err := indexOf(rules)
	if err != nil {
		return nil, err
	}
	size, rows := index.Size(), RowsFor(index.Size())
	if int64(rows) > res.Memory/(rulesBytes+RowSize) {
		return nil, oracle.NeedsMemory("a table of "+words.Number(size)+" indices", float64(rows)*(rulesBytes+RowSize))
	}
	table := &Table[P]{index: index, values: &column{size: size, spare: res.Memory - int64(rows)*rulesBytes}}
	shared := view[P]{rules: rules, index: index, values: table.values, unseen: huge.Zeros[uint64](rows), ended: huge.Zeros[uint64](rows)}
	views, spaces := make([]*view[P], res.Threads), make([]Space, res.Threads)
	for i := range views {
		own := shared
		views[i], spaces[i] = &own, &own
	}
	counter := progress.Count(ctx)
	engine := NewEngine(rows, func(n int) { counter.Add("solving", n) })
	// The engine's marks are empty before it runs, and the walk leaves them so.
	if err := reach(ctx, views, start, engine.wins, engine.nextWins); err != nil {
		return nil, err
	}
	counter = progress.Count(ctx)
	if err := engine.Solve(ctx, spaces); err != nil {
		return nil, err
	}
	for _, v := range views {
		table.tally.Merge(v.tally)
	}
	return table, nil
}

func indexOf[P comparable](rules game.Rules[P]) (game.Indexed[P], error) {
	index, ok := rules.(game.Indexed[P])
	if !ok || index.Size() < 1 {
		return nil, fault.New("the rules do not number their positions").WithHint("they must implement game.Indexed, with a Size above 0")
	}
	return index, nil
}

// view is the [Space] of the positions that play reaches under some rules.
type view[P comparable] struct {
	rules  game.Rules[P]
	index  game.Indexed[P]
	values *column // the exits, until the values are known
	unseen []uint64
	ended  []uint64

	near     []P
	children []Set
	met      int // since the last report
	tally    oracle.Tally
	_        [64]byte // keeps views off each other's cache lines
}

// reach walks from start breadth first, and notes the exit of each position that it meets.
func reach[P comparable](ctx context.Context, views []*view[P], start P, frontier, next *marks) error {
	first, err := views[0].locate(start)
	if err != nil {
		return err
	}
	for row := range views[0].unseen {
		views[0].unseen[row] = ^uint64(0)
	}
	counter := progress.Count(ctx)
	for frontier.add(first); !frontier.empty(); frontier, next = next, frontier {
		err := frontier.drain(ctx, len(views), func(worker int, s Set) error {
			v := views[worker]
			if v.met >= reportEvery {
				counter.Add("finding positions", v.met)
				v.met = 0
			}
			return v.expand(s, next)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// numberOf returns the index of p, and whether it stands for p and no other position.
func numberOf[P comparable](index game.Indexed[P], p P) (number int, ok bool) {
	number = index.Index(p)
	if number < 0 || number >= index.Size() {
		return number, false
	}
	back, ok := index.At(number)
	return number, ok && back == p
}

func (v *view[P]) locate(p P) (Set, error) {
	index, ok := numberOf(v.index, p)
	if ok {
		return SetOf(index), nil
	}
	return Set{}, fault.New("the rules give the position %s the index %d, which does not lead back to it", promise.Name(v.rules, p), index).
		WithHint("Index must be below Size, and At must undo it")
}

func (v *view[P]) expand(s Set, next *marks) error {
	s.Bits &= atomic.AndUint64(&v.unseen[s.Row], ^s.Bits)
	v.met += bits.OnesCount64(s.Bits)
	for index := range s.All() {
		p, _ := v.index.At(index)
		moves, exit, err := promise.Moves(v.rules, v.near[:0], p)
		if err != nil {
			return err
		}
		v.near, v.children = moves, v.children[:0]
		if len(moves) == 0 {
			v.ended[s.Row] |= SetOf(index).Bits
		}
		if err := v.store(SetOf(index), exit); err != nil {
			return err
		}
		for _, move := range moves {
			child, err := v.locate(move)
			if err != nil {
				return err
			}
			v.children = append(v.children, child)
		}
		next.addAmong(v.children, v.unseen)
	}
	return nil
}

func (v *view[P]) store(s Set, value oracle.Value) error {
	if !v.values.set(s, value) {
		return oracle.OutOfMemory("play that lasts " + words.Number(value.Plies()) + " plies or more")
	}
	return nil
}

func (v *view[P]) Positions(row int) uint64 { return ^v.unseen[row] }

func (v *view[P]) Exits(s Set, _ int) (wins, losses uint64, next int) {
	losses = s.Bits &^ v.ended[s.Row]
	for index := range (Set{s.Row, s.Bits & v.ended[s.Row]}).All() {
		if exit := v.values.at(index); exit > oracle.Drawn {
			wins |= SetOf(index).Bits
		} else if exit < oracle.Drawn {
			losses |= SetOf(index).Bits
		}
	}
	return wins, losses, Never
}

func (v *view[P]) AppendParents(dst []Set, s Set) []Set {
	for index := range s.All() {
		p, _ := v.index.At(index)
		v.near = v.index.AppendUnmoves(v.near[:0], p)
		for _, parent := range v.near {
			// An un-move may lead to a position that play never reaches, or where it would have ended.
			if at := v.index.Index(parent); at >= 0 && at < v.values.size && !SetOf(at).meets(v.ended) {
				dst = append(dst, SetOf(at))
			}
		}
	}
	return dst
}

func (v *view[P]) Escapes(s Set, havens []uint64) (escapes uint64) {
	s.Bits &^= v.ended[s.Row]
	for index := range s.All() {
		p, _ := v.index.At(index)
		v.near = v.rules.AppendMoves(v.near[:0], p)
		for _, child := range v.near {
			if SetOf(v.index.Index(child)).meets(havens) {
				escapes |= SetOf(index).Bits
				break
			}
		}
	}
	return escapes
}

func (v *view[P]) Record(s Set, value oracle.Value) error {
	v.tally.Add(value, bits.OnesCount64(s.Bits))
	return v.store(s, value)
}
