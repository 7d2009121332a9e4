package game

// Goal is what a search asks of the player to move. It finds outcomes and distances by
// asking whether one goal after another can be forced.
type Goal struct {
	// AtLeast is Win, to win, or Draw, to avoid a loss.
	AtLeast Outcome
	// Plies, unless it is 0, is a horizon that counts the moves of both players. The goal
	// is then to win within so many plies, or not to lose within them. Only rules that
	// are [Layered] are asked about goals with no horizon.
	Plies int
}

// Adviser is for rules that know which moves to try first, which need no trying, or who
// must win. A search believes the advice, so wrong advice gives wrong answers. The checker
// of proofs ignores it.
type Adviser[P comparable] interface {
	// Advise appends to dst some of the moves from p, the most promising first. If any move
	// forces the goal, one of these must, so to append none says that it is out of reach.
	// To append them all, in any order, is always right. Play has not ended at p.
	//
	// Or it returns sure, to say that the goal can be forced. The first move appended must
	// then force it. If there is none, a search that needs the move tries every legal one.
	//
	// Mind the horizon. A move that wins as surely as another may win later, and a player
	// who is bound to lose may yet last long enough. Unless an argument counts plies, use it
	// under a horizon only to say that a win is out of reach, or that a draw is sure.
	Advise(dst []P, p P, goal Goal) (moves []P, sure bool)
}
