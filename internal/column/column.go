// Package column holds long arrays whose length is not known in advance.
//
// A slice that grows by append copies itself about five times over and leaves
// the copies to the collector. A column adds a page instead, so a reader's
// memory is what it stores and only the first page is ever copied.
package column

import (
	"strings"
	"unsafe"

	"github.com/zermelo-solver/zermelo/internal/huge"
)

const (
	pageBits = 14
	pageLen  = 1 << pageBits
	pageMask = pageLen - 1
)

// Of is a growing array of T. The zero value is empty and ready to use.
type Of[T any] struct {
	pages   [][]T
	spare   []T // room for further pages
	n, room int
}

// Len returns the number of elements.
func (c *Of[T]) Len() int { return c.n }

// At returns the address of element i, which is valid until the column grows.
func (c *Of[T]) At(i int) *T { return &c.pages[i>>pageBits][i&pageMask] }

// Append adds x at the end.
func (c *Of[T]) Append(x T) { *c.Next() = x }

// Next adds a zero value at the end, and returns its address.
func (c *Of[T]) Next() *T {
	n := c.n
	if n == c.room {
		c.grow()
	}
	c.n++
	return &c.pages[n>>pageBits][n&pageMask]
}

func (c *Of[T]) grow() {
	if c.room < pageLen { // the first page doubles, which keeps a small game small
		first := make([]T, max(2*c.room, 8))
		if c.room > 0 {
			copy(first, c.pages[0])
		}
		c.pages, c.room = append(c.pages[:0], first), len(first)
		return
	}
	if len(c.spare) == 0 {
		// Doubling up to a few huge pages bounds the waste at that.
		most := max(1, 4*huge.PageSize/(pageLen*int(unsafe.Sizeof(c.spare[0]))))
		room := min(len(c.pages), most) * pageLen
		c.spare = huge.Make[T](room)[:room]
	}
	c.pages, c.spare = append(c.pages, c.spare[:pageLen]), c.spare[pageLen:]
	c.room += pageLen
}

// Pad appends zero values until there are at least n elements.
func (c *Of[T]) Pad(n int) {
	for c.room < n {
		c.grow()
	}
	c.n = max(c.n, n)
}

// Strings is a growing array of strings, packed end to end. Empty strings
// after the last other one take no room.
type Strings struct {
	pages []*strings.Builder
	ends  Of[uint32] // within the page
}

// Len returns the index after the last string that is not empty.
func (c *Strings) Len() int { return c.ends.Len() }

// At returns string i, or "" if none was put there.
func (c *Strings) At(i int) string {
	if i >= c.Len() {
		return ""
	}
	start := uint32(0)
	if i&pageMask > 0 {
		start = *c.ends.At(i - 1)
	}
	return c.pages[i>>pageBits].String()[start:*c.ends.At(i)]
}

// Put stores a copy of s at i, which must not be below Len.
func (c *Strings) Put(i int, s string) {
	if s == "" {
		return
	}
	for c.Len() < i {
		c.append("")
	}
	c.append(s)
}

func (c *Strings) append(s string) {
	index := c.Len() >> pageBits
	if index == len(c.pages) {
		c.pages = append(c.pages, new(strings.Builder))
		if index > 0 {
			c.pages[index].Grow(c.pages[index-1].Len() * 9 / 8)
		}
	}
	page := c.pages[index]
	page.WriteString(s)
	c.ends.Append(uint32(page.Len()))
}
