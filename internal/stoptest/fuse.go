// Package stoptest stops work at a chosen point, with no clock. Only tests use it.
package stoptest

import (
	"context"
	"sync/atomic"
)

// Fuse is a context whose Err says that it is cancelled, after so many looks at it.
type Fuse struct {
	context.Context
	left atomic.Int64
}

// After returns a fuse that lets so many looks pass.
func After(ctx context.Context, looks int) *Fuse {
	f := &Fuse{Context: ctx}
	f.left.Store(int64(looks))
	return f
}

// Err counts a look.
func (f *Fuse) Err() error {
	if f.left.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

// Blown reports whether some look has found it cancelled.
func (f *Fuse) Blown() bool { return f.left.Load() < 0 }
