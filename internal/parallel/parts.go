package parallel

import (
	"runtime"
)

// Cores returns how many are worth waking for a quick pass over so many items.
func Cores(items int) int {
	const perCore = 1 << 16
	return min(runtime.GOMAXPROCS(0), 1+items/perCore)
}

// Parts cuts 0 to n into equal ranges, and works on them all at once.
func Parts[Index ~int | ~int32](n Index, parts int, work func(part int, low, high Index)) {
	bound := func(part int) Index { return Index(int64(n) * int64(part) / int64(parts)) }
	Team(parts, func(part int) { work(part, bound(part), bound(part+1)) }, func() {})
}
