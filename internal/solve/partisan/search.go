package partisan

// What follows is for a search that plays in a value beside a position of its own.

// Outline is what a search can use of a value at a glance.
type Outline struct {
	Shape uint32     // the same for two values exactly if they differ by a number, and 0 for the numbers
	Stops [2]float64 // the nearest floats to Left's stop and Right's
}

// Outline returns the outline of v.
func (s *Store) Outline(v Value) Outline {
	return Outline{uint32(v.form), [2]float64{s.float(v.stop), s.float(s.stop(v, Right))}}
}

func (s *Store) float(x number) float64 {
	if x&1 == 0 {
		return float64(x) / float64(one)
	}
	return s.rat(x).Float64()
}

// AppendOptions appends the side's options of v to dst. It is faster than [Store.Options], and keeps no order.
func (s *Store) AppendOptions(dst []Value, v Value, side Side) []Value {
	switch x := v.stop; {
	case v.form != zeroForm:
		for _, option := range s.options(v.form, side) {
			dst = append(dst, s.shifted(option, x))
		}
	case x&1 != 0:
		dst = append(dst, s.Options(v, side)...)
	case x%one != 0 || side.gain(x) > 0:
		dst = append(dst, s.shifted(v, -side.gain(min(x&-x, one))))
	}
	return dst
}
