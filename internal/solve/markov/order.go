package markov

import (
	"context"
	"math"
	"slices"
)

// orderer takes the states out of a chain's graph one by one, each time one with the
// fewest pairs of a step in and a step out (Markowitz 1957).
type orderer struct {
	out, in [][]int32 // in may list states that are gone
	numIn   []int
	gone    []bool
	edges   int
	seen    []int // the merge that last met each state
	merges  int

	// A state waits in the queue of its cost's class. Only its latest entry counts.
	queues   [][]waiter
	ticket   []int32
	cheapest int
}

type waiter struct{ state, ticket int32 }

// order returns the states in an order in which elimination adds few steps.
func (c Chain) order(ctx context.Context) ([]int32, error) {
	hubs := c.hubs()
	o, order := newOrderer(c, hubs), make([]int32, 0, len(c))
	// Once most pairs of states are joined, no order can save much.
	for left := len(c) - len(hubs); 2*o.edges < left*(left-1); left-- {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		state := o.next()
		o.remove(state)
		order = append(order, state)
	}
	for state, gone := range o.gone {
		if !gone {
			order = append(order, int32(state))
		}
	}
	return append(order, hubs...), nil
}

// hubs returns the states with so many steps that they had best go last, and that
// keeping track of those would take quadratic time.
func (c Chain) hubs() (hubs []int32) {
	many := int(10 * math.Sqrt(float64(len(c))))
	for state, steps := range c {
		if len(steps) > many {
			hubs = append(hubs, int32(state))
		}
	}
	return hubs
}

func newOrderer(c Chain, without []int32) *orderer {
	n := len(c)
	o := &orderer{
		out: make([][]int32, n), in: make([][]int32, n), numIn: make([]int, n),
		gone: make([]bool, n), seen: make([]int, n), ticket: make([]int32, n),
	}
	for _, state := range without {
		o.gone[state] = true
	}
	var targets []int32
	for state, steps := range c {
		if o.gone[state] {
			continue
		}
		targets = targets[:0]
		for _, step := range steps {
			if !step.exits() && !o.gone[step.To] {
				targets = append(targets, step.To)
			}
		}
		o.merge(int32(state), targets)
	}
	for state := range int32(n) {
		if !o.gone[state] {
			o.enqueue(state)
		}
	}
	return o
}

// merge gives a state the edges to targets that it lacks.
func (o *orderer) merge(state int32, targets []int32) {
	o.merges++
	o.seen[state] = o.merges
	for _, to := range o.out[state] {
		o.seen[to] = o.merges
	}
	for _, to := range targets {
		if o.seen[to] != o.merges {
			o.seen[to] = o.merges
			o.out[state], o.in[to] = append(o.out[state], to), append(o.in[to], state)
			o.numIn[to]++
			o.edges++
		}
	}
}

func (o *orderer) remove(state int32) {
	o.gone[state] = true
	o.edges -= o.numIn[state] + len(o.out[state])
	sources := slices.DeleteFunc(o.in[state], func(from int32) bool { return o.gone[from] })
	for _, from := range sources {
		out, at := o.out[from], slices.Index(o.out[from], state)
		out[at], o.out[from] = out[len(out)-1], out[:len(out)-1]
		o.merge(from, o.out[state])
	}
	for _, to := range o.out[state] {
		o.numIn[to]--
		o.enqueue(to)
	}
	for _, from := range sources {
		o.enqueue(from)
	}
	o.out[state], o.in[state] = nil, nil
}

// enqueue sends a state to the back of its queue. The cheapest states share a queue, so
// a path loses every other state in turn, and few of its fractions get long.
func (o *orderer) enqueue(state int32) {
	const cheap, classesPerDoubling = 4, 4
	cost := max(o.numIn[state]*len(o.out[state]), cheap)
	class := int(classesPerDoubling * math.Log2(float64(cost)/cheap))
	for len(o.queues) <= class {
		o.queues = append(o.queues, nil)
	}
	o.ticket[state]++
	o.queues[class], o.cheapest = append(o.queues[class], waiter{state, o.ticket[state]}), min(o.cheapest, class)
}

func (o *orderer) next() int32 {
	for {
		queue := o.queues[o.cheapest]
		if len(queue) == 0 {
			o.cheapest++
			continue
		}
		o.queues[o.cheapest] = queue[1:]
		if queue[0].ticket == o.ticket[queue[0].state] {
			return queue[0].state
		}
	}
}
