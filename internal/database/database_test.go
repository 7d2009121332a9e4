package database

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/stoptest"
)

func must(tb testing.TB, errs ...error) {
	tb.Helper()
	if err := errors.Join(errs...); err != nil {
		tb.Fatal(err)
	}
}

func open(file []byte) (*Reader, error) {
	return Open("game.zdb", bytes.NewReader(file), int64(len(file)))
}

func randomValues(r *rand.Rand, n int) []oracle.Value {
	values := make([]oracle.Value, n)
	for i := range values {
		plies := []int{0, r.IntN(70), r.IntN(70), r.IntN(oracle.MaxPlies), oracle.MaxPlies}[r.IntN(5)]
		values[i] = oracle.ValueOf(game.Outcome(r.IntN(3)-1), plies)
		if r.IntN(9) == 0 {
			values[i] = Absent
		}
	}
	return values
}

// randomKeys returns up to n rising keys, with the least and the greatest of their size.
func randomKeys(r *rand.Rand, n, size int) [][]byte {
	keys := [][]byte{make([]byte, size), bytes.Repeat([]byte{0xff}, size)}
	for len(keys) < n {
		key := slices.Clone(keys[r.IntN(len(keys))])
		key[r.IntN(size)] = byte(r.Uint32())
		keys = append(keys, key)
	}
	slices.SortFunc(keys, bytes.Compare)
	return slices.CompactFunc(keys, bytes.Equal)
}

func from(keys [][]byte, values []oracle.Value) func(Block) {
	return func(b Block) {
		copy(b.Values, values[b.First:])
		if keys != nil {
			copy(b.Keys, slices.Concat(keys[b.First:][:len(b.Values)]...))
		}
	}
}

func agrees(got oracle.Value, err error, want oracle.Value) bool {
	return want == Absent && errors.Is(err, oracle.ErrAbsent) || err == nil && got == want
}

func TestDenseKeepsEveryValue(t *testing.T) {
	for _, size := range []int{0, 1, denseBlockSize, 5*denseBlockSize + 1} {
		values := randomValues(rand.New(rand.NewPCG(1, 0)), size)
		write := func(threads int) []byte {
			var file bytes.Buffer
			w := NewWriter(&file, "test")
			w.Threads = threads
			must(t, w.Dense(t.Context(), "all", size, func(first int, dst []oracle.Value) { copy(dst, values[first:]) }), w.Close())
			return file.Bytes()
		}
		file := write(1)
		if !bytes.Equal(file, write(4)) {
			t.Errorf("size %d: the bytes depend on the threads", size)
		}
		r, err := open(file)
		must(t, err)
		dense, err := r.Dense("all")
		must(t, err)
		loaded := make([]oracle.Value, dense.Size())
		must(t, dense.Load(t.Context(), 4, func(b Block) { copy(loaded[b.First:], b.Values) }))
		if !slices.Equal(loaded, values) {
			t.Errorf("size %d: Load gives other values", size)
		}
		padded := slices.Concat([]oracle.Value{Absent}, values, []oracle.Value{Absent})
		var probes sync.WaitGroup
		for first := range 4 {
			probes.Go(func() {
				for i := first; i < len(padded); i += 4 {
					if got, err := dense.Value(i - 1); !agrees(got, err, padded[i]) {
						t.Errorf("size %d: Value(%d) = %v, %v; want %v", size, i-1, got, err, padded[i])
						return
					}
				}
			})
		}
		probes.Wait()
	}
}

