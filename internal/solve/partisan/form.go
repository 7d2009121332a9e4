package partisan

import (
	"cmp"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/huge"
	"github.com/zermelo-solver/zermelo/internal/words"
)

type formID int32

// zeroForm is the form of every number. It lists no options, since nobody need
// move in a number while anything else is left (the number avoidance theorem).
const zeroForm formID = 0

// form is a canonical form whose left stop is 0.
type form struct {
	first, middle, end int32 // Left's options are arena[first:middle], and Right's arena[middle:end]
	rightStop          number
	negative           formID // of the negated game, or zeroForm until that is needed
	depth              int32  // 0 for a closed form, whose options are listed only on demand
	upStar                    // of a closed form
}

func (f *form) isClosed() bool { return f.depth == 0 }

// Options returns the side's options in the canonical form of v, in the order in which they are written.
func (s *Store) Options(v Value, side Side) []Value {
	if v.form != zeroForm {
		return newPrinter(s, 0).sorted(v)[side]
	}
	option, ok := parent(s.rat(v.stop), side)
	if !ok {
		return nil
	}
	return []Value{{stop: s.number(option)}}
}

// options returns the side's options of a form, which the caller must not change.
func (s *Store) options(id formID, side Side) []Value {
	f := &s.forms[id]
	if f.end == 0 && id != zeroForm {
		s.expand(id)
		f = &s.forms[id]
	}
	if side == Left {
		return s.arena[f.first:f.middle]
	}
	return s.arena[f.middle:f.end]
}

// shifted returns v + x.
func (s *Store) shifted(v Value, x number) Value { return Value{v.form, s.plus(v.stop, x)} }

// stop returns the number that play reaches if the side starts.
func (s *Store) stop(v Value, side Side) number {
	if side == Left {
		return v.stop
	}
	return s.plus(v.stop, s.forms[v.form].rightStop)
}

// intern returns the form with these options, which must be canonical and give a
// left stop of 0. It sorts them.
func (s *Store) intern(left, right []Value, rightStop number) formID {
	slices.SortFunc(left, byHandle)
	slices.SortFunc(right, byHandle)
	hash := hashOptions(left, right)
	for id := range s.index.candidates(hash) {
		if slices.Equal(s.options(id, Left), left) && slices.Equal(s.options(id, Right), right) {
			return id
		}
	}
	id := s.newForm(left, right, rightStop)
	if s.err != nil {
		return zeroForm
	}
	s.index.add(hash, id)
	return id
}

func (s *Store) newForm(left, right []Value, rightStop number) formID {
	if u, ok := s.recognize(left, right); ok {
		id := s.closedForm(u)
		s.list(id, left, right)
		return id
	}
	var depth int32
	for _, options := range [][]Value{left, right} {
		for _, option := range options {
			depth = max(depth, s.forms[option.form].depth+1)
		}
	}
	if depth > MaxDepth {
		s.failTooDeep()
	}
	if s.err != nil {
		return zeroForm
	}
	id := s.addForm(form{rightStop: rightStop, depth: depth})
	s.list(id, left, right)
	return id
}

func (s *Store) addForm(f form) formID {
	s.forms = append(withRoom(s.forms, 1), f)
	return formID(len(s.forms) - 1)
}

// list records the options of a form.
func (s *Store) list(id formID, left, right []Value) {
	if len(s.arena) > maxOptions-len(left)-len(right) {
		s.fail(fault.Limit("the canonical forms pass the limit of %s options in all", words.Number(maxOptions)))
	}
	if s.err != nil {
		return
	}
	f := &s.forms[id]
	f.first = int32(len(s.arena))
	s.arena = append(append(withRoom(s.arena, len(left)+len(right)), left...), right...)
	f.middle, f.end = f.first+int32(len(left)), int32(len(s.arena))
}

// withRoom is slices.Grow on huge pages.
func withRoom[T any](list []T, more int) []T {
	if len(list)+more <= cap(list) {
		return list
	}
	return append(huge.Make[T](len(list)+len(list)/2+more), list...)
}

func (v Value) bits() uint64 { return uint64(v.form)<<32 | uint64(uint32(v.stop)) }

func byHandle(a, b Value) int { return cmp.Compare(a.bits(), b.bits()) }
