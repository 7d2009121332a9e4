package progress

import (
	"context"
	"fmt"
	"runtime/metrics"
	"sync/atomic"
	"time"

	"github.com/dustin/go-humanize"
)

// Counter reports positions, their rate and the memory in use. Goroutines may share it.
type Counter struct {
	meter *Meter
	start time.Time
	count atomic.Int64
}

// Count starts to count for the meter of ctx.
func Count(ctx context.Context) *Counter { return &Counter{meter: From(ctx), start: time.Now()} }

// Add counts n more positions, in a stage such as "layer 12 of 24". It reads the clock, so
// a hot loop should add thousands at a time.
func (c *Counter) Add(stage string, n int) {
	count := c.count.Add(int64(n))
	c.meter.Tell(func() string {
		heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
		metrics.Read(heap)
		rate := int64(float64(count) / time.Since(c.start).Seconds())
		return fmt.Sprintf("%s: %s positions, %s a second, %s", stage, humanize.Comma(count), humanize.Comma(rate), humanize.IBytes(heap[0].Value.Uint64()))
	})
}

// Positions returns how many were counted.
func (c *Counter) Positions() int { return int(c.count.Load()) }
