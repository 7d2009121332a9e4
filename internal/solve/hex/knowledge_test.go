package hex

import (
	"math/rand/v2"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/solve/dfpn"
)

// bruteForce tries every move on a board with any numbers of stones. It knows only which cells touch.
type bruteForce struct {
	*grid
	known map[node]bool
}

func (f bruteForce) joined(stones set, player int) bool {
	stones = stones.with(farEdge)
	for found := only(nearEdge); !found.isEmpty(); {
		point := found.first()
		next := f.touching[player][point].and(stones)
		found, stones = found.rest().or(next), stones.minus(next)
	}
	return !stones.has(farEdge)
}

// winner returns who wins if the mover starts.
func (f bruteForce) winner(stones [2]set, mover int) int {
	empty := f.cells.minus(stones[0]).minus(stones[1])
	for player := range stones {
		if !f.joined(stones[player].or(empty), player) {
			return 1 - player
		}
	}
	won, ok := f.known[node{stones, mover}]
	for ; !ok && !won && !empty.isEmpty(); empty = empty.rest() {
		won = f.winner(given(stones, mover, only(empty.first())), 1-mover) == mover
	}
	f.known[node{stones, mover}] = won
	if won {
		return mover
	}
	return 1 - mover
}

func given(stones [2]set, player int, cells set) [2]set {
	stones[player] = stones[player].or(cells)
	return stones
}

// holds reports whether a player wins when the opponent has every empty cell outside a carrier.
func (f bruteForce) holds(b *board, player, mover int, carrier set) bool {
	return carrier.within(b.empty) && f.winner(given(b.stones, 1-player, b.empty.minus(carrier)), mover) == player
}

// eachBoard visits random boards of every size, each as it is on the move of either player.
func eachBoard(t *testing.T, check func(f bruteForce, b board, mover int) bool) {
	t.Helper()
	for seed := range uint64(120) {
		side := []int{4, 4, 4, 4, 5, 5, 5, 5, 6, 7, 9, 11}[seed%12]
		r := rulesOf(t, side)
		f := bruteForce{newGrid(side), map[node]bool{}}
		p := late(rand.New(rand.NewPCG(seed, 0)), r, 9)
		for mover, name := range r.Players() {
			if !check(f, f.boardWith(f.stonesOf(p)), mover) {
				t.Fatalf("seed %d: wrong at %s with %s to move", seed, r.Name(p), name)
			}
		}
	}
}

func TestFillingInKeepsTheWinner(t *testing.T) {
	eachBoard(t, func(f bruteForce, b board, mover int) bool {
		before := b
		b.fill(b.empty)
		want := f.winner(before.stones, mover)
		return f.winner(b.stones, mover) == want && f.winner(given(before.stones, 1-want, before.gains(1-want, set{})), mover) == want
	})
}

func TestSomeWinningMoveIsNeitherVulnerableNorDominated(t *testing.T) {
	eachBoard(t, func(f bruteForce, b board, mover int) bool {
		b.fill(b.empty)
		wins := f.joined(b.stones[mover], mover)
		for _, move := range undominated(&b, mover, new(expander).candidates(&b, mover, &note{mustPlay: b.empty})) {
			wins = wins || f.winner(given(b.stones, mover, only(move)), 1-mover) == mover
		}
		return wins == (f.winner(b.stones, mover) == mover)
	})
}

func TestConnectionsBetweenTheEdgesHold(t *testing.T) {
	for _, e := range []effort{quick, thorough} {
		eachBoard(t, func(f bruteForce, b board, player int) bool {
			var n network
			n.search(&b, player, false, e)
			ok := true
			for _, full := range n.edges().fulls.list {
				ok = ok && f.holds(&b, player, 1-player, full)
			}
			for _, semi := range n.edges().semis.list {
				ok = ok && f.holds(&b, player, player, semi) && f.holds(&b, player, player, b.shrink(semi, 1-player))
			}
			n.search(&b, player, true, e)
			return ok && (n.key == offBoard || f.winner(given(b.stones, player, only(n.key)), 1-player) == player)
		})
	}
}

func TestProofSetsHold(t *testing.T) {
	eachBoard(t, func(f bruteForce, b board, mover int) bool {
		b.fill(b.empty)
		engine := dfpn.NewEngine(threads(1), func() dfpn.Expander[node, note] { return &expander{grid: f.grid} })
		result, err := engine.Solve(t.Context(), node{b.stones, mover})
		winner := f.winner(b.stones, mover)
		return err == nil && result.Won == (winner == mover) && f.holds(&b, winner, mover, result.Note.carrier)
	})
}
