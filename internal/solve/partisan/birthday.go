package partisan

import (
	"math/big"

	"github.com/zermelo-solver/zermelo/rat"
)

// reach sums up lines of play that end in numbers with the same fractional part.
// A number is born a day later for each unit that it is further from 0, so in any
// translate of the game the longest line is one that sets either record.
type reach struct {
	up, down rat.Rat // the most that a line's length plus its number comes to, and its length less its number
}

// Birthday returns the height of the canonical form of v as a game tree.
func (s *Store) Birthday(v Value) *big.Int {
	var day rat.Rat
	for _, r := range s.reaches(v.form, map[formID]map[number]reach{}) {
		r = r.moved(s.rat(v.stop), 0)
		day = greatest(day, daysTo(greatest(r.up, r.down)))
	}
	return day.Big().Num()
}

// reaches returns those of a form, by fractional part.
func (s *Store) reaches(id formID, known map[formID]map[number]reach) map[number]reach {
	all, ok := known[id]
	if ok || !s.Working() {
		return all
	}
	f := s.forms[id]
	if f.isClosed() {
		day := s.closedBirthday(f.upStar)
		known[id] = map[number]reach{0: {day, day}}
		return known[id]
	}
	all = map[number]reach{}
	for _, option := range s.arena[f.first:f.end] {
		for fraction, r := range s.reaches(option.form, known) {
			fraction, r = s.fraction(s.plus(fraction, option.stop)), r.moved(s.rat(option.stop), 1)
			if other, ok := all[fraction]; ok {
				r = reach{greatest(r.up, other.up), greatest(r.down, other.down)}
			}
			all[fraction] = r
		}
	}
	known[id] = all
	return all
}

func (r reach) moved(shift rat.Rat, moves int64) reach {
	return reach{r.up.Add(shift).Add(rat.Int(moves)), r.down.Sub(shift).Add(rat.Int(moves))}
}

func greatest(x, y rat.Rat) rat.Rat {
	if x.Cmp(y) < 0 {
		return y
	}
	return x
}

// daysTo returns the birthday of x ≥ 0: x rounded up, and a day for each binary place.
func daysTo(x rat.Rat) rat.Rat {
	if x.IsInt() {
		return x
	}
	return floor(x).Add(rat.Int(int64(x.Big().Denom().BitLen())))
}

// closedBirthday follows the side that is behind, each of whose moves takes an up and adds a star.
func (s *Store) closedBirthday(u upStar) rat.Rat {
	ups := max(u.ups, -u.ups)
	star := s.xor(u.star, number(s.bigInt(ups).Bit(0))*one)
	if ups > 0 && star == 0 {
		star = one // ^* has * among its options
	}
	return s.rat(ups).Add(s.rat(star))
}
