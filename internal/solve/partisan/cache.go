package partisan

import "github.com/zermelo-solver/zermelo/internal/huge"

// question asks whether the form low is at most the form high plus gap.
type question struct {
	low, high formID
	gap       number
}

// comparisonCache remembers answers, a newer one in place of an older. Most are
// wanted again soon or never, so to keep them all would only cost memory.
type comparisonCache struct {
	entries []comparison
	writes  int // since it last grew
}

type comparison struct {
	question
	answer bool
}

const (
	firstComparisons = 1 << 8
	mostComparisons  = 1 << 22
)

func newComparisonCache() comparisonCache {
	return comparisonCache{entries: make([]comparison, firstComparisons)}
}

// entry returns the one place where the answer to q can be.
func (c *comparisonCache) entry(q question) *comparison {
	hash := (uint64(uint32(q.low))<<32 | uint64(uint32(q.high))) * scatter
	hash = (hash ^ hash>>32 ^ uint64(q.gap)) * scatter
	return &c.entries[int(hash>>33)&(len(c.entries)-1)]
}

func (c *comparisonCache) put(q question, answer bool) {
	c.writes++
	if old := c.entries; c.writes > len(old) && len(old) < mostComparisons {
		c.entries, c.writes = huge.Make[comparison](2 * len(old))[:2*len(old)], 0
		for _, known := range old {
			*c.entry(known.question) = known
		}
	}
	*c.entry(q) = comparison{q, answer}
}
