package fault

// NoItem is the index of an item, or a part, that an error is not about.
const NoItem = -1

// ItemError is an error in one of the things that a builder was given, for the reader
// that knows where each came from.
type ItemError struct {
	err *Error
	// Item and Part count from 0, as a vertex and one of its edges do.
	Item, Part int
}

// InItem says which item is at fault, and which part of it.
func (e *Error) InItem(item, part int) error { return &ItemError{e, item, part} }

func (i *ItemError) Error() string { return i.err.Error() }

// Unwrap returns the error without its item.
func (i *ItemError) Unwrap() error { return i.err }
