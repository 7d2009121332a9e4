package grundy

import (
	"context"
	"slices"
)

// Period says that G(n+Length) = G(n) for every n from Start on. Both are least.
type Period struct {
	Start, Length int
	// Checked is the last heap that the periodicity theorem needs to see.
	Checked int
}

// firstLook is how many values there are at the first look for a period.
const firstLook = 64

// Period returns the period, if it is proved.
func (s *Sequence) Period() (p Period, proved bool) { return s.period, s.proved() }

func (s *Sequence) proved() bool { return s.period.Length > 0 }

// lookForPeriod finds the period if the stored values prove one, and otherwise
// plans the next look.
func (s *Sequence) lookForPeriod(ctx context.Context) error {
	count := len(s.values)
	// The theorem needs a repeat of half the values. One of a quarter foretells it,
	// and without that there is no proof before the count has grown by half.
	window, next := s.most, count+count/2
	if s.splits() {
		window = count / 4
	}
	for {
		length, err := lastRepeat(ctx, s.values, max(window, 1))
		if err != nil {
			return err
		}
		if length == 0 {
			s.nextLook = max(s.nextLook, next)
			return nil
		}
		candidate := s.candidate(length)
		if candidate.Checked < count {
			s.period = candidate
			return nil
		}
		next = min(next, max(candidate.Checked+1, count+count/16))
		// A short period at the end may hide a longer one that is already proved.
		window = max(count-candidate.Start-length+1, s.provingRepeat(count))
	}
}

// candidate follows a repeat at the end of the values back to its start.
func (s *Sequence) candidate(length int) Period {
	start := len(s.values) - length
	for start > 0 && s.values[start-1] == s.values[start-1+length] {
		start--
	}
	// The empty heap is no part of a split, and only in a subtraction game is
	// taking all like any other move.
	from := max(start, 1)
	if s.code.IsSubtraction() {
		from = start
	}
	if s.splits() {
		return Period{start, length, 2*(from+length) + s.most - 1}
	}
	return Period{start, length, from + length + max(s.most, 1) - 1}
}

// provingRepeat returns how many of count values must repeat to prove a period.
func (s *Sequence) provingRepeat(count int) int {
	if s.splits() {
		return (count + s.most + 1) / 2
	}
	return s.most
}

// lastRepeat returns the least shift at which the last window values occur
// earlier, or 0. It is Karp and Rabin's search, which needs no memory.
func lastRepeat(ctx context.Context, values []value, window int) (shift int, err error) {
	const (
		base      = 0x9e3779b97f4a7c15
		pollEvery = 1 << 20
	)
	if window >= len(values) {
		return 0, nil
	}
	last := len(values) - window
	var wanted, leaving uint64 = 0, 1
	for _, v := range slices.Backward(values[last:]) {
		wanted, leaving = wanted*base+uint64(v), leaving*base
	}
	for end, hash := last, wanted; end > 0; end -= pollEvery {
		start := max(end-pollEvery, 0)
		in := values[start:end]
		out := values[start+window:][:len(in)]
		for i, v := range slices.Backward(in) {
			hash = hash*base + (uint64(v) - leaving*uint64(out[i]))
			if hash == wanted && slices.Equal(values[start+i:][:window], values[last:]) {
				return last - start - i, nil
			}
		}
		if err := ctx.Err(); err != nil {
			return 0, err
		}
	}
	return 0, nil
}
