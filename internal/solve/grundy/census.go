package grundy

// census counts the heaps that have each value. The empty heap is left out.
type census struct {
	// heaps is by value, and then by the heap's parity. Its length is a power of two.
	heaps                [][2]int
	greatest, greatestAt int
}

func newCensus() census { return census{heaps: make([][2]int, 1)} }

// width returns a bound that is above every value so far, and the XOR of any two.
func (c *census) width() int { return len(c.heaps) }

func (c *census) count(v value) int { return c.heaps[v][0] + c.heaps[v][1] }

// add counts the heaps of g, starting at from.
func (c *census) add(g []value, from int) {
	for n := from; n < len(g); n++ {
		v := int(g[n])
		if v > c.greatest {
			c.greatest, c.greatestAt = v, n
			if v == c.width() { // a mex is never past it
				c.heaps = append(c.heaps, make([][2]int, v)...)
			}
		}
		c.heaps[v][n&1]++
	}
}

// evenCounts returns, for each mask, how many heaps have a value with an even
// number of its bits. With flipOdd, heaps of odd size have one bit more. One
// Walsh-Hadamard transform gives them all.
func (c *census) evenCounts(flipOdd bool) []int {
	sums, total := make([]int, c.width()), 0
	for v, heaps := range c.heaps {
		total += heaps[0] + heaps[1]
		sums[v] = heaps[0] + heaps[1]
		if flipOdd {
			sums[v] = heaps[0] - heaps[1]
		}
	}
	for bit := 1; bit < len(sums); bit *= 2 {
		for i := range sums {
			if i&bit == 0 {
				sums[i], sums[i|bit] = sums[i]+sums[i|bit], sums[i]-sums[i|bit]
			}
		}
	}
	for mask, evenLessOdd := range sums {
		sums[mask] = (total + evenLessOdd) / 2
	}
	return sums
}
