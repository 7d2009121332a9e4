package oracle

import (
	"math"

	"github.com/dustin/go-humanize"

	"github.com/zermelo-solver/zermelo/internal/fault"
)

// reserveShare is the part of a user's limit, 1 in so many, that is left for the answer and
// for garbage not yet collected.
const reserveShare = 8

// Usable returns the [Resources.Memory] that a solver gets under a user's limit.
func Usable(limit int64) int64 { return limit - limit/reserveShare }

const memoryHint = "a larger --memory goes further"

// NeedsMemory refuses work that would take so many bytes of [Resources.Memory]. It names a
// limit that is enough, which is more.
func NeedsMemory(what string, bytes float64) *fault.Error {
	limit := roundUp(bytes * reserveShare / (reserveShare - 1))
	return fault.Limit("%s needs %s of memory, which is past the limit", what, humanize.IBytes(uint64(min(limit, 1<<63)))).WithHint(memoryHint)
}

// OutOfMemory refuses work that has filled the memory, and cannot tell how much more it needs.
func OutOfMemory(what string) *fault.Error {
	return fault.Limit("%s needs more memory than the limit allows", what).WithHint(memoryHint)
}

// roundUp returns a size that is shown with no rounding: in tenths of its unit below 10, and else whole.
func roundUp(bytes float64) float64 {
	unit := 1.0
	for bytes >= 1024*unit {
		unit *= 1024
	}
	if bytes < 10*unit {
		unit /= 10
	}
	return math.Ceil(math.Ceil(bytes/unit) * unit)
}
