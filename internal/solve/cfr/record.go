package cfr

import "math"

const (
	// patience is the iterations before a stall is considered. Early progress is
	// too uneven to judge.
	patience = 1 << 14
	// drought is the factor by which the iterations may grow without halving the
	// exploitability. At the rate of 1/√T, that is enough to halve it twice.
	drought = 16
	// maxIterations ends a slow approach to a target that suits an exact method better.
	maxIterations = 1 << 22
)

// record keeps the best profile so far, and judges the progress towards a goal.
// It counts iterations and not time, so that the same game gets the same answer.
type record struct {
	profile        [][]float64
	exploitability float64
	iterations     int

	halvedTo float64 // the exploitability when it had last halved
	halvedAt int     // and the iterations then
}

func newRecord(room [][]float64) *record {
	return &record{profile: room, exploitability: math.Inf(1), halvedTo: math.Inf(1)}
}

func (r *record) note(iterations int, profile [][]float64, exploitability float64) {
	r.iterations = iterations
	if exploitability < r.exploitability {
		r.exploitability = exploitability
		for side := range profile {
			copy(r.profile[side], profile[side])
		}
	}
	if exploitability < r.halvedTo/2 {
		r.halvedTo, r.halvedAt = exploitability, iterations
	}
}

// stalled reports, of a goal not yet met, whether progress has stopped or even
// the hopeful rate of 1/T² would not reach it by maxIterations.
func (r *record) stalled(goal float64) bool {
	spent := float64(r.iterations) / maxIterations
	return r.iterations >= patience && (r.iterations > drought*r.halvedAt || r.exploitability*spent*spent > goal)
}
