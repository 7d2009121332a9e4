package play

import (
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// find returns the move that a person means.
func (m *Match) find(typed string) (move, error) {
	typed = strings.TrimFunc(typed, source.IsSpace)
	p := m.now().Position
	listed, _ := firstMoves(p, m.Limit)
	names := namesOf(listed)
	if i := slices.Index(names, typed); i >= 0 {
		return listed[i], nil
	}
	if n, err := strconv.Atoi(typed); err == nil && m.numbers(names) {
		if n < 1 || n > len(listed) {
			return move{}, fault.New("there is no move number %d", n).WithHint("the list has %s", words.Count(len(listed), "move"))
		}
		return listed[n-1], nil
	}
	if f, ok := p.(finder); ok {
		return f.find(typed)
	}
	return findByName(p.moves(), typed)
}

// numbers reports whether a move's number in the list could not be taken for a move.
func (m *Match) numbers(names []string) bool {
	if c, ok := m.now().Position.(counter); ok && c.takesNumbers() {
		return false
	}
	return !slices.ContainsFunc(names, func(name string) bool { return strings.IndexAny(strings.TrimLeft(name, "+-"), "0123456789") == 0 })
}

func findByName(all iter.Seq[move], typed string) (move, error) {
	moves := slices.Collect(all)
	i, err := findName(namesOf(moves), typed)
	if err != nil {
		return move{}, err
	}
	return moves[i], nil
}

// findName takes a name without regard to case, spaces and hyphens, or the first words of just one name.
func findName(names []string, typed string) (int, error) {
	if i, ok := source.NewNames(names).Find(typed); ok {
		return i, nil
	}
	given := wordsOf(typed)
	for _, fits := range []func(name []string) bool{
		func(name []string) bool { return strings.Join(name, "") == strings.Join(given, "") },
		func(name []string) bool { return len(name) > len(given) && slices.Equal(name[:len(given)], given) },
	} {
		found := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return len(given) == 0 || !fits(wordsOf(name)) })
		if len(found) == 1 {
			return slices.Index(names, found[0]), nil
		} else if len(found) > 1 {
			return 0, ambiguous(typed, found)
		}
	}
	return 0, fault.New("there is no move %s", words.Quote(typed)).WithHint("%s", words.Suggest(typed, names))
}

func ambiguous(typed string, names []string) error {
	for i, name := range names {
		names[i] = words.Quote(name)
	}
	return fault.New("%s could be several moves", words.Quote(typed)).WithHint("try %s", words.Or(names))
}

// innerHyphen is no minus sign.
var innerHyphen = regexp.MustCompile(`([\pL\d])-`)

func wordsOf(name string) []string {
	spaced := innerHyphen.ReplaceAllString(strings.ToLower(source.Straighten(name)), "$1 ")
	return strings.FieldsFunc(spaced, func(r rune) bool { return source.IsSpace(r) || r == ',' })
}

// partForm matches "in part 2 (nim), MOVE", "part 2 MOVE" and "2: MOVE".
var partForm = regexp.MustCompile(`(?i)^(?:(?:in\s*)?part\s*(\d+)\s*(?:\([^)]*\))?\s*[,:]?|(\d+)\s*:)\s*(.*)$`)

// findInSum reads a move in one of some parts. It need not name the part if it fits only one.
func findInSum(parts int, typed string, findIn func(part int, typed string) (move, error)) (move, error) {
	if parts == 1 {
		return findIn(0, typed)
	}
	if m := partForm.FindStringSubmatch(typed); m != nil {
		n, err := strconv.Atoi(m[1] + m[2])
		if err != nil || n < 1 || n > parts {
			return move{}, fault.New("there is no part %s", words.Clip(m[1]+m[2])).WithHint("the sum has %s", words.Count(parts, "part"))
		}
		return findIn(n-1, m[3])
	}
	var found []move
	for part := range parts {
		if m, err := findIn(part, typed); err == nil {
			found = append(found, m)
		}
	}
	switch len(found) {
	case 0:
		return move{}, fault.New("%s is a move in no part", words.Quote(typed)).WithHint("to hear why, put its part first, as in 1: %s", words.Clip(typed))
	case 1:
		return found[0], nil
	}
	return move{}, ambiguous(typed, namesOf(found))
}
