package connect4

import "github.com/zermelo-solver/zermelo/game"

// maxColumns is the width of a board of one row.
const maxColumns = maxBits / 2

// Advise implements [game.Adviser]. It takes a win that is there, and leaves out the moves that lose at once.
func (r *Rules) Advise(dst []Position, p Position, goal game.Goal) (moves []Position, sure bool) {
	mover, other := r.sides(p)
	stones := mover.or(other)
	free, playable, player := r.board.without(stones), r.playable(stones), stones.count()%2
	if wins := r.threats(mover).and(playable); !wins.empty() {
		return append(dst, p.drop(wins.lowest(), player)), true
	}
	threats := r.threats(other).and(free)
	safe := safeMoves(playable, threats)
	// Nobody can make four on the first ply now, nor on the second after a safe move.
	switch toWin := goal.AtLeast == game.Win; {
	case !toWin && goal.Plies == 1:
		return appendDrops(dst, p, playable, player), true
	case !toWin && (goal.Plies == 2 || goal.Plies == 3):
		return appendDrops(dst, p, safe, player), !safe.empty()
	case toWin && (goal.Plies == 1 || goal.Plies == 2), r.followUpDenies(goal, mover, other, playable):
		return dst, false
	}
	return r.appendByPromise(dst, p, safe, free.without(threats.up(1))), false
}

// threats returns the cells, free or not, that would make a line of four with stones.
func (r *Rules) threats(stones cells) (threats cells) {
	for _, step := range r.steps() {
		before, after := stones.up(step), stones.down(step)
		twoBefore, twoAfter := before.and(before.up(step)), after.and(after.down(step))
		threats = threats.or(twoBefore.and(twoBefore.up(step).or(after))).or(twoAfter.and(twoAfter.down(step).or(before)))
	}
	return threats
}

// safeMoves returns the playable cells that block every threat that can be played, and open none.
func safeMoves(playable, threats cells) cells {
	switch blocks := playable.and(threats); blocks.count() {
	case 0:
		return playable.without(threats.down(1))
	case 1:
		return blocks.without(threats.down(1))
	}
	return cells{}
}

// followUpDenies reports whether the other player can deny the goal by Allis's claimeven. If the free
// cells are even in number, that player can answer every move so as to get each cell that has an
// even number above it and is not playable now. The mover then gets at most the rest.
func (r *Rules) followUpDenies(goal game.Goal, mover, other, playable cells) bool {
	free := r.board.without(mover.or(other))
	share := other.or(r.evens.and(free).without(playable))
	if free.count()%2 != 0 || r.hasFour(r.board.without(share)) {
		return false
	}
	return goal.AtLeast == game.Win || goal.Plies == 0 && r.hasFour(share)
}

// appendByPromise puts first the moves that leave the most threats in useful cells, and then the most central.
func (r *Rules) appendByPromise(dst []Position, p Position, moves, useful cells) []Position {
	mover, other := r.sides(p)
	player, start := mover.or(other).count()%2, len(dst)
	var made [maxColumns]uint8
	for _, column := range r.centreFirst {
		cell := moves.and(column)
		if cell.empty() {
			continue
		}
		next, threats := p.drop(cell, player), uint8(r.threats(mover.or(cell)).and(useful).count())
		i := len(dst) - start
		dst = append(dst, next)
		for ; i > 0 && made[i-1] < threats; i-- {
			dst[start+i], made[i] = dst[start+i-1], made[i-1]
		}
		dst[start+i], made[i] = next, threats
	}
	return dst
}
