package endings

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/database"
	"github.com/zermelo-solver/zermelo/internal/games/chess"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/ruletest"
)

type mapCache struct {
	files  map[string][]byte
	stored []string
	// spoil, if set, is applied to each file that is stored.
	spoil func([]byte) ([]byte, error)
}

func newMapCache() *mapCache { return &mapCache{files: map[string][]byte{}} }

func openBytes(file []byte) (*database.Reader, error) {
	return database.OpenBytes("test.zdb", file)
}

func (c *mapCache) Open(name string) (*database.Reader, error) { return openBytes(c.files[name]) }

func (c *mapCache) Store(name string, write func(io.Writer) error) error {
	var buffer bytes.Buffer
	err := write(&buffer)
	file := buffer.Bytes()
	if err == nil && c.spoil != nil {
		file, err = c.spoil(file)
	}
	if err == nil {
		c.files[name], c.stored = file, append(c.stored, name)
	}
	return err
}

// withBadBlock changes a byte in the first block, which opening the file does not read.
func withBadBlock(file []byte) []byte {
	file = slices.Clone(file)
	file[20]++
	return file
}

func written(t *testing.T, identity string, write func(*database.Writer) error) []byte {
	t.Helper()
	var file bytes.Buffer
	w := database.NewWriter(&file, identity)
	if err := errors.Join(write(w), w.Close()); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestCacheIsUsedOnlyWhereItIsSound(t *testing.T) {
	full := newMapCache()
	ending(t, New(resources(1), full), "KPvK")
	plain := New(resources(1), nil)
	p := position(t, "8/8/8/8/8/2k5/1R6/K7 w - - 0 1")
	want, rook := follows(t, plain, p), plain.shelf.tables[p.Material()]
	altered := func(identity string, alter func(*summary)) []byte {
		copied := *rook
		alter(&copied.summary)
		return written(t, identity, func(w *database.Writer) error { return copied.write(t.Context(), w, rook.codes) })
	}
	for name, file := range map[string][]byte{
		"sound":          full.files["KRvK"],
		"missing":        nil,
		"cut short":      full.files["KRvK"][:100],
		"bad block":      withBadBlock(full.files["KRvK"]),
		"another ending": full.files["KQvK"],
		"another game":   altered("draughts", func(*summary) {}),
		"another layout": altered("chess", func(s *summary) { s.Layout++ }),
		"no such board":  altered("chess", func(s *summary) { s.Longest[0].Index = rook.size() }),
		"no such values": written(t, "chess", func(w *database.Writer) error {
			return errors.Join(w.Note("KRvK", rook.summary), w.Dense(t.Context(), "KRvK", rook.size(), func(_ int, dst []oracle.Value) {
				copy(dst, slices.Repeat([]oracle.Value{database.Absent}, len(dst)))
			}))
		}),
	} {
		cache := &mapCache{files: maps.Clone(full.files)}
		cache.files["KRvK"] = file
		s := New(resources(4), cache)
		if got := follows(t, s, p); got != want || !bytes.Equal(cache.files["KRvK"], full.files["KRvK"]) {
			t.Errorf("%s: a %v, want a %v and the entry mended", name, got, want)
		}
		if name == "sound" && (cache.stored != nil || s.shelf.heldBytes() > 0) {
			t.Errorf("a sound cache had %v stored, and %d bytes loaded", cache.stored, s.shelf.heldBytes())
		}
	}

	resumed := &mapCache{files: maps.Clone(full.files)}
	resumed.files["KQvK"] = withBadBlock(resumed.files["KQvK"])
	delete(resumed.files, "KPvK")
	ending(t, New(resources(4), resumed), "KPvK")
	if !maps.EqualFunc(resumed.files, full.files, bytes.Equal) || !slices.Equal(resumed.stored, []string{"KQvK", "KPvK"}) {
		t.Errorf("resuming stored %v, or other bytes than before", resumed.stored)
	}
}

func TestFaultyCacheIsDoneWithout(t *testing.T) {
	for name, spoil := range map[string]func([]byte) ([]byte, error){
		"read only": func([]byte) ([]byte, error) { return nil, fs.ErrPermission },
		"bad disk":  func(file []byte) ([]byte, error) { return withBadBlock(file), nil },
	} {
		cache := newMapCache()
		cache.spoil = spoil
		if moves, _ := ending(t, New(resources(1), cache), "KPvK").MateIn(); moves != 28 {
			t.Errorf("%s: mate in %d, want 28", name, moves)
		}
	}
}

func TestEveryEndingFitsTheDefaultMemoryWithACache(t *testing.T) {
	s := newShelf(resources(64), newMapCache())
	for _, name := range []string{"KPPvKP", "KPPPvK"} {
		if peak := s.peakBytes(familyOf(material(t, name))); peak > 2<<30 {
			t.Errorf("%s needs %d bytes", name, peak)
		}
	}
}

func TestSavedEndingAnswersAnyPlayFromIt(t *testing.T) {
	built := ending(t, New(resources(4), newMapCache()), "KvKP")
	file := written(t, "chess", func(w *database.Writer) error { return built.Save(t.Context(), w) })
	open := func(file []byte) *Solver {
		reader, err := openBytes(file)
		if err != nil {
			t.Fatal(err)
		}
		s, err := Open(resources(1), reader)
		if err != nil {
			t.Fatal(err)
		}
		return s
	}
	s, r := open(file), rand.New(rand.NewPCG(4, 0))
	opened := ending(t, s, "KvKP")
	for range 50 {
		for _, p := range ruletest.Walk(r, rules, randomPosition(r, material(t, "KvKP")), 40) {
			if want, err := built.Value(t.Context(), p); err != nil || follows(t, s, p) != want {
				t.Fatalf("%v is a %v (%v), but not in the file", p, want, err)
			}
		}
	}
	if again := written(t, "chess", func(w *database.Writer) error { return opened.Save(t.Context(), w) }); !bytes.Equal(again, file) {
		t.Error("saving what was opened gives another file")
	}

	other := position(t, "8/8/8/8/2r5/8/2k5/K6Q w - - 0 1")
	if _, err := opened.Value(t.Context(), other); !errors.Is(err, oracle.ErrAbsent) {
		t.Errorf("another ending's value gives %v", err)
	}
	if _, err := s.Solve(t.Context(), other, oracle.Question{}); err == nil || !strings.Contains(err.Error(), "KQvKR is not among them") {
		t.Errorf("solving another ending gives %v", err)
	}
	err := ending(t, open(withBadBlock(file)), "KPvK").Each(t.Context(), func(chess.Position, oracle.Value) bool { return true })
	if !errors.Is(err, database.ErrDamaged) {
		t.Errorf("a bad block gives %v", err)
	}
	foreign, _ := openBytes(written(t, "hex:3", func(*database.Writer) error { return nil }))
	if _, err := Open(resources(1), foreign); !errors.Is(err, database.ErrForeign) {
		t.Errorf("another game gives %v", err)
	}
}
