package layered

import (
	"cmp"
	"context"
	"slices"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/solve/promise"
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
	team  *team
	layer int
	// onlyNext is the layer that all the moves lead to, if that is known, or else 0.
	onlyNext int
	moves    []P
	// visit sees each position, with its value if play ends there, and otherwise the worst value.
	visit func(place int, p P, least oracle.Value)
	// flush takes the moves of a batch that lead to one layer.
	flush func(layer int, moves ordering) error
}

// strideSize is the most positions that have their moves made together, with one look at the context.
const strideSize = 64

func (k *walk[P]) over(ctx context.Context, parents run) (err error) {
	k.reset(k.keySize)
	for low, n := 0, parents.len(); low < n; {
		low, err = k.play(parents, low, min(low+strideSize, n))
		if err := cmp.Or(err, ctx.Err(), k.team.reserve(k.worker, len(k.parents))); err != nil {
			return err
		}
		if err := k.add(parents); err != nil {
			return err
		}
		if len(k.parents) >= k.team.batchSize || low == n {
			if err := k.empty(); err != nil {
				return err
			}
		}
	}
	return nil
}

// play makes the moves from some positions, and adds their parents to the batch. It stops
// before high if they fill a batch, and returns where it stopped.
func (k *walk[P]) play(parents run, low, high int) (place int, err error) {
	var firsts [strideSize]int
	moves := k.moves[:0]
	for place = low; place < high && len(moves) < k.team.batchSize; place++ {
		firsts[place-low] = len(moves)
		p := k.FromKey(parents.key(place))
		result, ended := k.Result(p)
		if !ended {
			result, moves = game.Loss, k.AppendMoves(moves, p)
		} else if !promise.IsOutcome(result) {
			return place, promise.WrongResult(k.Rules, p, result)
		}
		if k.visit != nil {
			k.visit(place, p, oracle.ValueOf(result, 0))
		}
	}
	k.moves, k.parents = moves, appendParents(k.parents, low, firsts[:place-low], len(moves))
	return place, nil
}

// appendParents appends the parent of each move, given the first move of each parent from low
// on. It marks those and fills in the rest, as a loop for each parent would end unpredictably.
func appendParents(dst []int32, low int, firsts []int, moves int) []int32 {
	dst = append(dst, make([]int32, moves+1)...)
	added := dst[len(dst)-moves-1:]
	for i, first := range firsts {
		added[first] = int32(low + i)
	}
	parent := int32(0)
	for i, mark := range added {
		parent = max(parent, mark)
		added[i] = parent
	}
	return dst[:len(dst)-1]
}

// add adds to the batch the layers and keys of the moves just made. Each call to the rules
// has a loop of its own, where the processor can overlap it with the next.
func (k *walk[P]) add(parents run) error {
	moves, encoder := k.moves, k.Encoder
	if symmetric := k.symmetric; symmetric != nil {
		for i, move := range moves {
			moves[i] = symmetric.Canonical(move)
		}
	}
	first := len(k.layers)
	k.layers = slices.Grow(k.layers, len(k.moves))[:first+len(k.moves)]
	if move := k.setLayers(k.layers[first:]); move >= 0 {
		return k.notRaised(k.FromKey(parents.key(int(k.parents[first+move]))))
	}
	keys := k.children.keys
	for i := range moves {
		before := len(keys)
		keys = encoder.AppendKey(keys, moves[i])
		if size := len(keys) - before; size != k.keySize {
			return promise.WrongKeySize(k.Rules, moves[i], size, k.keySize)
		}
	}
	k.children.keys = keys
	return nil
}

// setLayers returns the first move that does not raise the layer, or -1.
func (k *walk[P]) setLayers(layers []int) int {
	if k.onlyNext != 0 {
		for i := range layers {
			layers[i] = k.onlyNext
		}
		return -1
	}
	for i := range layers {
		layers[i] = k.layered.Layer(k.moves[i])
		if layers[i] <= k.layer {
			return i
		}
	}
	return -1
}

func (k *walk[P]) empty() error {
	k.children.pad()
	for layer, moves := range k.byLayer {
		if err := k.flush(layer, moves); err != nil {
			return err
		}
	}
	k.reset(k.keySize)
	return nil
}
