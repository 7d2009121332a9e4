package connect4

// followUp returns a bound that falls short of the goal, if the other player can force one just by
// answering each move. This is the claimeven of Allis (1988), on a board of any height.
//
// Pair off the free cells of each column from the top. That may leave its lowest one single. If
// the free cells are even in number then so are the singles, and the follower can answer the lower
// cell of a pair with the upper, and a single with a single. The follower thus claims every upper
// cell, and the mover gets at most the others. If those make no four, the mover cannot win.
//
// Play never passes a threat that the follower claims, so a column may be taken to end there. When
// the free cells are odd in number, a threat with an odd number above it can make them even.
//
// The node must have a choice of moves, so that no threat is a single.
func (b *board[L]) followUp(n *node) (bound int, decided bool) {
	uppers, ends := b.evens, n.theirThreats&b.evens
	if n.left&1 != 0 {
		odd := lowest(n.theirThreats &^ b.evens &^ b.above(ends))
		if odd == 0 {
			return 0, false
		}
		column := b.columnOf(odd)
		uppers, ends = uppers^column, ends&^column|odd
	}
	beyond := b.above(ends)
	free := n.free &^ beyond
	claimed := uppers & free &^ playable(free)
	if b.makesFourFirst(n.mine|free&^claimed, n.theirs|claimed) {
		return 0, false
	}
	// The mover can stall until only the cells beyond the ends are left, and a pair for each end.
	score := count(beyond)/2 + count(ends&free)
	// A four of claimed cells is made while the cells above it are still free.
	for 2*score < b.rows && hasFour[L](n.theirs|claimed&b.lowRows[b.rows-2*score]) {
		score++
	}
	return -score, -score < n.goal
}

// makesFourFirst reports whether the mover's share of the cells has a four that could come in time.
// One that lies straight above a four in the follower's share comes too late.
func (b *board[L]) makesFourFirst(mover, follower uint64) bool {
	s := stride[L]()
	return fours(mover, s)&^b.above(fours(follower, s)) != 0 ||
		fours(mover, s-1)&^b.above(fours(follower, s-1)) != 0 ||
		fours(mover, s+1)&^b.above(fours(follower, s+1)) != 0 ||
		fours(mover, 1) != 0
}
