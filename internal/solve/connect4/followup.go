package connect4

// followUp returns a bound below the goal, if the other player can force one by only answering.
func (b *board[L]) followUp(n *node) (bound int, decided bool) {
	ends := n.theirThreats & b.evens
	claimed := b.evens
	if n.left&1 != 0 {
		odd := n.theirThreats &^ b.evens &^ b.above(ends)
		if odd == 0 {
			return 0, false
		}
		odd = lowest(odd)
		column := b.columnOf(odd)
		claimed ^= column
		ends = ends&^column | odd
	}
	s := stride[L]()
	beyond := b.above(ends)
	free := n.free &^ beyond
	singles := claimed & free &^ (free << 1)
	claimed &= free &^ singles
	mine, theirs := n.mine|free&^claimed, n.theirs|claimed
	if fours(mine, 1) != 0 {
		return 0, false
	}
	for _, step := range [...]uint{s, s - 1, s + 1} {
		if fours(mine, step)&^b.above(fours(theirs, step)) != 0 {
			return 0, false
		}
	}
	margin := count(beyond)/2 + count(ends&free)
	for 2*margin < b.rows && hasFour[L](n.theirs|claimed&b.lowRows[b.rows-2*margin]) {
		margin++
	}
	return -margin, -margin < n.goal
}

func hasFour[L layout](set uint64) bool {
	s := stride[L]()
	return fours(set, 1)|fours(set, s-1)|fours(set, s)|fours(set, s+1) != 0
}

func (b *board[L]) columnOf(cell uint64) uint64 {
	s := stride[L]()
	return (1<<s - 1) << (uint(count(cell-1)) / s * s) & b.cells
}
