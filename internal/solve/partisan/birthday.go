package partisan

import "math/big"

// Birthday returns the height of the canonical form of v as a game tree.
func (s *Store) Birthday(v Value) *big.Int { return s.birthday(v, map[Value]*big.Int{}) }

func (s *Store) birthday(v Value, known map[Value]*big.Int) *big.Int {
	day, ok := known[v]
	if ok {
		return day
	}
	day = new(big.Int)
	if f := s.forms[v.form]; f.isClosed() {
		day.Add(numberBirthday(s.rat(v.stop).Big()), s.closedBirthday(f.upStar))
	} else if s.Working() {
		for _, option := range s.arena[f.first:f.end] {
			earlier := s.birthday(s.shifted(option, v.stop), known)
			if earlier.Cmp(day) > 0 {
				day.Set(earlier)
			}
		}
		day.Add(day, big.NewInt(1))
	}
	known[v] = day
	return day
}

// numberBirthday counts a day for each unit of x rounded away from 0, and one for each binary place.
func numberBirthday(x *big.Rat) *big.Int {
	day := new(big.Int).Abs(x.Num())
	if x.IsInt() {
		return day
	}
	places := x.Denom().BitLen() - 1
	return day.Rsh(day, uint(places)).Add(day, big.NewInt(int64(places+1)))
}

// closedBirthday follows the side that is behind, each of whose moves takes an up and adds a star.
func (s *Store) closedBirthday(u upStar) *big.Int {
	ups, star := s.bigInt(u.ups), s.bigInt(u.star)
	ups.Abs(ups)
	star.Xor(star, big.NewInt(int64(ups.Bit(0))))
	if ups.Sign() > 0 && star.Sign() == 0 {
		star.SetInt64(1) // ^* has * among its options
	}
	return ups.Add(ups, star)
}
