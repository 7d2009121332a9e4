package indexed

import (
	"sync"
	"sync/atomic"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/database"
	"github.com/zermelo-solver/zermelo/internal/oracle"
)

// The codes of values. Those of a loss and a win go up by 2 with each ply, and fit 32 bits.
const (
	codeAbsent = iota
	codeDraw
	codeLoss
	codeWin
)

// column has a code for each index, with each byte of the codes in a plane of its own.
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
		c.planes[made] = zeros[byte](c.size)
		c.depth.Add(1)
	}
	return true
}

// set gives a value to indices whose codes take one byte so far. It fails for lack of memory.
func (c *column) set(s Set, v oracle.Value) (ok bool) {
	code := uint32(codeDraw)
	if v < oracle.Drawn {
		code = codeLoss + 2*uint32(v.Plies())
	} else if v > oracle.Drawn {
		code = codeWin + 2*uint32(v.Plies())
	}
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
	var code uint32
	for plane := range c.depth.Load() {
		code |= uint32(c.planes[plane][index]) << (8 * plane)
	}
	switch {
	case code == codeAbsent:
		return database.Absent
	case code == codeDraw:
		return oracle.Drawn
	case code%2 == codeLoss%2:
		return oracle.ValueOf(game.Loss, int((code-codeLoss)/2))
	}
	return oracle.ValueOf(game.Win, int((code-codeWin)/2))
}
