package layered

import (
	"container/heap"
	"context"
	"sort"
)

// frontier is the layers that moves have reached and that are not yet finished, each as a pile of runs.
type frontier struct {
	*team
	waiting numbers
	piles   map[int]*pile
	// The bytes in all the piles, and those among them that were added since the last tidying.
	total, fresh int
}

type pile struct {
	runs  []run
	fresh int
}

// reach notes that a layer has positions.
func (f *frontier) reach(layer int) *pile {
	if f.piles[layer] == nil {
		f.piles[layer] = &pile{}
		heap.Push(&f.waiting, layer)
	}
	return f.piles[layer]
}

func (f *frontier) add(layer int, r run) {
	p := f.reach(layer)
	p.runs, p.fresh = append(p.runs, r), p.fresh+r.footprint()
	f.total, f.fresh = f.total+r.footprint(), f.fresh+r.footprint()
}

func (f *frontier) lowest() int { return f.waiting.IntSlice[0] }

// pop removes the lowest layer, and returns its runs.
func (f *frontier) pop() []run {
	layer := heap.Pop(&f.waiting).(int)
	p := f.piles[layer]
	delete(f.piles, layer)
	f.total, f.fresh = f.total-footprint(p.runs), f.fresh-p.fresh
	return p.runs
}

// tidy merges each pile if repeated keys may be crowding the memory. It waits until the
// piles have doubled, so that it takes a fixed share of the time.
func (f *frontier) tidy(ctx context.Context) error {
	const share, plenty = 8, 1 << 28
	if f.fresh < max(f.total/2, int(min(f.memory.limit/share, plenty))) {
		return nil
	}
	f.total, f.fresh = 0, 0
	for _, p := range f.piles {
		if len(p.runs) > 1 {
			merged, err := f.merge(ctx, p.runs)
			if err != nil {
				return err
			}
			p.runs = []run{merged}
		}
		p.fresh, f.total = 0, f.total+footprint(p.runs)
	}
	return nil
}

func footprint(runs []run) (bytes int) {
	for _, r := range runs {
		bytes += r.footprint()
	}
	return bytes
}

// numbers is a heap.
type numbers struct{ sort.IntSlice }

func (n *numbers) Push(x any) { n.IntSlice = append(n.IntSlice, x.(int)) }

func (n *numbers) Pop() any {
	last := n.IntSlice[n.Len()-1]
	n.IntSlice = n.IntSlice[:n.Len()-1]
	return last
}
