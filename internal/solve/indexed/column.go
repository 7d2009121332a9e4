package indexed

import (
	"sync"
	"sync/atomic"

	"github.com/zermelo-solver/zermelo/internal/database"
	"github.com/zermelo-solver/zermelo/internal/huge"
	"github.com/zermelo-solver/zermelo/internal/oracle"
)

// column has a [database.CodeOf] for each index, with each byte of the codes in a plane of its own.
// A plane is made when some code first needs it, so a short game takes a byte a position.
type column struct {
	planes [4][]byte
	depth  atomic.Int32 // the planes made
	grow   sync.Mutex
	size   int
	spare  int64 // the bytes left for more planes
}

func (c *column) deepen(depth int) (ok bool) {
	c.grow.Lock()
	defer c.grow.Unlock()
	for made := int(c.depth.Load()); made < depth; made++ {
		if c.spare < int64(c.size) {
			return false
		}
		c.spare -= int64(c.size)
		c.planes[made] = huge.Zeros[byte](c.size)
		c.depth.Add(1)
	}
	return true
}

// set gives a value to indices whose codes take one byte so far. It fails for lack of memory.
func (c *column) set(s Set, v oracle.Value) (ok bool) {
	code := database.CodeOf(v)
	for plane := 0; code != 0; plane, code = plane+1, code>>8 {
		if plane >= int(c.depth.Load()) && !c.deepen(plane+1) {
			return false
		}
		for index := range s.All() {
			c.planes[plane][index] = byte(code)
		}
	}
	return true
}

// at returns [database.Absent] for an index that was given no value.
func (c *column) at(index int) oracle.Value {
	var code uint64
	for plane := range c.depth.Load() {
		code |= uint64(c.planes[plane][index]) << (8 * plane)
	}
	return database.ValueOf(code)
}
