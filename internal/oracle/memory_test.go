package oracle_test

import (
	"strings"
	"testing"

	"github.com/dustin/go-humanize"

	"github.com/zermelo-solver/zermelo/internal/oracle"
)

func TestTheMemoryThatARefusalNamesIsEnough(t *testing.T) {
	for need := int64(100); need < 1<<50; need += need / 37 {
		message := oracle.NeedsMemory("it", float64(need)).Message
		size, _, _ := strings.Cut(strings.TrimPrefix(message, "it needs "), " of memory")
		limit, err := humanize.ParseBytes(size)
		if usable := oracle.Usable(int64(limit)); err != nil || usable < need || usable > need+need/9 {
			t.Fatalf("for %d bytes: %s (%v)", need, message, err)
		}
	}
}
