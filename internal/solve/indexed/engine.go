package indexed

import (
	"context"
	"math/bits"
	"sync/atomic"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/huge"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/parallel"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// EngineBytes is the memory that an engine takes for each row: six words, a round, and
// a share in the lists of chunks.
const EngineBytes = 6*8 + 4 + 1

// reportEvery is the positions that a worker settles between reports.
const reportEvery = 1 << 14

// Engine solves spaces of one size, one after another. After an error it is spent.
type Engine struct {
	// These have a word for each row.
	open    []uint64 // not settled
	havens  []uint64 // not won, so that a move there may not lose
	losable []uint64 // open, with an exit that loses no later than this round

	due      []int32 // by row, the next round that an exit may fall in
	wins     *marks  // won in this round, if not sooner
	nextWins *marks
	suspects *marks // perhaps lost in this round

	workers []worker
	report  func(positions int)
}

type worker struct {
	Space
	parents    []Set
	nextDue    int
	unreported int
	_          [64]byte // keeps workers off each other's cache lines
}

// NewEngine returns an engine that tells report, from any goroutine, how many more positions it has settled.
func NewEngine(rows int, report func(positions int)) *Engine {
	return &Engine{
		open: huge.Zeros[uint64](rows), havens: huge.Zeros[uint64](rows), losable: huge.Zeros[uint64](rows), due: huge.Zeros[int32](rows),
		wins: newMarks(rows), nextWins: newMarks(rows), suspects: newMarks(rows), report: report,
	}
}

// Solve records the value of every position in a space. It runs a goroutine for each view of it.
func (e *Engine) Solve(ctx context.Context, views []Space) error {
	e.workers = make([]worker, len(views))
	for i, view := range views {
		e.workers[i].Space = view
	}
	if err := e.eachChunk(ctx, e.survey); err != nil {
		return err
	}
	for plies := 0; plies < Never; {
		if err := e.round(ctx, plies); err != nil {
			return err
		}
		plies++
		if e.wins.empty() && e.suspects.empty() {
			plies = e.nextDue()
		} else if plies == Never {
			return fault.Limit("play lasts more than %s plies", words.Number(oracle.MaxPlies))
		}
	}
	return e.eachChunk(ctx, e.settleDraws)
}

func (e *Engine) eachChunk(ctx context.Context, visit func(w *worker, low, high int) error) error {
	return parallel.Chunks(ctx, len(e.workers), len(e.open), chunkRows, func(worker, low, high int) error {
		return visit(&e.workers[worker], low, high)
	})
}

func (e *Engine) survey(w *worker, low, high int) error {
	for row := low; row < high; row++ {
		positions := w.Positions(row)
		e.open[row], e.havens[row], e.losable[row], e.due[row] = positions, positions, 0, 0
	}
	return nil
}

// round settles the positions that last so many plies. Losses come first, so that the
// havens they are tested against lack only shorter wins, and hold still meanwhile.
func (e *Engine) round(ctx context.Context, plies int) error {
	if err := e.takeExits(ctx, plies); err != nil {
		return err
	}
	loss, win := oracle.ValueOf(game.Loss, plies), oracle.ValueOf(game.Win, plies)
	err := e.suspects.drain(ctx, len(e.workers), func(worker int, s Set) error { return e.settleLosses(&e.workers[worker], s, loss) })
	if err != nil {
		return err
	}
	err = e.wins.drain(ctx, len(e.workers), func(worker int, s Set) error { return e.settleWins(&e.workers[worker], s, win) })
	e.wins, e.nextWins = e.nextWins, e.wins
	return err
}

func (e *Engine) nextDue() int {
	next := Never
	for i := range e.workers {
		next = min(next, e.workers[i].nextDue)
	}
	return next
}

// takeExits marks the positions whose exits last so many plies.
func (e *Engine) takeExits(ctx context.Context, plies int) error {
	if e.nextDue() > plies {
		return nil
	}
	for i := range e.workers {
		e.workers[i].nextDue = Never
	}
	return e.eachChunk(ctx, func(w *worker, low, high int) error {
		soonest := int32(Never)
		for i, due := range e.due[low:high] {
			if int(due) == plies {
				due = int32(e.takeRowExits(w, low+i, plies))
				e.due[low+i] = due
			}
			soonest = min(soonest, due)
		}
		w.nextDue = min(w.nextDue, int(soonest))
		return nil
	})
}

func (e *Engine) takeRowExits(w *worker, row, plies int) (next int) {
	waiting := e.open[row] &^ e.losable[row]
	if waiting == 0 {
		return Never
	}
	wins, losses, next := w.Exits(Set{row, waiting}, plies)
	if wins != 0 {
		e.wins.add(Set{row, wins})
	}
	if losses != 0 {
		e.losable[row] |= losses
		e.suspects.add(Set{row, losses})
	}
	return next
}

func (e *Engine) settleLosses(w *worker, s Set, v oracle.Value) error {
	s.Bits &= e.losable[s.Row]
	if s.Bits != 0 {
		s.Bits &^= w.Escapes(s, e.havens)
	}
	if s.Bits == 0 {
		return nil
	}
	e.losable[s.Row] &^= s.Bits
	w.parents = w.AppendParents(w.parents[:0], s)
	e.nextWins.addAmong(w.parents, e.havens)
	return e.record(w, s, v)
}

func (e *Engine) settleWins(w *worker, s Set, v oracle.Value) error {
	s.Bits &= e.open[s.Row]
	if s.Bits == 0 {
		return nil
	}
	e.havens[s.Row] &^= s.Bits
	atomic.AndUint64(&e.losable[s.Row], ^s.Bits) // other workers read it as they mark suspects
	w.parents = w.AppendParents(w.parents[:0], s)
	e.suspects.addAmong(w.parents, e.losable)
	return e.record(w, s, v)
}

func (e *Engine) settleDraws(w *worker, low, high int) error {
	for row := low; row < high; row++ {
		if e.open[row] == 0 {
			continue
		}
		if err := e.record(w, Set{row, e.open[row]}, oracle.Drawn); err != nil {
			return err
		}
	}
	return nil
}

func (e *Engine) record(w *worker, s Set, v oracle.Value) error {
	e.open[s.Row] &^= s.Bits
	w.unreported += bits.OnesCount64(s.Bits)
	if w.unreported >= reportEvery {
		e.report(w.unreported)
		w.unreported = 0
	}
	return w.Record(s, v)
}
