package layered

import (
	"bytes"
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
	later := map[int]solved{}
	for _, l := range slices.Backward(s.layers) {
		if l.Solved {
			continue
		}
		for _, next := range l.Next {
			if _, ok := later[next]; !ok {
				unpacked, err := s.shelf.unpack(ctx, byNumber[next], true)
				if err != nil {
					return err
				}
				later[next] = unpacked
			}
		}
		done, err := s.settle(ctx, l, later)
		if err != nil {
			return err
		}
		later[l.Number] = done
		for _, number := range append(slices.Clip(l.Next), l.Number) {
			if lowest, needed := neededBy[number]; !needed || lowest == l.Number {
				later[number].free(&s.memory)
				delete(later, number)
			}
		}
	}
	return nil
}

// settle solves a layer and packs it again.
func (s *solver[P]) settle(ctx context.Context, l *layer, later map[int]solved) (solved, error) {
	done, err := s.shelf.unpack(ctx, l, true)
	if err != nil {
		return solved{}, err
	}
	tally, err := s.backUp(ctx, l.Number, done, later)
	if err != nil {
		return solved{}, err
	}
	packed, err := s.shelf.pack(ctx, facts{l.Number, l.Next, true, tally}, done)
	if err != nil {
		return solved{}, err
	}
	s.memory.give(l.footprint())
	*l = *packed
	return done, nil
}

// backUp sets the values of some positions of a layer from those of later layers, and counts them.
func (s *solver[P]) backUp(ctx context.Context, number int, parents solved, later map[int]solved) (total oracle.Tally, err error) {
	stage := fmt.Sprintf("solving layer %d", number)
	var counting sync.Mutex
	err = s.share(ctx, 0, parents.len(), func(w *worker, low, high int) error {
		tally, err := s.backUpPart(ctx, s.walk(w, number), solved{parents.slice(low, high), parents.values[low:high]}, later)
		s.counter.Add(stage, high-low)
		counting.Lock()
		defer counting.Unlock()
		total.Merge(tally)
		return err
	})
	return total, err
}

func (s *solver[P]) backUpPart(ctx context.Context, k *walk[P], parents solved, later map[int]solved) (tally oracle.Tally, err error) {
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
		k.sort(moves, k.children, 0)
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

// raise looks up sorted moves, and raises the value of each parent to what its move is worth.
// It reports whether all were found.
func (t solved) raise(values []oracle.Value, b *batch, moves ordering) bool {
	at := 0
	for _, entry := range moves.entries {
		move := moves.place(entry)
		var found bool
		if t.short() {
			word := b.children.word(move)
			at = gallop(at, len(t.values), func(i int) bool { return t.word(i) < word })
			found = at < len(t.values) && t.word(at) == word
		} else {
			key := b.children.key(move)
			at = gallop(at, len(t.values), func(i int) bool { return bytes.Compare(t.key(i), key) < 0 })
			found = at < len(t.values) && bytes.Equal(t.key(at), key)
		}
		if !found {
			return false
		}
		parent := &values[b.parents[move]]
		*parent = max(*parent, t.values[at].Before())
	}
	return true
}
