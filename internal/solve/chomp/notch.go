package chomp

// notch is where a parent has chocolate that its child lacks: a run of the child's rows of one length,
// which may grow up to a limit. A bite in its top left cell takes all that back.
type notch struct{ top, bottom, length, limit int }

// offset returns what it adds to a rank if the top row of n grows to a length.
func (r ranking) offset(n notch, length int) int {
	return r.before[n.top][length] - r.before[n.top][n.length]
}

// below returns what is left of n when its top row has grown to a length.
func (r ranking) below(n notch, length int) notch {
	return notch{n.top + 1, n.bottom, n.length, min(length, r.longest(n.top+1))}
}

// appendFillings appends a base plus the offset of each filling of n whose top row has a length.
func (r ranking) appendFillings(dst []int, n notch, length, base int) []int {
	base += r.offset(n, length)
	dst = append(dst, base)
	if n.top < n.bottom {
		rest := r.below(n, length)
		for length := n.length + 1; length <= rest.limit; length++ {
			dst = r.appendFillings(dst, rest, length, base)
		}
	}
	return dst
}

// fullList is the length from which a list of fillings grows no more, so that it stays in the cache.
const fullList = 1 << 12

// fillings lists the ways to fill a notch, by what each adds to the rank. To mark from a list
// takes no branches, where to find the ways again would take one that is hard to predict for each.
type fillings struct {
	// notch has the limit up to which the list is complete.
	notch   notch
	offsets []int
	// ends[i] is how many of the fillings add at most i cells to the top row. They come first.
	ends []int
}

// list returns the fillings of n, as far as some length of its top row.
func (f *fillings) list(r ranking, n notch) (offsets []int, length int) {
	if f.notch.bottom != n.bottom || f.notch.length != n.length {
		*f = fillings{notch{n.top, n.bottom, n.length, n.length}, f.offsets[:0], append(f.ends[:0], 0)}
	}
	for f.notch.limit < n.limit && len(f.offsets) < fullList {
		f.notch.limit++
		f.offsets = r.appendFillings(f.offsets, n, f.notch.limit, 0)
		f.ends = append(f.ends, len(f.offsets))
	}
	length = min(n.limit, f.notch.limit)
	return f.offsets[:f.ends[length-n.length]], length
}
