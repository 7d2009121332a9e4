package hackenbush

import (
	"math/big"
	"slices"

	"github.com/zermelo-solver/zermelo/rat"
)

// Rules is what a solver needs to know of the game.
type Rules struct{}

// AppendMoves appends to dst the positions that Left, or else Right, can reach from p.
func (Rules) AppendMoves(dst []Position, p Position, left bool) []Position {
	edges := p.edges()
	for i, e := range edges {
		if e.color.isFor(left) {
			dst = append(dst, Position{pack(cut(edges, i)), p.names})
		}
	}
	return dst
}

// AppendParts appends the pieces of p. They have no names, and are only for a solver.
func (Rules) AppendParts(dst []Position, p Position) []Position {
	for _, piece := range pieces(p.edges()) {
		// From its first green edge up, a stalk is an infinitesimal, which just adds to the number below.
		if i := slices.IndexFunc(piece, isGreen); i > 0 && isStalk(piece) {
			dst = append(dst, Position{packed: pack(piece[:i])})
			piece = piece[i:]
			for level := range piece {
				piece[level].from, piece[level].to = vertex(level), vertex(level+1)
			}
		}
		dst = append(dst, Position{packed: pack(piece)})
	}
	return dst
}

func isGreen(e edge) bool { return e.color == green }

// isStalk reports whether a piece is one path, listed from the ground up.
func isStalk(piece []edge) bool {
	for level, e := range piece {
		if int(e.from) != level || int(e.to) != level+1 {
			return false
		}
	}
	return true
}

// Formula values a picture that is all green, or that has no green and no cycle but loops.
func (Rules) Formula(p Position) (number rat.Rat, nimber int, ok bool) {
	edges := p.edges()
	if !slices.ContainsFunc(edges, func(e edge) bool { return !isGreen(e) }) {
		return rat.Rat{}, greenNimber(edges), true
	}
	if slices.ContainsFunc(edges, isGreen) {
		return rat.Rat{}, 0, false
	}
	number, ok = treeNumber(edges)
	return number, 0, ok
}

// greenNimber works down to the ground. A bridge adds one to the nimber above it.
// Any other edge is on a cycle, and fuses into a loop, which is a star.
func greenNimber(edges []edge) int {
	nimbers := make([]int, vertexCount(edges))
	crossing := make([]int, len(nimbers)) // how many edges lead from a vertex or above it to below it
	for _, b := range slices.Backward(walk(edges)) {
		switch {
		case !b.isNew:
			nimbers[b.from] ^= 1
			crossing[b.from]++
			crossing[b.to]--
		case crossing[b.to] == 0:
			nimbers[b.from] ^= nimbers[b.to] + 1
		default:
			nimbers[b.from] ^= nimbers[b.to] ^ 1
			crossing[b.from] += crossing[b.to]
		}
	}
	return nimbers[ground]
}

// treeNumber works down to the ground, adding the branches at each vertex. A loop counts as a twig.
func treeNumber(edges []edge) (number rat.Rat, isTree bool) {
	branches := walk(edges)
	if slices.ContainsFunc(branches, func(b branch) bool { return !b.isNew && b.from != b.to }) {
		return rat.Rat{}, false
	}
	above := make([]dyadic, vertexCount(edges))
	for _, b := range slices.Backward(branches) {
		var x dyadic
		if b.isNew {
			x, above[b.to] = above[b.to], dyadic{}
		}
		x.raise(b.color)
		above[b.from].add(&x)
	}
	x := &above[ground]
	return rat.FromBig(new(big.Rat).SetFrac(&x.numerator, power(x.places))), true
}

// dyadic is a binary fraction. Unlike a rat.Rat it takes no gcd, which a long stalk could not afford at each edge.
type dyadic struct {
	numerator big.Int
	places    uint
}

func power(n uint) *big.Int { return new(big.Int).Lsh(big.NewInt(1), n) }

func (x *dyadic) add(y *dyadic) {
	places := max(x.places, y.places)
	x.numerator.Lsh(&x.numerator, places-x.places)
	x.numerator.Add(&x.numerator, new(big.Int).Lsh(&y.numerator, places-y.places))
	x.places = places
}

// raise puts an edge under x. A blue one gives (x+n) / 2^(n-1), for the least n ≥ 1 with x+n ≥ 1.
func (x *dyadic) raise(c color) {
	if c == red {
		x.numerator.Neg(&x.numerator)
		defer x.numerator.Neg(&x.numerator)
	}
	n := max(1, 1-new(big.Int).Rsh(&x.numerator, x.places).Int64())
	x.numerator.Add(&x.numerator, new(big.Int).Lsh(big.NewInt(n), x.places))
	x.places += uint(n - 1)
}
