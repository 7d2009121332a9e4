package connect4

// node is a position in which nobody has four, and a question about it.
type node struct {
	mine, theirs, free uint64
	// A threat is a free cell that would give its owner four.
	myThreats, theirThreats uint64
	// moves has those that do not lose at once.
	moves uint64
	hash  uint64
	// left counts the free cells.
	left int
	// goal is the score that the player to move is asked to reach.
	goal int
	// flipped says that the player to move is not the one who moves at the parent.
	flipped bool
}

// forParent turns a score of n into one for the player who moves at its parent.
func (n *node) forParent(score int) int {
	if n.flipped {
		return -score
	}
	return score
}

// winNow returns the score for making four with one of so many free cells. With none it is a draw.
func winNow(left int) int { return (left + 1) / 2 }

// scoreRange bounds the score of a player who cannot win at once, and has a safe move.
func scoreRange(left int) (least, most int) { return -winNow(left - 3), winNow(left - 2) }

// safeMoves returns the moves after which the other player cannot make four at once.
func safeMoves(free, theirThreats uint64) uint64 {
	moves := playable(free)
	if blocks := moves & theirThreats; several(blocks) {
		return 0
	} else if blocks != 0 {
		moves = blocks
	}
	return moves &^ (theirThreats >> 1)
}

// settle plays a safe move from parent, and then every move that is forced. It returns a bound for
// parent if that decides its goal. Otherwise it leaves in child a node with a choice of moves.
func (b *board[L]) settle(child, parent *node, move uint64) (bound int, decided bool) {
	mine, theirs, free, theirThreats := parent.mine, parent.theirs, parent.free, parent.theirThreats
	left, goal, sign := parent.left, parent.goal, 1
	for {
		mine, theirs, free = theirs, mine|move, free^move
		left, goal, sign = left-1, 1-goal, -sign
		myThreats := theirThreats & free
		theirThreats = threats[L](theirs) & free
		move = safeMoves(free, theirThreats)
		switch least, most := scoreRange(left); {
		case move == 0:
			return sign * -winNow(left-1), true
		case most < goal:
			return sign * most, true
		case least >= goal:
			return sign * least, true
		case several(move):
			child.mine, child.theirs, child.free, child.myThreats, child.theirThreats = mine, theirs, free, myThreats, theirThreats
			child.moves, child.left, child.goal, child.flipped = move, left, goal, sign < 0
			bound, decided = b.followUp(child)
			return sign * bound, decided
		}
	}
}

// hash returns a word that a position shares with its mirror image, and with no other.
func (b *board[L]) hash(n *node) uint64 {
	key := n.theirs | ((n.mine | n.theirs) + b.bottom) // a one above each column tells its height
	key = min(key, b.mirror(key))
	// Both steps can be undone: an odd number has an inverse modulo 2^64.
	return (key ^ key>>29) * 0x9E3779B97F4A7C15
}
