// Package partisan computes with the values of short games between Left and
// Right, in which whoever cannot move loses.
//
// Every such game equals exactly one form that has no dominated and no
// reversible option, its canonical form (Conway, On Numbers and Games, chapter
// 10). A [Store] holds each form once, so two games are equal exactly when their
// [Value]s are ==.
//
// If x is a number and G is not, the options of G + x are those of G, each plus
// x (the translation theorem). So the store keeps only forms whose left stop is
// 0, and a value is such a form plus a number. Adding a number then costs
// nothing, and all translates of a game share their sums and comparisons.
package partisan

import (
	"context"
	"math"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/progress"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// The limits of a store. Numbers and counts are limited by rat.MaxDigits.
const (
	// MaxDepth is how deep a canonical form may nest, with a number plus ups plus
	// a nimber counted as flat. It bounds every recursion in the package.
	MaxDepth = 10_000
	// MaxNimber is the largest nimber whose options are ever listed. Larger ones
	// can be compared with anything, and added to numbers, ups, nimbers and switches.
	MaxNimber = 1024
	// maxOptions keeps the indices of forms and options within 32 bits.
	maxOptions = math.MaxInt32
)

// Value is a game in canonical form. It has meaning only in the store that made
// it, except for the zero Value, which is the game 0 in every store.
type Value struct {
	form formID
	stop number // the left stop, which is added to the form
}

// Side is one of the two players.
type Side int

// The two sides.
const (
	Left Side = iota
	Right
)

// Other returns the opponent.
func (side Side) Other() Side { return 1 - side }

func (side Side) String() string { return words.If(side == Left, "Left", "Right") }

// Store holds canonical forms, and what is known about them. It is for one
// goroutine at a time.
//
// Its methods return no errors. Once one fails, at a limit or because the context
// is done, results mean nothing until [Store.Reset]; so check [Store.Err] before
// using one. Values made before the failure stay good.
type Store struct {
	ctx   context.Context
	err   error
	steps uint // of work, to poll the context by

	wides  wideNumbers
	forms  []form
	arena  []Value // the options of all forms
	index  formIndex
	closed map[upStar]formID

	comparisons  comparisonCache
	sums         map[[2]formID]Value
	thermographs map[formID]*thermograph
	upPowers     map[formID]upPower

	draft    draft
	summands []Value // a stack of the options of unfinished sums
	nesting  int     // how many sums are unfinished
}

// NewStore returns a store whose work stops when ctx is done.
func NewStore(ctx context.Context) *Store {
	return &Store{
		ctx:          ctx,
		forms:        []form{zeroForm: {}},
		index:        newFormIndex(),
		closed:       map[upStar]formID{{}: zeroForm},
		comparisons:  newComparisonCache(),
		sums:         map[[2]formID]Value{},
		thermographs: map[formID]*thermograph{},
		upPowers:     map[formID]upPower{},
	}
}

// Err returns the first failure since the last [Store.Reset]: a *fault.Error, or
// the context's error.
func (s *Store) Err() error { return s.err }

// Reset forgets any failure, and puts further work under ctx.
func (s *Store) Reset(ctx context.Context) { s.ctx, s.err = ctx, nil }

func (s *Store) fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

func (s *Store) failTooDeep() {
	s.fail(fault.Limit("a value nests deeper than the limit of %s levels", words.Number(MaxDepth)))
}

// Working counts a step of work, and reports whether to go on.
func (s *Store) Working() bool {
	const pollEvery = 1 << 10
	s.steps++
	if s.steps%pollEvery == 0 {
		s.poll()
	}
	return s.err == nil
}

func (s *Store) poll() {
	s.fail(s.ctx.Err())
	progress.From(s.ctx).Tell(func() string { return words.Count(len(s.forms), "canonical form") })
}
