package parallel

import "sync/atomic"

const busyBits = 12

// Busy has the hashes of the nodes that some worker is searching, so that the others can put them
// off (Weill's ABDADA, 1996). It is only advice: a collision changes who searches what.
type Busy [1 << busyBits]atomic.Uint64

func (b *Busy) slot(hash uint64) *atomic.Uint64 { return &b[hash>>(64-busyBits)] }

// Enter says that a worker has begun on a node.
func (b *Busy) Enter(hash uint64) { b.slot(hash).Store(hash) }

// Leave says that it is done.
func (b *Busy) Leave(hash uint64) { b.slot(hash).CompareAndSwap(hash, 0) }

// Has reports whether a worker is in a node.
func (b *Busy) Has(hash uint64) bool { return b.slot(hash).Load() == hash }
