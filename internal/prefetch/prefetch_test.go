package prefetch_test

import (
	"testing"

	"github.com/zermelo-solver/zermelo/internal/prefetch"
)

func TestLineOnlyHints(t *testing.T) {
	prefetch.Line[int](nil)
	if allocations := testing.AllocsPerRun(10, func() { prefetch.Line(new(int)) }); allocations != 0 {
		t.Errorf("%v allocations: the pointer escapes", allocations)
	}
}
