package mnk

// mostThreats is how many a search may try from one position.
const mostThreats = 100

// threatSearch looks for a win in which every move threatens to complete a line, so that every reply is
// forced, and the last threatens two cells. It follows only threats that build on the move before, as in
// Allis's threat-space search, and only so many of them. So it may miss a win, but those it finds are real.
//
// Neither player may be able to complete a line at once when it starts.
type threatSearch[Z zone] struct {
	// through has the lines that pass through each cell.
	through [][]Z

	winner, loser *side[Z]
	effort        int
	// twos is a stack, with a part for each move, of the winner's lines that lack two cells.
	twos []Z

	// These describe the win that was found.
	opening int
	// cells is all that it needs to be empty, and replies is where the loser is forced to play.
	cells, replies Z
}

// sequence is the threats made so far.
type sequence[Z zone] struct {
	moves, replies Z
	// twos is where the last move's part of the stack starts.
	twos int
	// allowed is where the next move may be, and promising is where it is worth following.
	allowed, promising Z
}

// findWin returns the first move of a win for a player who is to move.
func (t *threatSearch[Z]) findWin(winner, loser *side[Z], empty Z) (cell int, ok bool) {
	t.start(winner, loser)
	ok = t.extend(&sequence[Z]{allowed: empty, promising: empty})
	return t.opening, ok
}

// findDefences returns the empty cells, less those that leave standing a win that the waiter would have if
// it were their move. To upset one, a move must take one of its cells or help a forced reply to make a threat.
func (t *threatSearch[Z]) findDefences(waiter, mover *side[Z], empty Z) (defences Z) {
	t.start(waiter, mover)
	defences = empty
	for untried := empty; !none(defences) && t.extend(&sequence[Z]{allowed: untried, promising: untried}); {
		upsets := t.cells
		for _, line := range mover.lines {
			if count(minus(line, t.replies)) <= 2 {
				upsets = or(upsets, line)
			}
		}
		defences, untried = and(defences, upsets), minus(untried, only[Z](t.opening))
	}
	return defences
}

func (t *threatSearch[Z]) start(winner, loser *side[Z]) {
	t.winner, t.loser, t.effort, t.twos = winner, loser, mostThreats, append(t.twos[:0], winner.twos...)
}

func (t *threatSearch[Z]) extend(s *sequence[Z]) bool {
	t.effort--
	if t.effort < 0 || count(s.moves)+2 > t.winner.moves {
		return false
	}
	twos := t.twos[s.twos:]
	var starts, crossings Z
	for _, two := range twos {
		starts, crossings = or(starts, two), or(crossings, and(starts, two))
	}
	for cell := range each(and(crossings, s.allowed)) {
		if threats := threatsOf(twos, cell); count(threats) > 1 {
			t.opening, t.replies = cell, s.replies
			t.cells = or(or(s.moves, s.replies), or(threats, only[Z](cell)))
			return true
		}
	}
	for cell := range each(and(starts, s.promising)) {
		next, ok := t.play(s, cell, first(threatsOf(twos, cell)))
		won := ok && t.extend(&next)
		t.twos = t.twos[:next.twos]
		if won {
			t.opening = cell
			return true
		}
	}
	return false
}

// play makes a threat and its reply. It returns false if the reply makes two threats of its own.
func (t *threatSearch[Z]) play(s *sequence[Z], move, reply int) (next sequence[Z], ok bool) {
	next = sequence[Z]{moves: or(s.moves, only[Z](move)), replies: or(s.replies, only[Z](reply)), twos: len(t.twos)}
	own, other := or(t.winner.marks, next.moves), or(t.loser.marks, next.replies)
	for _, two := range t.twos[s.twos:] {
		if !has(two, move) && !has(two, reply) {
			t.twos, next.allowed = append(t.twos, two), or(next.allowed, two)
		}
	}
	for _, line := range t.through[move] {
		if rest := minus(line, own); none(and(line, other)) && count(rest) == 2 {
			t.twos, next.promising = append(t.twos, rest), or(next.promising, rest)
		}
	}
	next.allowed = or(next.allowed, next.promising)
	var blocks Z
	for _, line := range t.through[reply] {
		if rest := minus(line, other); none(and(line, own)) && count(rest) == 1 {
			blocks = or(blocks, rest)
		}
	}
	if !none(blocks) {
		next.allowed, next.promising = blocks, blocks
	}
	return next, count(blocks) <= 1
}

// threatsOf returns the cells that would complete a line after a move.
func threatsOf[Z zone](twos []Z, cell int) (threats Z) {
	for _, two := range twos {
		if has(two, cell) {
			threats = or(threats, two)
		}
	}
	return minus(threats, only[Z](cell))
}
