// Package progress lets long work say how far it has come, to whoever asked
// through its context.
package progress

import (
	"context"
	"sync"
	"sync/atomic"
	"time"
)

// every is the time before the first report, and between two.
const every = 500 * time.Millisecond

// Meter passes on reports. A nil one has nobody to tell.
type Meter struct {
	listen  func(string)
	start   time.Time
	next    atomic.Int64 // since start
	telling sync.Mutex
}

type key struct{}

// With returns a context whose work reports to listen, one call at a time.
func With(ctx context.Context, listen func(text string)) context.Context {
	m := &Meter{listen: listen, start: time.Now()}
	m.next.Store(int64(every))
	return context.WithValue(ctx, key{}, m)
}

// From returns the meter of ctx, or nil.
func From(ctx context.Context) *Meter {
	m, _ := ctx.Value(key{}).(*Meter)
	return m
}

// Tell asks for the text only if a report is due, so a loop may call it at every turn.
func (m *Meter) Tell(text func() string) {
	if m == nil {
		return
	}
	if now, next := time.Since(m.start), m.next.Load(); int64(now) >= next && m.next.CompareAndSwap(next, int64(now+every)) {
		m.telling.Lock()
		defer m.telling.Unlock()
		m.listen(text())
	}
}
