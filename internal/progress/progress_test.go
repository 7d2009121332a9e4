package progress_test

import (
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/zermelo-solver/zermelo/internal/progress"
)

func TestReportsComeOnlyWhenDue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var heard []string
		meter := progress.From(progress.With(t.Context(), func(text string) { heard = append(heard, text) }))
		for step := range 12 {
			meter.Tell(func() string { return fmt.Sprint(step) })
			progress.From(t.Context()).Tell(nil)
			time.Sleep(100 * time.Millisecond)
		}
		if !slices.Equal(heard, []string{"5", "10"}) {
			t.Errorf("heard %v", heard)
		}
	})
}
