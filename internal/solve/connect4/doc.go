// Package connect4 solves Connect Four on boards that fit one word, with no opening book.
//
// A score is 0 for a draw. For a win it is half the cells that are free just before the last
// move, rounded up, and for a loss it is the winner's score negated. So it does not depend on
// where a search began. It is found by alpha-beta searches that each ask only whether a goal can
// be reached, over the moves that do not lose at once, as in Pascal Pons's solver. Like Christophe
// Steininger's, this one plays out forced moves, looks up all the children before it searches one,
// and keeps the entries that took the most work. Most of the pruning comes from a strategy of
// Victor Allis's, which is proved at followUp.
//
// All threads search from the root and share a table. They spread out by putting off a move that
// another is in (Jean-Christophe Weill's ABDADA), and drop a node once another has decided it.
// Timing can change which of several good moves is given, but never a score.
package connect4
