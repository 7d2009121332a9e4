package domineering

import "github.com/zermelo-solver/zermelo/internal/solve/partisan"

// NewSearchingValuer searches all regions of more than small squares, so that small boards test the search.
func NewSearchingValuer[P Board](store *partisan.Store, rules partisan.Rules[P], small int) *partisan.Valuer[P] {
	return newValuer(store, rules, small)
}
