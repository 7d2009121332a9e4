package connect4

// What the marks of a move are worth, beside one for each line of four through its cell. They were
// fitted to search the fewest nodes from random positions, and cannot change an answer.
const (
	perThreat = 2
	// perClaimedThreat is extra for a threat in a row that its owner gets when the board fills up.
	perClaimedThreat = 6
	// perNearThreat is extra for a threat just above a playable cell.
	perNearThreat  = 2
	stackedThreats = 10
	spoiledThreat  = -20
	perPlyPlayed   = 8
	turnPassed     = -10
	// Fewer choices make a smaller tree, whoever has them.
	perMove       = -3
	perOpenColumn = -3
)

// promise guesses how cheaply a move from n, which settles at child, will reach the goal.
func (b *board[L]) promise(n, child *node, move uint64) int {
	promise := int(b.lines[bitOf(move)]) + perPlyPlayed*(n.left-child.left)
	mine, theirs := child.myThreats, child.theirThreats
	if child.flipped {
		mine, theirs, promise = theirs, mine, promise+turnPassed
	}
	mine &^= theirs << 1 // play never gets there
	if mine&(mine<<1) != 0 {
		promise += stackedThreats
	}
	if move<<1&n.myThreats != 0 {
		promise += spoiledThreat
	}
	claimed := b.evens
	if n.left&1 == 0 {
		claimed = ^claimed
	}
	open := playable(child.free)
	return promise + perThreat*count(mine) + perClaimedThreat*count(mine&claimed) + perNearThreat*count(mine&(open<<1)) +
		perMove*count(child.moves) + perOpenColumn*count(open)
}
