package game

// Encoder is for rules whose positions can be written as keys of one size. A search
// then remembers many more of them, and a strong solution can be saved.
type Encoder[P comparable] interface {
	// Identity tells these rules and keys from all others, as "connect4:7x6" does.
	// A database is believed only by rules with the identity that made it.
	Identity() string
	// KeySize returns the bytes in every key. Up to 8 is fastest.
	KeySize() int
	// AppendKey appends the key of p to dst. Different positions have different keys.
	AppendKey(dst []byte, p P) []byte
	// FromKey returns the position for which AppendKey wrote key, and does not keep key.
	FromKey(key []byte) P
}

// Symmetric is for rules with symmetries, such as a mirror, that take moves to moves
// and keep results. The images of a position are its twins, and one is solved for all.
type Symmetric[P comparable] interface {
	// Canonical returns the same twin for all the twins of p.
	Canonical(p P) P
	// AppendTwins appends each twin of p to dst once, and p is among them.
	AppendTwins(dst []P, p P) []P
}

// Layered is for rules in which no position comes twice, because something only
// grows, as the stones on a board do.
type Layered[P comparable] interface {
	// Layer returns that number, which is not negative. Every move raises it.
	Layer(p P) int
}

// Indexed is for rules whose positions can be numbered with few gaps, and whose moves
// can be taken back. A strong solution then stores no keys, and play may circle.
type Indexed[P comparable] interface {
	// Size returns a number above every index.
	Size() int
	// Index returns a different number for each position.
	Index(p P) int
	// At returns the position with an index, or false in a gap.
	At(index int) (p P, ok bool)
	// AppendUnmoves appends to dst each position with a move to p, once for each such move.
	AppendUnmoves(dst []P, p P) []P
}
