package source

import (
	"strings"

	"github.com/zermelo-solver/zermelo/internal/words"
)

// Names finds which name of a list a person means. An exact match comes first,
// and then the only name that differs just in case, spacing or typography.
type Names struct {
	List          []string
	exact, folded map[string]int
}

const ambiguous = -1

// NewNames indexes a list. Of equal names, the first is found.
func NewNames(list []string) *Names {
	n := &Names{List: list, exact: make(map[string]int, len(list)), folded: make(map[string]int, len(list))}
	for i, name := range list {
		if _, repeated := n.exact[name]; repeated {
			continue
		}
		n.exact[name] = i
		key := fold(name)
		if _, taken := n.folded[key]; taken {
			i = ambiguous
		}
		n.folded[key] = i
	}
	return n
}

// Find returns the index of the name that typed means.
func (n *Names) Find(typed string) (i int, ok bool) {
	if i, ok = n.exact[typed]; !ok {
		i, ok = n.folded[fold(typed)]
	}
	return i, ok && i != ambiguous
}

// Has reports whether typed means one of the names.
func (n *Names) Has(typed string) bool {
	_, ok := n.Find(typed)
	return ok
}

// Alike reports whether two names differ at most in case, spacing and typography.
func Alike(a, b string) bool { return a == b || fold(a) == fold(b) }

func fold(name string) string { return strings.ToLower(words.Squeeze(Straighten(name), IsSpace)) }
