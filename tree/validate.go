package tree

import (
	"github.com/zermelo-solver/zermelo/internal/column"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
)

// distinct reports whether the names can tell things apart, and fails if not.
func (b *Builder) distinct(names []string, noun string) bool {
	if err := fault.BadNames(names, noun); err != nil {
		b.fail(err)
	}
	return b.err == nil
}

func (b *Builder) label(labels *column.Strings, i int, name string) {
	switch {
	case name == "" || b.err != nil:
	case i < labels.Len():
		b.fail(fault.New("there is nothing new to label %s", words.Quote(name)))
	default:
		labels.Put(i, name)
	}
}

func (t *Tree) hasMoves(s Set, moves []string) bool {
	if t.NumMoves(s) != len(moves) {
		return false
	}
	for move, name := range moves {
		if t.MoveName(s, move) != name {
			return false
		}
	}
	return true
}

func (t *Tree) hasProbabilities(s Set, probabilities []rat.Rat) bool {
	if t.NumMoves(s) != len(probabilities) {
		return false
	}
	for move, p := range probabilities {
		if !t.Probability(s, move).Equal(p) {
			return false
		}
	}
	return true
}

func checkProbabilities(probabilities []rat.Rat) *fault.Error {
	var sum rat.Rat
	for _, p := range probabilities {
		if p.Sign() < 0 {
			return fault.New("the probability %s is negative", words.Clip(p.String()))
		}
		sum = sum.Add(p)
		if sum.TooLong() {
			return fault.TooLong("the sum of the probabilities")
		}
	}
	gap := rat.Int(1).Sub(sum)
	if gap.IsZero() || len(probabilities) == 0 {
		return nil
	}
	err := fault.New("chance probabilities sum to %s, not 1", words.Clip(sum.String()))
	switch {
	case gap.Mul(gap).Cmp(rat.New(1, 50*50)) <= 0:
		return err.WithHint("decimals are read exactly; write a third as 1/3")
	case gap.Sign() > 0:
		return err.WithHint("%s is missing", words.Clip(gap.String()))
	}
	return err.WithHint("that is %s too much", words.Clip(gap.Neg().String()))
}

func (b *Builder) checkComplete() {
	switch {
	case b.t.NumNodes() == 0:
		b.fail(fault.New("the tree has no nodes"))
	case !b.Complete():
		top := b.open[len(b.open)-1]
		s := b.t.SetOf(top.node)
		b.fail(fault.New("the tree ends too early: %s's move %s leads to no node",
			words.Clip(b.t.PlayerName(b.t.Mover(s))), words.Quote(b.t.MoveName(s, int(top.next)))).
			WithHint("is the end cut off, or does a node list one move too many?"))
	}
}

func (b *Builder) checkRanked() {
	t := b.t
	if t.hasChance || b.innerPays {
		b.fail(fault.New("ranks cannot be averaged or added, so they go with neither chance nor payoffs on inner nodes"))
	}
	for v := range t.Leaves() {
		if t.OutcomeAt(v) == NoOutcome {
			b.fail(fault.New("with rankings, every leaf needs an outcome"))
			return
		}
	}
	names := make([]string, t.outcomes)
	for i := range names {
		names[i] = t.OutcomeName(Outcome(i + 1))
	}
	b.distinct(names, "ranked outcome")
}
