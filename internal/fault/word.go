package fault

// WordError is an error in a word of some text, for a reader that has the words but
// not their places.
type WordError struct {
	err *Error
	// Offset is where the fault is, in bytes from the start of Word.
	Word   string
	Offset int
}

// InWord says that the fault is where the rest of a word begins.
func (e *Error) InWord(word, rest string) error { return &WordError{e, word, len(word) - len(rest)} }

func (w *WordError) Error() string { return w.err.Error() }

// Unwrap returns the error without its word.
func (w *WordError) Unwrap() error { return w.err }
