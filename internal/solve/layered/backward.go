package layered

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/zermelo-solver/zermelo/internal/oracle"
)

// backward solves every layer that the store had not.
func (s *solver[P]) backward(ctx context.Context) error {
	// A solved layer stays unpacked until the lowest layer that needs it is done.
	neededBy, byNumber := map[int]int{}, map[int]*layer{}
	for _, l := range slices.Backward(s.layers) {
		byNumber[l.Number] = l
		for _, next := range l.Next {
			if !l.Solved {
				neededBy[next] = l.Number
			}
		}
	}
	later := map[int]*directory{}
	for _, l := range slices.Backward(s.layers) {
		if l.Solved {
			continue
		}
		for _, next := range l.Next {
			if err := s.recall(ctx, byNumber[next], later); err != nil {
				return err
			}
		}
		done, err := s.settle(ctx, l, later)
		if err != nil {
			return err
		}
		for _, next := range l.Next {
			if neededBy[next] == l.Number {
				later[next].free(&s.memory)
				delete(later, next)
			}
		}
		if _, needed := neededBy[l.Number]; !needed {
			done.free(&s.memory)
			continue
		}
		later[l.Number], err = s.newDirectory(ctx, done)
		if err != nil {
			return err
		}
	}
	return nil
}

// recall unpacks a layer that the store had solved.
func (s *solver[P]) recall(ctx context.Context, l *layer, later map[int]*directory) error {
	if later[l.Number] != nil {
		return nil
	}
	unpacked, err := s.shelf.unpack(ctx, l, true)
	if err != nil {
		return err
	}
	later[l.Number], err = s.newDirectory(ctx, unpacked)
	return err
}

// settle solves a layer and packs it again.
func (s *solver[P]) settle(ctx context.Context, l *layer, later map[int]*directory) (solved, error) {
	done, err := s.shelf.unpack(ctx, l, true)
	if err != nil {
		return solved{}, err
	}
	tally, err := s.backUp(ctx, l.facts, done, later)
	if err != nil {
		return solved{}, err
	}
	packed, err := s.shelf.packValues(ctx, l, done.values, tally)
	if err != nil {
		return solved{}, err
	}
	s.memory.give(l.footprint())
	*l = *packed
	return done, nil
}

// backUp sets the values of some positions of a layer from those of later layers, and counts them.
func (s *solver[P]) backUp(ctx context.Context, l facts, parents solved, later map[int]*directory) (total oracle.Tally, err error) {
	stage := fmt.Sprintf("solving layer %d", l.Number)
	var counting sync.Mutex
	err = s.share(ctx, parents.len(), func(w *worker, low, high int) error {
		tally, err := s.backUpPart(ctx, w, l, solved{parents.slice(low, high), parents.values[low:high]}, later)
		s.counter.Add(stage, high-low)
		counting.Lock()
		defer counting.Unlock()
		total.Merge(tally)
		return err
	})
	return total, err
}

func (s *solver[P]) backUpPart(ctx context.Context, w *worker, l facts, parents solved, later map[int]*directory) (tally oracle.Tally, err error) {
	k := s.walk(w, l.Number)
	if len(l.Next) == 1 {
		k.onlyNext = l.Next[0]
	}
	var twins []P
	weights := make([]int32, len(parents.values))
	k.visit = func(place int, p P, least oracle.Value) {
		parents.values[place], weights[place] = least, 1
		if s.symmetric != nil {
			twins = s.symmetric.AppendTwins(twins[:0], p)
			weights[place] = int32(len(twins))
		}
	}
	k.flush = func(layer int, moves ordering) error {
		if target, ok := later[layer]; !ok || !target.raise(parents.values, &k.batch, moves) {
			return unsteadyMoves(k.layer)
		}
		return nil
	}
	if err := k.over(ctx, parents.run); err != nil {
		return tally, err
	}
	for place, v := range parents.values {
		tally.Add(v, int(weights[place]))
	}
	return tally, nil
}
