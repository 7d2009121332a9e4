package impartial_test

import (
	"fmt"
	"slices"
	"strings"
)

// player is a brute force that plays a sum out from the rules as the books give
// them. It shares no code with the solver, nor with the model's moves.
type player struct {
	misere bool
	wins   map[string]bool
	values map[string]int
	plies  map[string]int
}

func newPlayer(misere bool) *player {
	return &player{misere, map[string]bool{}, map[string]int{}, map[string]int{}}
}

// pile is a part of a sum. Its numbers are Moore's width, the amounts to subtract,
// the digits of a code from the one before the point, or the spare coins.
type pile struct {
	game    string
	numbers []int
	heaps   []int
}

type sum []pile

func joined(numbers []int, separator string) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", separator)
}

func (p pile) rules() string {
	switch {
	case p.game == "octal":
		return "octal:" + joined(p.numbers[:1], "") + "." + joined(p.numbers[1:], "")
	case p.numbers != nil:
		return p.game + ":" + joined(p.numbers, ",")
	}
	return p.game
}

func (s sum) String() string {
	var parts []string
	for _, p := range s {
		parts = append(parts, p.rules()+" "+joined(p.heaps, " "))
	}
	return strings.Join(parts, " + ")
}

// key forgets the order of heaps, and the empty ones where more can appear.
func (s sum) key() string {
	var key []byte
	for _, p := range s {
		for _, n := range slices.Sorted(slices.Values(p.heaps)) {
			if n > 0 || p.game != "octal" {
				key = append(key, byte(n))
			}
		}
		key = append(key, 255)
		if p.game == "poker-nim" {
			key = append(key, byte(p.numbers[0]), byte(p.numbers[1]))
		}
	}
	return string(key)
}

func (p pile) with(heap int, sizes ...int) pile {
	p.heaps = slices.Concat(p.heaps[:heap], sizes, p.heaps[heap+1:])
	return p
}

func (p pile) options() (options []pile) {
	if p.game == "moore" {
		return p.mooreOptions(0, p.numbers[0])
	}
	for i, size := range p.heaps {
		if p.game == "octal" {
			options = append(options, p.octalOptions(i)...)
			continue
		}
		for take := 1; take <= size; take++ {
			if p.game != "subtract" || slices.Contains(p.numbers, take) {
				options = append(options, p.with(i, size-take))
			}
			if p.game == "wythoff" && i == 1 && take <= p.heaps[0] {
				options = append(options, p.with(1, size-take).with(0, p.heaps[0]-take))
			}
		}
		for add := 1; p.game == "poker-nim" && add <= p.numbers[0] && slices.Max(p.heaps) > 0; add++ {
			richer := p.with(i, size+add)
			richer.numbers = []int{p.numbers[0] - add, p.numbers[1]}
			options = append(options, richer)
		}
	}
	return options
}

func (p pile) mooreOptions(from, width int) (options []pile) {
	for i := from; i < len(p.heaps) && width > 0; i++ {
		for left := range p.heaps[i] {
			options = append(append(options, p.with(i, left)), p.with(i, left).mooreOptions(i+1, width-1)...)
		}
	}
	return options
}

func (p pile) octalOptions(heap int) (options []pile) {
	for take, digit := range p.numbers {
		rest := p.heaps[heap] - take
		if digit&1 != 0 && rest == 0 || digit&2 != 0 && rest > 0 {
			options = append(options, p.with(heap, rest))
		}
		for a := 1; digit&4 != 0 && a <= rest-a; a++ {
			options = append(options, p.with(heap, a, rest-a))
		}
	}
	return options
}

func (s sum) options() (options []sum) {
	for i, p := range s {
		for _, option := range p.options() {
			next := slices.Clone(s)
			next[i] = option
			for j, q := range next {
				if q.game == "poker-nim" {
					next[j].numbers = []int{q.numbers[1], q.numbers[0]}
				}
			}
			options = append(options, next)
		}
	}
	return options
}

func (b *player) win(s sum) bool {
	win, known := b.wins[s.key()]
	if !known {
		options := s.options()
		win = len(options) == 0 && b.misere || slices.ContainsFunc(options, func(next sum) bool { return !b.win(next) })
		b.wins[s.key()] = win
	}
	return win
}

func (b *player) winningMoves(s sum) (to []string) {
	for _, next := range s.options() {
		if !b.win(next) {
			to = append(to, next.String())
		}
	}
	slices.Sort(to)
	return to
}

// value takes the mex over the whole sum, so it does not lean on the Nim-sum.
func (b *player) value(s sum) int {
	value, known := b.values[s.key()]
	if !known {
		seen := map[int]bool{}
		for _, next := range s.options() {
			seen[b.value(next)] = true
		}
		for seen[value] {
			value++
		}
		b.values[s.key()] = value
	}
	return value
}

func (b *player) distance(s sum) int {
	plies, known := b.plies[s.key()]
	if !known {
		var lengths []int
		for _, next := range s.options() {
			if b.win(next) != b.win(s) {
				lengths = append(lengths, 1+b.distance(next))
			}
		}
		if len(lengths) > 0 {
			plies = map[bool]int{true: slices.Min(lengths), false: slices.Max(lengths)}[b.win(s)]
		}
		b.plies[s.key()] = plies
	}
	return plies
}
