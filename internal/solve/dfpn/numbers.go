package dfpn

import (
	"math"
	"sync/atomic"
)

// numbers are the proof and disproof numbers of a node, or limits on them.
type numbers struct{ proof, disproof uint32 }

const (
	infinite = math.MaxUint32
	// Sums count a node once for each path to it, and so can grow without bound. They stop here.
	largest = infinite - 1
	// A child keeps the turn until it looks harder than its rival by one part in slack, which is 1/ε.
	slack = 4
)

var (
	fresh     = numbers{1, 1}
	proved    = numbers{0, infinite}
	disproved = numbers{infinite, 0}
	unlimited = numbers{infinite, infinite}
)

func (n numbers) solved() bool { return n.proof == 0 || n.disproof == 0 }

func (n numbers) within(limit numbers) bool {
	return n.proof < limit.proof && n.disproof < limit.disproof
}

// child is an unsolved child of a node on the path.
type child[K comparable] struct {
	node K
	hash uint64
	// These are the last numbers seen, so the search moves on even if the table forgets them.
	numbers
}

// combine returns the numbers of a node with these children.
func combine[K comparable](children []child[K]) numbers {
	if len(children) == 0 {
		return disproved
	}
	least, sum := uint32(infinite), uint64(0)
	for i := range children {
		least = min(least, children[i].disproof)
		sum += uint64(children[i].proof)
	}
	return numbers{least, uint32(min(sum, largest))}
}

// choose returns the child to search, and the limits at which its parent must think again.
// The parent's numbers are within its own limits.
func choose[K comparable](children []child[K], parent, limit numbers, traffic *crowd) (best int, childLimit numbers) {
	least, rival := uint64(math.MaxUint64), uint64(infinite)
	for i := range children {
		c := &children[i]
		if c.disproof >= limit.proof {
			continue
		}
		cost := uint64(c.disproof) * (1 + traffic.at(c.hash))
		if cost < least {
			best, least, cost = i, cost, least
		}
		rival = min(rival, cost)
	}
	return best, numbers{
		proof:    limit.disproof - parent.disproof + children[best].proof,
		disproof: uint32(min(uint64(limit.proof), rival+rival/slack+1)),
	}
}

// crowd counts the threads under each node. Nodes may share a count, since it only steers.
// A nil crowd is that of a thread that works alone.
type crowd [1 << 13]atomic.Int32

func (c *crowd) at(hash uint64) uint64 {
	if c == nil {
		return 0
	}
	return uint64(c[hash%uint64(len(c))].Load())
}

func (c *crowd) add(hash uint64, threads int32) {
	if c != nil {
		c[hash%uint64(len(c))].Add(threads)
	}
}
