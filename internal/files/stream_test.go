package files

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
)

func TestAFileCanBeStreamedTwice(t *testing.T) {
	text := strings.Repeat("a game ", 10_000)
	for _, name := range []string{"g", "g.gz", "g.zst", "g.xz"} {
		path := filepath.Join(t.TempDir(), name)
		if err := writeString(t.Context(), path, text); err != nil {
			t.Fatal(err)
		}
		f, err := os.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		defer f.Close()
		s, err := NewStream(name, f)
		if err != nil || !s.CanRewind() {
			t.Fatalf("%s: %v", name, err)
		}
		for range 2 {
			got, err := io.ReadAll(s)
			if err != nil || string(got) != text || string(s.Head()) != text[:HeadSize] || s.Share() != 1 {
				t.Errorf("%s: read %d bytes and a share of %g, %v", name, len(got), s.Share(), err)
			}
			if err := s.Rewind(); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestAPipeHasNoSizeAndNoWayBack(t *testing.T) {
	s, err := NewStream("g", iotest.OneByteReader(strings.NewReader("a game")))
	if err != nil || s.CanRewind() || s.Share() != 0 || string(s.Head()) != "a game" {
		t.Fatalf("got %+v, %v", s, err)
	}
	if err := iotest.TestReader(s, []byte("a game")); err != nil {
		t.Error(err)
	}
}
