package heaps

import (
	"bytes"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/movegraph"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// Position is a sum of games: a move is made in one of the parts. Its numbers are
// shared, and never change.
type Position struct {
	Parts []Part
	// Misere says that a player who cannot move wins.
	Misere bool
}

// Part is one game of a sum.
type Part struct {
	Rules Rules
	Heaps []*big.Int
}

// Move changes some heaps of one part, which it lists in order.
type Move struct {
	Part    int
	Changes []Change
}

// Change is what a move leaves of a heap. Split is a second heap, or nil.
type Change struct {
	Heap        int
	Left, Split *big.Int
}

// NumHeaps returns the number of heaps in all parts.
func (p Position) NumHeaps() (n int) {
	for _, part := range p.Parts {
		n += len(part.Heaps)
	}
	return n
}

// Fits reports whether there are at most so many heaps, with so many binary digits in all.
func (p Position) Fits(heaps, bits int) bool {
	for _, part := range p.Parts {
		heaps -= len(part.Heaps)
		for _, size := range part.Heaps {
			bits -= size.BitLen()
		}
	}
	return heaps >= 0 && bits >= 0
}

// Ended reports whether there is no move.
func (p Position) Ended() bool { return !slices.ContainsFunc(p.Parts, Part.HasMove) }

// HasMove reports whether there is a move in the part.
func (p Part) HasMove() bool {
	return slices.ContainsFunc(p.Heaps, func(size *big.Int) bool {
		switch rules := p.Rules.(type) {
		case Octal:
			return rules.hasMove(Clamp(size))
		case Token:
			return len(rules.Graph.Moves.From(movegraph.Vertex(size.Int64()))) > 0
		}
		return size.Sign() > 0
	})
}

// Clamp returns n, or the greatest int if n is greater.
func Clamp(n *big.Int) int {
	if n.BitLen() >= strconv.IntSize {
		return math.MaxInt
	}
	return int(n.Int64())
}

// After returns the position that a move leads to.
func (p Position) After(m Move) Position {
	parts := slices.Clone(p.Parts)
	moved := &parts[m.Part]
	if poker, ok := moved.Rules.(Poker); ok {
		added := new(big.Int).Sub(m.Changes[0].Left, moved.Heaps[m.Changes[0].Heap])
		if added.Sign() > 0 {
			moved.Rules = Poker{added.Sub(poker.Mover, added), poker.Opponent}
		}
	}
	moved.Heaps = slices.Clone(moved.Heaps)
	for _, change := range slices.Backward(m.Changes) {
		moved.Heaps[change.Heap] = change.Left
		if change.Split != nil {
			moved.Heaps = slices.Insert(moved.Heaps, change.Heap+1, change.Split)
		}
	}
	for i, part := range parts {
		if poker, ok := part.Rules.(Poker); ok {
			parts[i].Rules = Poker{poker.Opponent, poker.Mover}
		}
	}
	return Position{parts, p.Misere}
}

// String returns the position as it is typed: the heaps alone for one game, and
// with the games' names for a sum.
func (p Position) String() string {
	if len(p.Parts) == 1 {
		return p.Parts[0].Sizes()
	}
	parts := make([]string, len(p.Parts))
	for i, part := range p.Parts {
		parts[i] = part.String()
	}
	return strings.Join(parts, " + ")
}

// String returns the game and its heaps, such as "nim 3 4".
func (p Part) String() string {
	return strings.TrimSpace(p.Rules.String() + " " + p.Sizes())
}

// Sizes returns the heaps, such as "3 4", or the name of a token's vertex.
func (p Part) Sizes() string {
	if token, ok := p.Rules.(Token); ok {
		return token.Graph.Names[p.Heaps[0].Int64()]
	}
	var text []byte
	for _, size := range p.Heaps {
		text = append(size.Append(text, 10), ' ')
	}
	return string(bytes.TrimSpace(text))
}

// MoveName says what a move does, such as "take 2 from heap 1".
func (p Position) MoveName(m Move) string {
	part := p.Parts[m.Part]
	if len(p.Parts) == 1 {
		return part.MoveName(m.Changes)
	}
	return InPart(m.Part, part.Rules.String(), part.MoveName(m.Changes))
}

// InPart names a move in a part of a sum.
func InPart(part int, game, move string) string {
	return fmt.Sprintf("in part %d (%s), %s", part+1, words.Clip(game), move)
}

// MoveName says what the changes do.
func (p Part) MoveName(changes []Change) string {
	if token, ok := p.Rules.(Token); ok {
		return "move to " + token.Graph.Names[changes[0].Left.Int64()]
	}
	change := changes[0]
	taken := p.taken(change)
	_, isWythoff := p.Rules.(Wythoff)
	switch {
	case isWythoff && len(changes) == 2:
		return fmt.Sprintf("take %v from both heaps", taken)
	case taken.Sign() < 0:
		return fmt.Sprintf("add %v%s", taken.Neg(taken), p.heapName(" to", change))
	case taken.Sign() == 0:
		return fmt.Sprintf("split%s into %v and %v", p.heapName("", change), change.Left, change.Split)
	case change.Split != nil:
		return fmt.Sprintf("take %v%s, leaving %v and %v", taken, p.heapName(" from", change), change.Left, change.Split)
	}
	takes := make([]string, len(changes))
	for i, change := range changes {
		takes[i] = p.taken(change).String() + p.heapName(" from", change)
	}
	return "take " + strings.Join(takes, " and ")
}

func (p Part) taken(c Change) *big.Int {
	taken := new(big.Int).Sub(p.Heaps[c.Heap], c.Left)
	if c.Split != nil {
		taken.Sub(taken, c.Split)
	}
	return taken
}

// heapName is empty if there is only one heap.
func (p Part) heapName(preposition string, c Change) string {
	return words.If(len(p.Heaps) == 1, "", preposition+" heap "+strconv.Itoa(c.Heap+1))
}

// Brief writes a number for a sentence, with the middle of a long one left out.
func Brief(n *big.Int) string {
	const most, ends = 60, 12
	digits := n.String()
	if len(digits) <= most {
		return digits
	}
	return fmt.Sprintf("%s…%s (%s)", digits[:ends], digits[len(digits)-ends:], words.Count(len(digits), "digit"))
}