func TestSortedKeepsEveryKeyThroughACopy(t *testing.T) {
	for size, n := range map[int]int{1: 99, 3: 3 * sortedBlockSize, 7: 2, 8: 2 * sortedBlockSize, 9: 2 * sortedBlockSize, 300: 4000, MaxKeySize: 20} {
		random := rand.New(rand.NewPCG(uint64(size), 0))
		keys := randomKeys(random, n, size)
		values := randomValues(random, len(keys))
		var file, second bytes.Buffer
		w := NewWriter(&file, "test")
		must(t, w.Sorted(t.Context(), "all", size, len(keys), from(keys, values)), w.Close())
		r, err := open(file.Bytes())
		must(t, err)
		sorted, err := r.Sorted("all", size)
		must(t, err)
		w = NewWriter(&second, "test")
		must(t, w.Copy(t.Context(), sorted), w.Close())
		if !bytes.Equal(file.Bytes(), second.Bytes()) {
			t.Errorf("keys of %d: the copy differs", size)
		}
		var seen []byte
		must(t, sorted.Each(t.Context(), func(b Block) bool { seen = append(seen, b.Keys...); return true }))
		if !bytes.Equal(seen, slices.Concat(keys...)) {
			t.Errorf("keys of %d: Each gives other keys", size)
		}
		for i, key := range keys {
			if got, err := sorted.Value(key); !agrees(got, err, values[i]) {
				t.Fatalf("Value(%x) = %v, %v; want %v", key, got, err, values[i])
			}
			key = slices.Clone(key)
			key[size-1]++
			if _, held := slices.BinarySearchFunc(keys, key, bytes.Compare); !held {
				if got, err := sorted.Value(key); !agrees(got, err, Absent) {
					t.Fatalf("Value(%x) = %v, %v for a key that was not written", key, got, err)
				}
			}
		}
	}
}

// sample has a note and each kind of section, in tiny blocks.
func sample(tb testing.TB) []byte {
	tb.Helper()
	random := rand.New(rand.NewPCG(2, 0))
	var file bytes.Buffer
	w := NewWriter(&file, "sample")
	must(tb, w.Note("tally", oracle.Tally{Wins: 3}))
	must(tb, w.section(tb.Context(), &layout{name: "dense", size: 20, blockSize: 8}, from(nil, randomValues(random, 20))))
	for _, l := range []*layout{{name: "short", keySize: 3, blockSize: 5}, {name: "long", keySize: 10, blockSize: 5}} {
		keys := randomKeys(random, 11, l.keySize)
		l.size = len(keys)
		must(tb, w.section(tb.Context(), l, from(keys, randomValues(random, l.size))))
	}
	must(tb, w.Close())
	return file.Bytes()
}

func contents(t *testing.T, file []byte) (all []Block) {
	t.Helper()
	r, err := open(file)
	must(t, err)
	for _, l := range r.index.sections {
		must(t, r.named[l.name].Each(t.Context(), func(b Block) bool {
			all = append(all, Block{b.First, slices.Clone(b.Values), slices.Clone(b.Keys)})
			return true
		}))
	}
	return all
}

// The file is what sample gave in the first release. It must never be written again.
func TestReadsVersion1(t *testing.T) {
	file, err := os.ReadFile("testdata/version1.zdb")
	must(t, err)
	if got, want := contents(t, file), contents(t, sample(t)); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func verify(ctx context.Context, file []byte) error {
	r, err := open(file)
	if err != nil {
		return err
	}
	return r.Verify(ctx)
}

func wantRefusal(t *testing.T, what string, err, reason error, text string) {
	t.Helper()
	if f, ok := errors.AsType[*fault.Error](err); !ok || f.File != "game.zdb" || !errors.Is(err, reason) || !strings.Contains(f.Message, text) {
		t.Fatalf("%s: got %v, want %q with %q", what, err, reason, text)
	}
}

func TestEveryFlippedBitAndCutIsFound(t *testing.T) {
	file := sample(t)
	must(t, verify(t.Context(), file))
	for i := range file {
		for bit := range 8 {
			file[i] ^= 1 << bit
			wantRefusal(t, "a flipped bit", verify(t.Context(), file), ErrDamaged, "")
			file[i] ^= 1 << bit
		}
		_, err := open(file[:i])
		wantRefusal(t, "a cut file", err, ErrDamaged, "")
	}
}

func TestSwappedBlocksAreFound(t *testing.T) {
	var file bytes.Buffer
	w := NewWriter(&file, "test")
	must(t, w.section(t.Context(), &layout{name: "all", size: 2, blockSize: 1}, from(nil, []oracle.Value{oracle.Drawn, Absent})), w.Close())
	length := int(w.index.sections[0].blocks[0].length)
	blocks := file.Bytes()[headerSize:][:2*length]
	copy(blocks, slices.Concat(blocks[length:], blocks[:length]))
	r, err := open(file.Bytes())
	must(t, err)
	dense, err := r.Dense("all")
	must(t, err)
	_, err = dense.Value(1)
	wantRefusal(t, "swapped blocks", err, ErrDamaged, `block 1 of section "all" fails its checksum`)
}

// assemble makes a file whose header, index and footer pass their checksums.
func assemble(format uint32, blocks, index []byte) []byte {
	footer := binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint64(nil, uint64(len(index))), checksum(index))
	return slices.Concat(seal(binary.LittleEndian.AppendUint32([]byte(magic), format)), blocks, index, seal(footer))
}

