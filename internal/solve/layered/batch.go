package layered

import (
	"context"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/oracle"
)

// batch is some moves: for each, the key and the layer that it leads to, and the place of its parent.
type batch struct {
	children run
	layers   []int
	parents  []int32
}

// reset empties the batch.
func (b *batch) reset(keySize int) {
	*b = batch{run{b.children.keys[:0], keySize}, b.layers[:0], b.parents[:0]}
}

// byLayer yields each layer that the batch leads to, with a list of its moves.
func (w *worker) byLayer(yield func(layer int, moves ordering) bool) {
	all := w.list(len(w.layers))
	if len(w.layers) == 0 {
		return
	}
	mixed := 0
	for _, layer := range w.layers {
		mixed |= layer ^ w.layers[0]
	}
	if mixed == 0 {
		yield(w.layers[0], all)
		return
	}
	// A layer's own number may not fit an entry.
	numbers, varying := map[int]uint64{}, uint64(0)
	for i, layer := range w.layers {
		number, seen := numbers[layer]
		if !seen {
			number = uint64(len(numbers)) << all.placeBits
			numbers[layer], varying = number, varying|number
		}
		all.entries[i] |= number
	}
	w.radix(all, varying)
	for moves := range all.ties {
		if !yield(w.layers[all.place(moves.entries[0])], moves) {
			return
		}
	}
}

// walk is one goroutine's pass over some positions of a layer, which makes their moves in batches.
type walk[P comparable] struct {
	*ruleSet[P]
	*worker
	layer     int
	batchSize int
	// visit sees each position, with its value if play ends there, and otherwise the worst value.
	visit func(place int, p P, least oracle.Value)
	// flush takes the moves of a batch that lead to one layer.
	flush func(layer int, moves ordering) error
}

// lookEvery is how many positions pass between looks at the context. Rules may be slow.
const lookEvery = 64

func (k *walk[P]) over(ctx context.Context, parents run) error {
	var moves []P
	k.reset(k.keySize)
	for place := range parents.len() {
		p := k.FromKey(parents.key(place))
		result, ended := k.Result(p)
		if !ended {
			result = game.Loss
			moves = k.AppendMoves(moves[:0], p)
		} else if result < game.Loss || result > game.Win {
			return k.wrongResult(p, result)
		}
		if k.visit != nil {
			k.visit(place, p, oracle.ValueOf(result, 0))
		}
		if !ended {
			if err := k.add(place, p, moves); err != nil {
				return err
			}
		}
		if place%lookEvery == lookEvery-1 && ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return k.empty()
}

func (k *walk[P]) add(place int, p P, moves []P) error {
	b := &k.batch
	for _, move := range moves {
		child := move
		if k.symmetric != nil {
			child = k.symmetric.Canonical(move)
		}
		layer := k.layered.Layer(child)
		if layer <= k.layer {
			return k.notRaised(p, move)
		}
		before := len(b.children.keys)
		b.children.keys = k.AppendKey(b.children.keys, child)
		if size := len(b.children.keys) - before; size != k.keySize {
			return k.wrongKeySize(child, size)
		}
		b.layers, b.parents = append(b.layers, layer), append(b.parents, int32(place))
	}
	if len(b.layers) < k.batchSize {
		return nil
	}
	return k.empty()
}

func (k *walk[P]) empty() error {
	for layer, moves := range k.byLayer {
		if err := k.flush(layer, moves); err != nil {
			return err
		}
	}
	k.reset(k.keySize)
	return nil
}
