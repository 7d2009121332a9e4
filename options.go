package zermelo

// The defaults of [Limit] and [Budget].
const (
	DefaultLimit  = 100
	DefaultBudget = 1_000_000
)

// An Option adjusts a question. One that does not apply to it is ignored.
type Option func(*options)

type options struct {
	all, steps    bool
	limit, budget int
}

func newOptions(given []Option) options {
	o := options{limit: DefaultLimit, budget: DefaultBudget}
	for _, set := range given {
		set(&o)
	}
	return o
}

// All asks for every solution, not just one.
func All() Option { return func(o *options) { o.all = true } }

// Steps asks for the reasoning, step by step.
func Steps() Option { return func(o *options) { o.steps = true } }

// Limit caps each list that can be very long at n items.
func Limit(n int) Option { return func(o *options) { o.limit = max(n, 0) } }

// Budget bounds the work of [All] where chance and ties multiply the outcomes,
// at about n of them.
func Budget(n int) Option { return func(o *options) { o.budget = min(max(n, 0), 1<<30) } }