// withBlock makes a file of one block that passes its checksum.
func withBlock(keySize, size int, stored []byte) []byte {
	l := &layout{"all", keySize, size, size, []extent{{0, uint32(len(stored)), checksum(stored)}}, bytes.Repeat([]byte{0xf0}, keySize)}
	return assemble(version, stored, (&index{sections: []*layout{l}}).encode())
}

func frames(values, keys []byte) []byte {
	stored := appendText(nil, compressor().EncodeAll(values, nil))
	if keys == nil {
		return stored
	}
	return append(stored, compressor().EncodeAll(keys, nil)...)
}

func TestRefusesWhatIsNoDatabase(t *testing.T) {
	crafted := func(layouts ...*layout) []byte { return assemble(version, nil, (&index{sections: layouts}).encode()) }
	for _, c := range []struct {
		what   string
		file   []byte
		reason error
		text   string
	}{
		{"nothing", nil, ErrDamaged, "the file is empty"},
		{"text", []byte("a game of two players, with no chance"), ErrDamaged, "not a database"},
		{"a later version", assemble(version+1, nil, nil), ErrVersion, "format version 2"},
		{"a vast index", slices.Concat(sample(t)[:headerSize], seal(bytes.Repeat([]byte{0xff}, 12))), ErrDamaged, "its end"},
		{"endless notes", assemble(version, nil, binary.AppendUvarint([]byte{0}, math.MaxInt32)), ErrDamaged, "index makes no sense"},
		{"a vast section", crafted(&layout{size: math.MaxInt, blockSize: 1}), ErrDamaged, "index makes no sense"},
		{"empty blocks", crafted(&layout{size: 1}), ErrDamaged, "index makes no sense"},
		{"vast blocks", crafted(&layout{keySize: MaxKeySize, blockSize: maxBlockEntries}), ErrDamaged, "index makes no sense"},
		{"a block past the end", crafted(&layout{size: 1, blockSize: 1, blocks: []extent{{length: 99}}}), ErrDamaged, "index makes no sense"},
		{"a name twice", crafted(&layout{blockSize: 1}, &layout{blockSize: 1}), ErrDamaged, "index makes no sense"},
		{"a bomb", withBlock(0, 1, frames(make([]byte, 2*maxBlockBytes), nil)), ErrDamaged, "makes no sense"},
		{"no such value", withBlock(0, 1, frames(binary.AppendUvarint(nil, maxCode+1), nil)), ErrDamaged, "makes no sense"},
		{"a key too great", withBlock(1, 2, frames([]byte{1, 1}, []byte{0x10})), ErrDamaged, "makes no sense"},
		{"a falling key", withBlock(9, 2, frames([]byte{1, 1}, []byte{1, 0xef})), ErrDamaged, "makes no sense"},
	} {
		wantRefusal(t, c.what, verify(t.Context(), c.file), c.reason, c.text)
	}
}

func TestNamesWhatIsMissing(t *testing.T) {
	r, err := open(sample(t))
	must(t, err)
	var tally oracle.Tally
	must(t, r.Expect("sample"), r.Note("tally", &tally))
	if tally.Wins != 3 {
		t.Errorf("the note reads %+v", tally)
	}
	wantRefusal(t, "another game", r.Expect("chess"), ErrForeign, `is for "sample", not for "chess"`)
	wantRefusal(t, "no note", r.Note("start", &tally), ErrDamaged, `note "start"`)
	_, err = r.Dense("short")
	wantRefusal(t, "another kind", err, ErrDamaged, `no dense section "short"`)
	_, err = r.Sorted("short", 4)
	wantRefusal(t, "other keys", err, ErrDamaged, "keys of 4 bytes")
}

