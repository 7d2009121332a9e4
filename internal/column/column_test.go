package column

import (
	"strconv"
	"testing"
)

func TestElementsSurviveGrowth(t *testing.T) {
	const n = 70 * pageLen // past the first huge page
	var c Of[int]
	for i := 0; i < n; i += 1 + i%3*i%1000 {
		c.Pad(i)
		c.Append(i)
	}
	for i, next := 0, 0; i < c.Len(); i++ {
		want := 0
		if i == next {
			want, next = i, i+1+i%3*i%1000
		}
		if *c.At(i) != want {
			t.Fatalf("element %d = %d, want %d", i, *c.At(i), want)
		}
	}
}

func TestStringsWithGaps(t *testing.T) {
	name := func(i int) string {
		if i%7 == 0 || i/pageLen == 1 || i > 3*pageLen {
			return ""
		}
		return strconv.Itoa(i)
	}
	var c Strings
	for i := range 4 * pageLen {
		c.Put(i, name(i))
	}
	for i := range 5 * pageLen {
		if c.At(i) != name(i) {
			t.Fatalf("string %d = %q, want %q", i, c.At(i), name(i))
		}
	}
}
