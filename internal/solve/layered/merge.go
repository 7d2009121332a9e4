package layered

import (
	"bytes"
	"context"
	"slices"
)

// merge returns the union of some runs, and frees them. It cuts the range of keys into
// pieces of about a batch, and sifts or sorts each piece again, which needs no heap and no locks.
func (t *team) merge(ctx context.Context, runs []run) (run, error) {
	if len(runs) == 1 {
		return runs[0], nil
	}
	cuts, err := t.cuts(runs)
	if err != nil {
		return run{}, err
	}
	pieces := make([]run, cuts.len()+1)
	err = t.each(ctx, len(pieces), func(w *worker, i int) (err error) {
		least, most := w.gather(runs, cuts, i)
		if err := t.reserve(w, w.children.len()); err != nil {
			return err
		}
		if w.sift(least, most) {
			pieces[i], err = w.keep(&t.memory, cuts.keySize)
		} else {
			pieces[i], err = w.distinct(&t.memory, w.list(w.children.len()), w.children)
		}
		return err
	})
	if err != nil {
		return run{}, err
	}
	t.memory.free(cuts)
	t.memory.free(runs...)
	clear(runs)
	return t.join(ctx, pieces)
}

// cuts returns keys that part the runs about evenly. Each is in some run, and is not the least of all.
func (t *team) cuts(runs []run) (run, error) {
	const samplesEach = 16
	stride := t.batchSize / samplesEach
	w := &t.workers[0]
	w.reset(runs[0].keySize)
	next := 0
	for _, r := range runs {
		for ; next < r.len(); next += stride {
			w.children.keys = append(w.children.keys, r.key(next)...)
		}
		next -= r.len()
	}
	w.children.pad()
	samples := w.list(w.children.len())
	w.sort(samples, w.children, 0)
	var chosen []byte
	for i, last := samplesEach, 0; i < len(samples.entries); i += samplesEach {
		key := w.children.key(samples.place(samples.entries[i]))
		if !slices.Equal(key, w.children.key(samples.place(samples.entries[last]))) {
			chosen, last = append(chosen, key...), i
		}
	}
	cuts := run{chosen, w.children.keySize}
	return cuts, t.memory.take(cuts.footprint())
}

// gather fills the batch with the keys below a cut that are not below the one before it.
// It returns the least and the greatest of them.
func (w *worker) gather(runs []run, cuts run, cut int) (least, most []byte) {
	w.reset(cuts.keySize)
	for _, r := range runs {
		if cut < cuts.len() {
			r = r.slice(0, r.rank(cuts.key(cut)))
		}
		if cut > 0 {
			r = r.slice(r.rank(cuts.key(cut-1)), r.len())
		}
		w.children.keys = append(w.children.keys, r.keys...)
		if r.len() == 0 {
			continue
		}
		if first := r.key(0); least == nil || bytes.Compare(first, least) < 0 {
			least = first
		}
		if last := r.key(r.len() - 1); bytes.Compare(last, most) > 0 {
			most = last
		}
	}
	w.children.pad()
	return least, most
}

// join puts runs end to end, and frees them.
func (t *team) join(ctx context.Context, pieces []run) (run, error) {
	starts := make([]int, len(pieces)+1)
	for i, piece := range pieces {
		starts[i+1] = starts[i] + piece.len()
	}
	whole, err := t.memory.newRun(starts[len(pieces)], pieces[0].keySize)
	if err != nil {
		return run{}, err
	}
	defer t.memory.free(pieces...)
	return whole, t.each(ctx, len(pieces), func(_ *worker, i int) error {
		copy(whole.slice(starts[i], starts[i+1]).keys, pieces[i].keys)
		return nil
	})
}
