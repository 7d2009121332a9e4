// Package prefetch asks the processor to start loading memory that will soon be read, so that
// the waits for several entries of a large table overlap.
package prefetch

import "unsafe"

// Line starts to load the cache line that holds *p. Where there is no instruction for it, it does nothing.
func Line[T any](p *T) { line(unsafe.Pointer(p)) }
