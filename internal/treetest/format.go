package treetest

import (
	"context"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/tree"
)

// Format is a reader that works in chunks of a given size, and its writer.
type Format struct {
	Read  func(ctx context.Context, text source.Text, chunkSize int) (*tree.Tree, source.Notes, error)
	Write func(io.Writer, *tree.Tree) (warnings []string, err error)
}

// Outcome describes the game in a file called g, or gives the error.
func (f Format) Outcome(text string, chunkSize int) string {
	t, _, err := f.Read(context.Background(), source.Text{Name: "g", Body: text}, chunkSize)
	if err != nil {
		return err.Error()
	}
	return Describe(t)
}

// Written returns the file for a game.
func (f Format) Written(t *testing.T, game *tree.Tree) (text string, warnings []string) {
	t.Helper()
	var b strings.Builder
	warnings, err := f.Write(&b, game)
	if err != nil {
		t.Fatal(err)
	}
	return b.String(), warnings
}

var located = regexp.MustCompile(`^g:\d+:\d+: `)

// Fuzz checks what must hold of any text: the size of the chunks changes
// nothing, an error has a place, and a game can be written and read again.
func (f Format) Fuzz(t *testing.T, text string, chunkSize uint8) {
	t.Helper()
	const whole = 1 << 20
	want := f.Outcome(text, whole)
	if got := f.Outcome(text, 1+int(chunkSize)); got != want {
		t.Fatalf("in chunks of %d: got %s, want %s", 1+int(chunkSize), got, want)
	}
	game, _, err := f.Read(t.Context(), source.Text{Name: "g", Body: text}, whole)
	if err != nil {
		if !located.MatchString(err.Error()) {
			t.Fatalf("the error has no place: %v", err)
		}
		return
	}
	written, warnings := f.Written(t, game)
	again, _, err := f.Read(t.Context(), source.Text{Body: written}, whole)
	if err != nil || warnings == nil && Describe(again) != want {
		t.Fatalf("%s was written as\n%s\nwhich reads as %s", want, written, f.Outcome(written, whole))
	}
}
