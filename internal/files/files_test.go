package files

import (
	"bytes"
	"context"
	"encoding/hex"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/fault"
)

func writeString(ctx context.Context, path, text string) error {
	return Write(ctx, path, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}

func TestCompression(t *testing.T) {
	text := strings.Repeat("a game ", 10_000)
	for _, name := range []string{"g.efg.gz", "g.efg.ZST", "g.efg.xz"} {
		path := filepath.Join(t.TempDir(), name)
		if err := writeString(t.Context(), path, text); err != nil {
			t.Fatal(err)
		}
		packed, err := os.ReadFile(path)
		if err != nil || len(packed) > len(text)/10 || Format(name) != "efg" {
			t.Fatalf("%s: %d bytes in the format %q, %v", name, len(packed), Format(name), err)
		}
		if got, err := read(t.Context(), name, bytes.NewReader(packed), len(text)); err != nil || string(got) != text {
			t.Errorf("%s: read %d bytes, %v", name, len(got), err)
		}
		if _, err := read(t.Context(), name, bytes.NewReader(packed), len(text)-1); err == nil || !fault.From(err).Limit {
			t.Errorf("%s past the limit: %v", name, err)
		}
		if _, err := Read(t.Context(), name, bytes.NewReader(packed[:len(packed)-5])); err == nil || !strings.Contains(err.Error(), "damaged") {
			t.Errorf("%s cut short: %v", name, err)
		}
	}
	bzip2, _ := hex.DecodeString("425a6839314159265359c961b4e800000091004000228220002183419a09701c5dc914e142432586d3a0")
	if got, err := Read(t.Context(), "g", bytes.NewReader(bzip2)); err != nil || string(got) != "a game" {
		t.Errorf("bzip2: got %q, %v", got, err)
	}
}

func TestAFailedWriteLosesNothing(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "g")
	if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	err := Write(ctx, path, func(w io.Writer) error {
		_, _ = io.WriteString(w, "half")
		cancel()
		_, err := io.WriteString(w, " and half")
		return err
	})
	kept, _ := os.ReadFile(path)
	if entries, _ := os.ReadDir(folder); !errors.Is(err, context.Canceled) || string(kept) != "old" || len(entries) != 1 {
		t.Errorf("got %v, and the file holds %q among %d", err, kept, len(entries))
	}
}

func TestWriteFollowsLinksAndKeepsTheMode(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need privileges, and there are no modes")
	}
	target, link := filepath.Join(t.TempDir(), "g"), filepath.Join(t.TempDir(), "link")
	if err := errors.Join(os.WriteFile(target, nil, 0o600), os.Symlink(target, link), writeString(t.Context(), link, "new")); err != nil {
		t.Fatal(err)
	}
	got, _ := os.ReadFile(target)
	if info, err := os.Stat(target); err != nil || string(got) != "new" || info.Mode() != 0o600 {
		t.Errorf("the target holds %q, with %v, %v", got, info, err)
	}
}
