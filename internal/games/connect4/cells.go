package connect4

import "math/bits"

// cells is a set of cells, and an unsigned number of 128 bits.
type cells struct{ hi, lo uint64 }

func (c cells) and(d cells) cells     { return cells{c.hi & d.hi, c.lo & d.lo} }
func (c cells) or(d cells) cells      { return cells{c.hi | d.hi, c.lo | d.lo} }
func (c cells) without(d cells) cells { return cells{c.hi &^ d.hi, c.lo &^ d.lo} }
func (c cells) meets(d cells) bool    { return !c.and(d).empty() }
func (c cells) empty() bool           { return c.hi|c.lo == 0 }
func (c cells) count() int            { return bits.OnesCount64(c.hi) + bits.OnesCount64(c.lo) }
func (c cells) less(d cells) bool     { return c.hi < d.hi || c.hi == d.hi && c.lo < d.lo }
func (c cells) lowest() cells         { return c.and(cells{}.minus(c)) }

func (c cells) plus(d cells) cells {
	lo, carry := bits.Add64(c.lo, d.lo, 0)
	return cells{c.hi + d.hi + carry, lo}
}

func (c cells) minus(d cells) cells {
	lo, borrow := bits.Sub64(c.lo, d.lo, 0)
	return cells{c.hi - d.hi - borrow, lo}
}

// up shifts to higher bits.
func (c cells) up(n uint) cells {
	if n >= 64 {
		return cells{hi: c.lo << (n - 64)}
	}
	return cells{c.hi<<n | c.lo>>1>>(63-n), c.lo << n}
}

// down shifts to lower bits.
func (c cells) down(n uint) cells {
	if n >= 64 {
		return cells{lo: c.hi >> (n - 64)}
	}
	return cells{c.hi >> n, c.lo>>n | c.hi<<1<<(63-n)}
}
