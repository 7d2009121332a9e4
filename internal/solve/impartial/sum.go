package impartial

import (
	"context"
	"iter"
	"math/big"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/heaps"
	"github.com/zermelo-solver/zermelo/internal/movegraph"
	"github.com/zermelo-solver/zermelo/internal/solve/grundy"
	"github.com/zermelo-solver/zermelo/internal/solve/plain"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// Values is the Grundy values of a part of a sum.
type Values struct {
	// Terms has a value for each heap, or just one if a move can change several.
	Terms []*big.Int
	// Total is their Nim-sum.
	Total *big.Int
	// Sequence is that of an octal game, and otherwise nil.
	Sequence *grundy.Sequence

	// after returns the new value of the term that some changes are in.
	after func([]heaps.Change) *big.Int
	// movesTo yields the moves that give a term another value.
	movesTo movesTo
	// additionsTo is for the moves of Poker Nim that add coins, and is otherwise nil.
	additionsTo movesTo
}

type movesTo = func(term int, value *big.Int) iter.Seq[[]heaps.Change]

// After returns the value of the part after a move.
func (v Values) After(changes []heaps.Change) *big.Int {
	term, after := v.Changed(changes)
	return NimSum([]*big.Int{v.Total, v.Terms[term], after})
}

// Changed returns the term that a move changes, and its new value.
func (v Values) Changed(changes []heaps.Change) (term int, value *big.Int) {
	return min(changes[0].Heap, len(v.Terms)-1), v.after(changes)
}

// MovesTo yields the moves that give the part another value, however large its heaps.
func (v Values) MovesTo(total *big.Int) iter.Seq[[]heaps.Change] {
	return func(yield func([]heaps.Change) bool) {
		for term, now := range v.Terms {
			for changes := range v.movesTo(term, NimSum([]*big.Int{v.Total, now, total})) {
				if !yield(changes) {
					return
				}
			}
		}
	}
}

// Values returns the values of a part in normal play.
func (s *Solver) Values(ctx context.Context, part heaps.Part) (values Values, err error) {
	switch rules := part.Rules.(type) {
	case heaps.Octal:
		values, err = s.octalValues(ctx, rules, part.Heaps)
	case heaps.Wythoff:
		values, err = wythoffValues(ctx, part)
	case heaps.Token:
		values, err = tokenValues(rules, part)
	case heaps.Moore:
		if isNim(part) {
			values = nimValues(part)
		} else {
			values, err = mooreValues(ctx, rules.Width, part)
		}
	default:
		values = nimValues(part)
	}
	values.Total = NimSum(values.Terms)
	return values, err
}

// Grundy returns the value of a position in normal play.
func (s *Solver) Grundy(ctx context.Context, p heaps.Position) (*big.Int, error) {
	solution, _, err := s.byValues(ctx, p)
	if err != nil {
		return nil, err
	}
	return solution.Grundy, nil
}

// NimSum adds in binary without carrying.
func NimSum(numbers []*big.Int) *big.Int {
	sum := new(big.Int)
	for _, n := range numbers {
		sum.Xor(sum, n)
	}
	return sum
}

func (s *Solver) byValues(ctx context.Context, p heaps.Position) (*Solution, bestMoves, error) {
	total, large := new(big.Int), 0
	solution := &Solution{Method: SpragueGrundy, NimSum: total}
	for _, part := range p.Parts {
		values, err := s.Values(ctx, part)
		if err != nil {
			return nil, nil, err
		}
		solution.Parts = append(solution.Parts, values)
		total.Xor(total, values.Total)
		large += CountLarge(values.Terms)
	}
	switch {
	case all(p.Parts, isNim):
		solution.Method = Bouton
	case p.Misere:
		solution.Method = Ferguson
	}
	if !p.Misere {
		solution.Grundy = total
	}
	// A position is lost just if each term has the value that the others call for.
	// In misère play, others that are all 0 or 1 call for an odd number of 1s.
	wanted := func(term, into *big.Int) *big.Int {
		into.Xor(total, term)
		if p.Misere && (large == 0 || large == 1 && isLarge(term)) {
			into.Xor(into, one)
		}
		return into
	}
	first := solution.Parts[0].Terms[0]
	solution.Outcome = winUnless(wanted(first, new(big.Int)).Cmp(first) == 0)
	return solution, movesToWanted(ctx, solution.Parts, wanted), nil
}

// movesToWanted lists additions last, since they only put off the end.
func movesToWanted(ctx context.Context, parts []Values, wanted func(term, into *big.Int) *big.Int) bestMoves {
	return func(yield func(heaps.Move, error) bool) {
		value := new(big.Int)
		list := func(part int, moves movesTo) (goOn bool) {
			for term, now := range parts[part].Terms {
				if err := ctx.Err(); err != nil {
					yield(heaps.Move{}, err)
					return false
				}
				for changes := range moves(term, wanted(now, value)) {
					if !yield(heaps.Move{Part: part, Changes: changes}, ctx.Err()) {
						return false
					}
				}
			}
			return true
		}
		for part, values := range parts {
			if !list(part, values.movesTo) {
				return
			}
		}
		for part, values := range parts {
			if values.additionsTo != nil && !list(part, values.additionsTo) {
				return
			}
		}
	}
}

var one = big.NewInt(1)

func isLarge(n *big.Int) bool { return n.BitLen() > 1 }

// CountLarge counts the numbers above 1, on which misère play turns.
func CountLarge(numbers []*big.Int) (large int) {
	for _, n := range numbers {
		if isLarge(n) {
			large++
		}
	}
	return large
}

// isTame reports whether a part's heaps are like Nim heaps in misère play too.
func isTame(part heaps.Part) bool {
	octal, ok := part.Rules.(heaps.Octal)
	return isNim(part) || ok && octal.IsSubtraction()
}

// tabled returns the values of a part that is one term, given the value that any
// changes lead to.
func tabled(part heaps.Part, valueAfter func([]heaps.Change) int) (Values, error) {
	moves, err := part.Moves()
	return Values{
		Terms: []*big.Int{big.NewInt(int64(valueAfter(nil)))},
		after: func(changes []heaps.Change) *big.Int { return big.NewInt(int64(valueAfter(changes))) },
		movesTo: func(_ int, value *big.Int) iter.Seq[[]heaps.Change] {
			return func(yield func([]heaps.Change) bool) {
				for changes := range moves {
					if valueAfter(changes) == heaps.Clamp(value) && !yield(changes) {
						return
					}
				}
			}
		},
	}, err
}

func tokenValues(token heaps.Token, part heaps.Part) (Values, error) {
	values, at := plain.Grundy(token.Graph.Moves), part.Heaps[0].Int64()
	if values[at] == plain.NoValue {
		return Values{}, fault.New("play in %s can go round a cycle, so it has no Grundy value", words.Quote(token.File))
	}
	return tabled(part, func(changes []heaps.Change) int {
		if changes == nil {
			return int(values[at])
		}
		return int(values[changes[0].Left.Int64()])
	})
}

func hasCycle(part heaps.Part) bool {
	token, ok := part.Rules.(heaps.Token)
	return ok && !slices.Contains(token.Graph.Moves.EndsFirst(), movegraph.Vertex(part.Heaps[0].Int64()))
}