func TestWriterKeepsItsFirstError(t *testing.T) {
	ctx, draws := t.Context(), make([]oracle.Value, 2)
	for want, write := range map[string]func(*Writer) error{
		"do not rise": func(w *Writer) error { return w.Sorted(ctx, "a", 1, 2, from([][]byte{{1}, {1}}, draws)) },
		"keys do not": func(w *Writer) error {
			return w.section(ctx, &layout{keySize: 1, size: 2, blockSize: 1}, from([][]byte{{2}, {1}}, draws))
		},
		"0 bytes":      func(w *Writer) error { return w.Sorted(ctx, "a", 0, 0, nil) },
		"out of range": func(w *Writer) error { return w.Sorted(ctx, "a", 1, 1, from(nil, []oracle.Value{oracle.MaxPlies + 2})) },
		"is taken":     func(w *Writer) error { return errors.Join(w.Dense(ctx, "a", 0, nil), w.Dense(ctx, "a", 0, nil)) },
		"canceled": func(w *Writer) error {
			return w.Dense(stoptest.After(ctx, 1), "a", 1<<20, func(int, []oracle.Value) {})
		},
	} {
		w := NewWriter(io.Discard, "test")
		if err := write(w); err == nil || !strings.Contains(err.Error(), want) || !errors.Is(err, w.Close()) {
			t.Errorf("got %v, want %q from Close too", err, want)
		}
	}
}

// The fuzz targets mend the checksums, which would otherwise turn nearly every input away.

func FuzzIndex(f *testing.F) {
	file := sample(f)
	end := len(file) - footerSize
	start := end - int(binary.LittleEndian.Uint64(file[end:]))
	f.Add(file[start:end])
	f.Fuzz(func(t *testing.T, index []byte) {
		if err := verify(t.Context(), assemble(version, file[headerSize:start], index)); err != nil {
			wantRefusal(t, "a crafted index", err, ErrDamaged, "")
		}
	})
}

func FuzzBlock(f *testing.F) {
	f.Add(uint8(0), uint8(1), []byte{1, 0x80, 1}, []byte{})
	f.Add(uint8(2), uint8(2), []byte{0, 1, 2}, []byte{1, 0x80, 1})
	f.Add(uint8(9), uint8(1), []byte{3, 4}, []byte{2, 0xff, 0})
	f.Fuzz(func(t *testing.T, keySize, more uint8, values, keys []byte) {
		for _, stored := range [][]byte{frames(values, nil), frames(values, keys), values} {
			if err := verify(t.Context(), withBlock(int(keySize), 1+int(more), stored)); err != nil {
				wantRefusal(t, "a crafted block", err, ErrDamaged, "")
			}
		}
	})
}

func TestRevalueWritesWhatSortedWould(t *testing.T) {
	const size, keySize = 2*sortedBlockSize + 1, 4
	write := func(fill func(*Writer) error) []byte {
		var file bytes.Buffer
		must(t, Write(&file, "test", 3, fill))
		return file.Bytes()
	}
	sorted := func(values []oracle.Value) []byte {
		return write(func(w *Writer) error {
			return w.Sorted(t.Context(), "all", keySize, size, func(b Block) {
				copy(b.Values, values[b.First:])
				for i := range b.Values {
					binary.BigEndian.PutUint32(b.Keys[i*keySize:], uint32((b.First+i)*(b.First+i)))
				}
			})
		})
	}
	r, err := open(sorted(make([]oracle.Value, size)))
	must(t, err)
	old, err := r.Sorted("all", keySize)
	must(t, err)
	values := randomValues(rand.New(rand.NewPCG(2, 0)), size)
	got := write(func(w *Writer) error {
		return w.Revalue(t.Context(), old, func(first int, dst []oracle.Value) { copy(dst, values[first:]) })
	})
	if !bytes.Equal(got, sorted(values)) {
		t.Error("the bytes differ")
	}
}
