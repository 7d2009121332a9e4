package endings

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"runtime/debug"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/database"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/games/chess"
	"github.com/zermelo-solver/zermelo/internal/huge"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/progress"
)

// Cache keeps a database for each ending between runs, under a name such as "KQvKR". An
// entry that does not open is built again, and one that cannot be stored stays in memory.
type Cache interface {
	// Open returns an error if there is no such entry. The reader must last as long as the solver.
	Open(name string) (*database.Reader, error)
	// Store replaces an entry with what write writes, unless write fails.
	Store(name string, write func(io.Writer) error) error
}

// shelf finds, builds and holds the tables of canonical endings. A table that the cache
// has is in memory only while another is built on it, or if it is the last one built.
type shelf struct {
	oracle.Resources
	cache Cache
	// file, if there is one, has all the tables there will be: those of holdings.
	file     *database.Reader
	holdings []chess.Material

	layouts map[chess.Material]*layout
	tables  map[chess.Material]*table
	// damaged counts the times that an ending's entry in the cache has failed.
	damaged map[chess.Material]int
	// lent is the memory in use beside the tables.
	lent int64
}

func newShelf(res oracle.Resources, cache Cache) shelf {
	return shelf{
		Resources: res, cache: cache,
		layouts: map[chess.Material]*layout{}, tables: map[chess.Material]*table{}, damaged: map[chess.Material]int{},
	}
}

func (s *shelf) layout(m chess.Material) *layout {
	if s.layouts[m] == nil {
		s.layouts[m] = newLayout(m)
	}
	return s.layouts[m]
}

// errDiscarded says that a damaged entry has been put aside, so work that is tried again builds it anew.
var errDiscarded = errors.New("a cached table was damaged")

// retry repeats work that finds damage in the cache. It ends, since no entry is given more than two chances.
func retry(work func() error) error {
	for {
		if err := work(); !errors.Is(err, errDiscarded) {
			return err
		}
	}
}

// blame takes the result of reading t, and discards t if it is at fault and can be built again.
func (s *shelf) blame(ctx context.Context, t *table, err error) error {
	if err == nil || ctx.Err() != nil || s.file != nil {
		return err
	}
	delete(s.tables, t.material)
	s.damaged[t.material]++
	return errDiscarded
}

// table returns the table of m, and builds it if need be.
func (s *shelf) table(ctx context.Context, m chess.Material) (t *table, err error) {
	switch {
	case s.tables[m] != nil:
		return s.tables[m], nil
	case s.file == nil:
		err = retry(func() error { return s.buildUpTo(ctx, m) })
		return s.tables[m], err
	case !slices.Contains(s.holdings, m):
		return nil, fault.New("the database holds %s and the endings that it leads to, and %s is not among them", s.holdings[len(s.holdings)-1], m).
			WithHint("without --database, the ending is solved afresh")
	}
	s.tables[m], err = openTable(s.layout(m), s.file)
	return s.tables[m], err
}

// has reports whether the table of m is at hand or in the cache.
func (s *shelf) has(m chess.Material) bool {
	if s.tables[m] == nil && s.cache != nil && s.damaged[m] == 0 {
		if t := s.openCached(m); t != nil {
			s.tables[m] = t
		}
	}
	return s.tables[m] != nil
}

// openCached returns nil for an entry that is missing, damaged or foreign.
func (s *shelf) openCached(m chess.Material) *table {
	file, err := s.cache.Open(m.String())
	if err != nil {
		return nil
	}
	t, _ := openTable(s.layout(m), file)
	return t
}

func (s *shelf) buildUpTo(ctx context.Context, goal chess.Material) error {
	plan := appendFamily(nil, goal, s.has)
	counter := progress.Count(ctx)
	for i, m := range plan {
		if err := s.makeRoom(goal, s.peakBytes(plan[i:])); err != nil {
			return err
		}
		s.collect(int64(s.layout(m).size()))
		stage := fmt.Sprintf("%s, ending %d of %d", m, i+1, len(plan))
		t := &table{layout: s.layout(m), summary: summary{Layout: layoutVersion}}
		b := builder{table: t, threads: s.Threads, load: s.load, report: func(n int) { counter.Add(stage, n) }}
		if err := b.build(ctx); err != nil {
			return err
		}
		s.tables[m] = t
		s.store(ctx, t)
	}
	return nil
}

// store puts t in the cache if it can.
func (s *shelf) store(ctx context.Context, t *table) {
	if s.cache == nil {
		return
	}
	err := s.cache.Store(t.material.String(), func(out io.Writer) error {
		return database.Write(out, rules.Identity(), s.Threads, func(w *database.Writer) error { return t.write(ctx, w, t.codes) })
	})
	if err != nil || s.damaged[t.material] > 1 {
		return
	}
	if copied := s.openCached(t.material); copied != nil {
		t.file, t.stored = copied.file, copied.stored
	}
}

// load returns all the codes of a table that is at hand. If they must be read, it puts them in buffer.
func (s *shelf) load(ctx context.Context, m chess.Material, buffer *[]code) (*source, error) {
	t := s.tables[m]
	if t.codes != nil {
		return &source{layout: t.layout, codes: t.codes}, nil
	}
	if cap(*buffer) < t.size() {
		*buffer = nil
		s.collect(int64(t.size()))
		*buffer = huge.Make[code](t.size())
	}
	codes := (*buffer)[:t.size()]
	return &source{layout: t.layout, codes: codes}, s.blame(ctx, t, t.decode(ctx, s.Threads, codes))
}

// peakBytes returns the most memory that building these endings in turn adds.
func (s *shelf) peakBytes(plan []chess.Material) (peak int64) {
	var kept int64
	for _, m := range plan {
		l := s.layout(m)
		work := l.workBytes(s.Threads)
		if s.cache != nil {
			work += s.loadBytes(m)
		}
		peak = max(peak, kept+int64(l.size())+work)
		if s.cache == nil {
			kept += int64(l.size())
		}
	}
	return peak
}

// loadBytes returns the memory for the sub-endings of m that are read at one time.
func (s *shelf) loadBytes(m chess.Material) (bytes int64) {
	for _, sub := range subEndings(m) {
		bytes = max(bytes, int64(s.layout(sub).size()))
	}
	for _, result := range enPassantResults(m) {
		bytes += int64(s.layout(canonical(result)).size())
	}
	return bytes
}

func (s *shelf) heldBytes() int64 {
	bytes := s.lent
	for _, t := range s.tables {
		bytes += int64(len(t.codes))
	}
	return bytes
}

// makeRoom readies so much more memory for work on goal. It lets go of the tables that can be
// read again, and if that is too little, of those that goal does not lead to.
func (s *shelf) makeRoom(goal chess.Material, bytes int64) error {
	for _, t := range s.tables {
		if t.stored != nil {
			t.codes = nil
		}
	}
	if s.heldBytes()+bytes > s.Memory {
		family := familyOf(goal)
		maps.DeleteFunc(s.tables, func(m chess.Material, t *table) bool { return t.codes != nil && !slices.Contains(family, m) })
	}
	if need := s.heldBytes() + bytes; need > s.Memory {
		return oracle.NeedsMemory("the ending "+goal.String(), float64(need))
	}
	return nil
}

// collect frees the tables that were let go, if one of so many bytes is large enough for them to matter.
func (s *shelf) collect(bytes int64) {
	if bytes > min(s.Memory/8, 64<<20) {
		debug.FreeOSMemory()
	}
}
