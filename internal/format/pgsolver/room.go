package pgsolver

// room plans the growth of one of the graph's arrays. Outgrowing it late means a copy
// and twice the memory, while room that is never used is never resident. So it projects
// the final size from the share of the file read, and grows early and amply.
type room struct{ used, planned int }

// farthest bounds a projection, as a multiple of what has been seen.
const farthest = 1 << 13

// take counts n more elements, and returns for how many to make room, those included.
// The share is 0 if it is not known.
func (r *room) take(n int, share float64) int {
	before := r.used
	r.used += n
	switch used := float64(r.used); {
	case share == 0 && r.used > r.planned:
		r.planned = bounded(2 * used)
	case share > 0 && bounded(used/max(share, 1.0/farthest)) > r.planned:
		rest := used/max(share, 1.0/farthest) - used
		r.planned = bounded(max(used+1.5*rest, 1.25*float64(r.planned)))
	}
	return r.planned - before
}

// bounded keeps a size within a graph's limit, and so within any int.
func bounded(size float64) int { return int(min(size, 1<<30)) }
