package cfr

import (
	"math"

	"github.com/zermelo-solver/zermelo/internal/sequence"
)

// negligible is a sum of weights too small to divide by.
const negligible = 1e-300

// learner is one side's regret minimizer. Its arrays are by sequence.
type learner struct {
	sets      []sequence.Set
	worth     []float64 // what each sequence earns, for learn to use up
	regrets   []float64
	behaviour []float64
	plan      []float64 // of behaviour
	total     []float64 // the weighted sum of the plans so far
}

// newLearner returns a learner that plays evenly, and keeps its plan in plan.
func newLearner(sets []sequence.Set, plan []float64) *learner {
	vector := func() []float64 { return make([]float64, len(plan)) }
	l := &learner{sets: sets, worth: vector(), regrets: vector(), behaviour: vector(), plan: plan, total: vector()}
	l.average(l.behaviour)
	realize(plan, sets, l.behaviour)
	return l
}

// learn is the side's turn in iteration t. The discounts are those that Brown
// and Sandholm recommend: α = 3/2 for positive regrets, β = 0 for negative
// ones, which halves them, and γ = 2 for the average.
func (l *learner) learn(iteration int) {
	t := float64(iteration)
	keep := 1 - 1/(t*math.Sqrt(t)+1)
	for i := len(l.sets) - 1; i >= 0; i-- {
		set := &l.sets[i]
		worth := l.worth[set.First:set.End]
		regrets, behaviour := l.regrets[set.First:][:len(worth)], l.behaviour[set.First:][:len(worth)]
		var value, sum float64
		for move, w := range worth {
			value += behaviour[move] * w
		}
		l.worth[set.Parent] += value
		for move, w := range worth {
			regret := regrets[move] + (w - value)
			positive := (regret + math.Abs(regret)) / 2 // with no branch to mispredict
			regrets[move], behaviour[move] = positive*keep+(regret-positive)/2, positive
			sum += positive
		}
		normalize(behaviour, sum)
	}
	realize(l.plan, l.sets, l.behaviour)
	total := l.total[:len(l.plan)]
	for move, probability := range l.plan {
		total[move] += t * t * probability
	}
}

// average writes the behaviour of the average plan.
func (l *learner) average(behaviour []float64) {
	copy(behaviour, l.total)
	behaviour[sequence.Empty] = 1
	for _, set := range l.sets {
		var sum float64
		for _, weight := range l.total[set.First:set.End] {
			sum += weight
		}
		normalize(behaviour[set.First:set.End], sum)
	}
}

// normalize turns weights into probabilities, which are even if there is no weight.
func normalize(weights []float64, sum float64) {
	if sum < negligible {
		for i := range weights {
			weights[i] = 1 / float64(len(weights))
		}
		return
	}
	scale := 1 / sum
	for i := range weights {
		weights[i] *= scale
	}
}

// realize writes the realization plan of a behaviour.
func realize(plan []float64, sets []sequence.Set, behaviour []float64) {
	plan[sequence.Empty] = 1
	for _, set := range sets {
		reach := plan[set.Parent]
		for move := set.First; move < set.End; move++ {
			plan[move] = reach * behaviour[move]
		}
	}
}
