package connect4

// node is a position in which nobody has four.
type node struct {
	mine, theirs, free uint64
	// A threat is a free cell that would give its owner four.
	myThreats, theirThreats uint64
	// moves has those that do not lose at once. It is set by settle.
	moves uint64
	// hash is set by the parent, which looks the node up before it is searched.
	hash uint64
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

// winNow returns the score for making four with one of so many free cells.
func winNow(left int) int { return (left + 1) >> 1 }

// safeMoves returns the moves after which the other player cannot make four at once.
func safeMoves(free, theirThreats uint64) uint64 {
	moves := free &^ (free << 1)
	if blocks := moves & theirThreats; blocks&(blocks-1) != 0 {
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
		if move == 0 {
			return sign * -winNow(left-1), true
		}
		if most := winNow(left - 2); most < goal {
			return sign * most, true
		}
		if least := -winNow(max(left-3, 0)); least >= goal {
			return sign * least, true
		}
		if move&(move-1) == 0 {
			continue
		}
		child.mine, child.theirs, child.free, child.myThreats, child.theirThreats = mine, theirs, free, myThreats, theirThreats
		child.moves, child.left, child.goal, child.flipped = move, left, goal, sign < 0
		bound, decided = b.followUp(child)
		return sign * bound, decided
	}
}

// key returns a word that two nodes share only if they have the same score.
func (b *board[L]) key(n *node) uint64 {
	key := n.theirs | (b.cells ^ n.free + b.bottom)
	return min(key, b.mirror(key))
}
