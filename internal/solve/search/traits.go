package search

import (
	"github.com/zermelo-solver/zermelo/game"
)

// traits is rules with those of their optional interfaces that a search can use.
type traits[P comparable] struct {
	rules     game.Rules[P]
	symmetric game.Symmetric[P]
	adviser   game.Adviser[P]
	layered   bool
}

func traitsOf[P comparable](rules game.Rules[P]) traits[P] {
	t := traits[P]{rules: rules}
	t.symmetric, _ = rules.(game.Symmetric[P])
	t.adviser, _ = rules.(game.Adviser[P])
	_, t.layered = rules.(game.Layered[P])
	return t
}

// twin returns the position under which p is remembered.
func (t *traits[P]) twin(p P) P {
	if t.symmetric == nil {
		return p
	}
	return t.symmetric.Canonical(p)
}

// advises reports whether the rules may be asked about a target.
func (t *traits[P]) advises(target score) bool {
	return t.adviser != nil && (t.layered || target.hasHorizon())
}
