package layered

import (
	"context"
	"errors"
	"math/bits"

	"github.com/zermelo-solver/zermelo/internal/huge"
)

// trie finds short keys by counting bits, with no search (Jacobson's rank, on two levels). A leaf
// has a bit for each of 64 numbers in a row, and a branch has one for each of 64 leaves. Empty
// leaves are left out, so it is small where keys come in clumps, as those of boards do.
type trie struct {
	numbering
	branches, leaves []block
}

// block is 64 bits of a set, and how many members come before them.
type block struct {
	bits   uint64
	before int
}

const (
	blockSize = 16
	fanBits   = 6
)

// rank returns how many members come before a bit, and whether it is one itself.
func (b block) rank(bit uint64) (rank int, member bool) {
	upTo := b.bits << (^bit & 63)
	return b.before + bits.OnesCount64(upTo<<1), int64(upTo) < 0
}

var errScattered = errors.New("the keys are too long or too scattered for a trie")

// newTrie returns errScattered if the trie of a run would take more than so many bytes.
func (t *team) newTrie(ctx context.Context, r run, most int) (x *trie, err error) {
	if !r.short() {
		return nil, errScattered
	}
	x = &trie{numbering: numberFrom(r.key(0))}
	branches := x.at(r, r.len()-1)>>(2*fanBits) + 1
	if branches > uint64(most/blockSize) {
		return nil, errScattered
	}
	x.branches, err = t.newBlocks(int(branches))
	if err != nil {
		return nil, err
	}
	if err := t.shareBranches(ctx, x, r, x.markLeaves); err != nil {
		return nil, err
	}
	leaves := 0
	for i := range x.branches {
		x.branches[i].before = leaves
		leaves += bits.OnesCount64(x.branches[i].bits)
	}
	if x.footprint()+leaves*blockSize > most {
		t.memory.give(x.footprint())
		return nil, errScattered
	}
	x.leaves, err = t.newBlocks(leaves)
	if err != nil {
		return nil, err
	}
	return x, t.shareBranches(ctx, x, r, x.fillLeaves)
}

func (t *team) newBlocks(n int) ([]block, error) {
	if err := t.memory.take(n * blockSize); err != nil {
		return nil, err
	}
	return huge.Zeros[block](n), nil
}

func (x *trie) footprint() int { return (len(x.branches) + len(x.leaves)) * blockSize }

// shareBranches gives all the keys under one branch to the same worker.
func (t *team) shareBranches(ctx context.Context, x *trie, r run, work func(r run, low, high int)) error {
	align := func(place int) int {
		for place > 0 && place < r.len() && (x.at(r, place-1)^x.at(r, place))>>(2*fanBits) == 0 {
			place++
		}
		return place
	}
	return t.share(ctx, r.len(), func(_ *worker, low, high int) error {
		work(r, align(low), align(high))
		return nil
	})
}

func (x *trie) markLeaves(r run, low, high int) {
	for place := low; place < high; place++ {
		leaf := x.at(r, place) >> fanBits
		x.branches[leaf>>fanBits].bits |= 1 << (leaf & 63)
	}
}

// fillLeaves goes down, so that the last place that it notes in a leaf is the first.
func (x *trie) fillLeaves(r run, low, high int) {
	for place := high - 1; place >= low; place-- {
		number := x.at(r, place)
		leaf, _ := x.branches[number>>(2*fanBits)].rank(number >> fanBits)
		x.leaves[leaf] = block{x.leaves[leaf].bits | 1<<(number&63), place}
	}
}

// find sets the place of the key with each head, and reports whether all are there.
func (x *trie) find(places []int, heads []uint64) bool {
	places = places[:len(heads)]
	for i, head := range heads {
		leaf := x.of(head) >> fanBits
		if leaf>>fanBits >= uint64(len(x.branches)) {
			return false
		}
		place, member := x.branches[leaf>>fanBits].rank(leaf)
		if !member {
			return false
		}
		places[i] = place
	}
	for i, head := range heads {
		place, member := x.leaves[places[i]].rank(x.of(head))
		if !member {
			return false
		}
		places[i] = place
	}
	return true
}
