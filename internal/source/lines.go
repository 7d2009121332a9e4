package source

import "iter"

// LineAt returns the line that starts at an offset, without its end, and the
// offset of the next.
func (t Text) LineAt(start int) (line Piece, next int) {
	end := start
	for end < len(t.Body) && t.Body[end] != '\n' && t.Body[end] != '\r' {
		end++
	}
	next = min(end+1, len(t.Body))
	if next < len(t.Body) && t.Body[end] == '\r' && t.Body[next] == '\n' {
		next++
	}
	return Piece{t.Body[start:end], start}, next
}

// Lines yields the lines from an offset on.
func (t Text) Lines(start int) iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		for at := start; at < len(t.Body); {
			var line Piece
			if line, at = t.LineAt(at); !yield(line) {
				return
			}
		}
	}
}
