package chomp

import (
	"iter"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/games/chomp"
)

// maxPositions is the most that are ever ranked. At a bit each they take 2 TiB.
const maxPositions = 1 << 44

// upright returns p or its transpose, whichever has no more rows than columns.
func upright(p chomp.Position) chomp.Position {
	if p.Rows() > p.Columns() {
		return p.Transposed()
	}
	return p
}

// Count returns the number of positions inside p, itself too, or false if no sieve could hold them.
// A sieve's time and memory grow in step with it.
func Count(p chomp.Position) (positions int, ok bool) {
	p = upright(p)
	if plainlyTooMany(p) {
		return 0, false
	}
	// ways[n] counts the ways to fill the rows from the current one down, with at most n cells in that one.
	ways := make([]int, p.Length(1)+1)
	ways[0] = 1
	below := 0
	for _, length := range slices.Backward(p.Lengths()[1:]) {
		all := ways[below]
		for n := 1; n <= length; n++ {
			if n > below {
				ways[n] = all
			}
			ways[n] = min(ways[n]+ways[n-1], maxPositions+1)
		}
		below = length
	}
	// The first row may be far longer than the others, so it is summed and not tabulated.
	total := float64(p.Columns()-below) * float64(ways[below])
	for _, n := range ways[1:] {
		total += float64(n)
	}
	if total > maxPositions {
		return 0, false
	}
	return int(total), true
}

// plainlyTooMany counts just the L shapes inside p, and the positions inside each corner.
func plainlyTooMany(p chomp.Position) bool {
	for _, c := range p.Corners() {
		short, long := min(c.Rows, c.Columns), max(c.Rows, c.Columns)
		binomial := 1.0
		for i := 1; i <= short; i++ {
			binomial *= float64(long+i) / float64(i)
			if binomial > maxPositions {
				return true
			}
		}
	}
	return p.Rows()*p.Columns() > maxPositions
}

// ranking numbers the positions inside a shape from 0, in the dictionary order of their rows.
// So a bite always lowers the rank. It takes a position as its rows: the length of each of
// the shape's, empty ones too.
type ranking struct {
	// before[row][n] counts the ways to fill the rows from this one down, with fewer than n cells
	// in this one. A rank is the sum of these over the rows. Each has one more entry, for all the ways.
	before [][]int
}

// rankingBytes returns the memory that the ranking of an upright shape takes, and what a marker keeps for each row.
func rankingBytes(shape chomp.Position) int { return 8*shape.Cells() + 128*shape.Rows() }

func newRanking(shape chomp.Position) ranking {
	before := make([][]int, shape.Rows())
	below := []int{0, 1}
	for row, length := range slices.Backward(shape.Lengths()) {
		ways := make([]int, length+2)
		if row == 0 {
			ways[0] = -1 // The empty bar is no position.
		}
		for n := range length + 1 {
			ways[n+1] = ways[n] + below[min(n+1, len(below)-1)]
		}
		before[row], below = ways, ways
	}
	return ranking{before}
}

// longest returns the length of a row of the shape.
func (r ranking) longest(row int) int { return len(r.before[row]) - 2 }

func (r ranking) rank(rows []int) (rank int) {
	for row, length := range rows {
		rank += r.before[row][length]
	}
	return rank
}

// unrank sets the rows from a rank. It starts from what they are, so it is quick for a rank near theirs.
func (r ranking) unrank(rows []int, rank int) {
	for row, before := range r.before {
		length := rows[row]
		for before[length] > rank {
			length--
		}
		for before[length+1] <= rank {
			length++
		}
		rows[row], rank = length, rank-before[length]
	}
}

// cell is a place on the bar.
type cell struct{ row, column int }

// children yields each bite from a position, with the rank that it leaves.
func (r ranking) children(rows []int, rank int) iter.Seq2[cell, int] {
	return func(yield func(cell, int) bool) {
		bottom := len(rows) - 1
		for column := range rows[0] {
			for rows[bottom] <= column {
				bottom--
			}
			// A bite one row higher in the same column shortens one more row. Only the poison's leaves rank -1.
			child := rank
			for row := bottom; row >= 0; row-- {
				child -= r.before[row][rows[row]] - r.before[row][column]
				if child >= 0 && !yield(cell{row, column}, child) {
					return
				}
			}
		}
	}
}

// frame ranks positions as the user has them, though the shape is ranked upright.
type frame struct {
	ranking
	shape      chomp.Position
	transposed bool
}

func newFrame(shape chomp.Position) frame {
	return frame{newRanking(upright(shape)), shape, upright(shape) != shape}
}

// turn takes a position from the user's way up to the ranking's, or back.
func (f frame) turn(p chomp.Position) chomp.Position {
	if f.transposed {
		return p.Transposed()
	}
	return p
}

// index returns the rank of p, or false if it is not inside the shape.
func (f frame) index(p chomp.Position) (rank int, ok bool) {
	if !f.shape.Contains(p) {
		return 0, false
	}
	return f.rank(f.turn(p).Lengths()), true
}
