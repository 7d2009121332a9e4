package rat

import (
	"errors"
	"fmt"
	"math/big"
	"math/bits"
	"strconv"
	"strings"
	"sync"
)

// MaxDigits is the most digits that [Parse] accepts in a numerator or a
// denominator. Arithmetic has no such limit; see [Rat.TooLong].
const MaxDigits = 10_000

const (
	maxExponent = 1000  // so that a few bytes of text cannot ask for kilobytes
	safeBits    = 33219 // 2^33219 < 10^MaxDigits < 2^33220
	wordDigits  = 18    // 10^18 < 2^63
)

// ErrTooLong is what [Parse] returns for a number past its limits.
var ErrTooLong = fmt.Errorf("a number may have at most %d digits and an exponent of at most %d",
	MaxDigits, maxExponent)

var (
	errSyntax          = errors.New("not a number")
	errZeroDenominator = errors.New("a fraction cannot have the denominator 0")
)

// Parse reads a number such as 3, -0.25, .5, 1/3, 1e6 or 25%, exactly.
func Parse(s string) (x Rat, err error) {
	s, negative := cutSign(s)
	x, ok := parseShort(s)
	if !ok {
		s, percent := strings.CutSuffix(s, "%")
		if x, err = parseUnsigned(s); err != nil {
			return Rat{}, err
		}
		if percent {
			x = x.Mul(New(1, 100))
		}
		if x.TooLong() {
			return Rat{}, ErrTooLong
		}
	}
	if negative {
		x = x.Neg()
	}
	return x, nil
}

// parseShort reads in one pass what large files are full of: 3, 0.25 or 1/3 in
// few enough digits that nothing can overflow.
func parseShort(s string) (x Rat, ok bool) {
	num, i := leadingInt(s, 0, 0)
	switch {
	case i == 0 || len(s) > wordDigits:
		return x, false
	case i == len(s):
		return Rat{num: num}, true
	case s[i] == '/':
		if den, end := leadingInt(s, i+1, 0); den > 0 && end == len(s) {
			return New(num, den), true
		}
	case s[i] == '.':
		if num, end := leadingInt(s, i+1, num); end == len(s) {
			return decimal(num, end-i-1), true
		}
	}
	return x, false
}

// leadingInt appends the digits of s from i on to n.
func leadingInt(s string, i int, n int64) (value int64, end int) {
	for ; i < len(s) && s[i]-'0' < 10; i++ {
		n = n*10 + int64(s[i]-'0')
	}
	return n, i
}

// decimal returns num/10^places. Only twos and fives can cancel, so it needs no gcd.
func decimal(num int64, places int) Rat {
	twos := min(bits.TrailingZeros64(uint64(num)), places)
	num, den := num>>twos, int64(1)<<(places-twos)
	for range places {
		if num%5 == 0 {
			num /= 5
		} else {
			den *= 5
		}
	}
	return Rat{num: num, denLess1: den - 1}
}

func parseUnsigned(s string) (Rat, error) {
	whole, rest := cutDigits(s)
	if below, ok := strings.CutPrefix(rest, "/"); ok {
		return parseFraction(whole, below)
	}
	var places string
	if after, ok := strings.CutPrefix(rest, "."); ok {
		places, rest = cutDigits(after)
	}
	if whole == "" && places == "" {
		return Rat{}, errSyntax
	}
	exponent, err := parseExponent(rest)
	if err != nil {
		return Rat{}, err
	}
	if len(whole)+len(places) > MaxDigits {
		return Rat{}, ErrTooLong
	}
	mantissa := integer(whole + places)
	switch exponent -= len(places); {
	case exponent < 0:
		return mantissa.Quo(powerOfTen(-exponent)), nil
	case exponent > 0:
		return mantissa.Mul(powerOfTen(exponent)), nil
	}
	return mantissa, nil
}

func parseFraction(above, text string) (Rat, error) {
	below, rest := cutDigits(text)
	switch {
	case above == "" || below == "" || rest != "":
		return Rat{}, errSyntax
	case max(len(above), len(below)) > MaxDigits:
		return Rat{}, ErrTooLong
	}
	den := integer(below)
	if den.IsZero() {
		return Rat{}, errZeroDenominator
	}
	return integer(above).Quo(den), nil
}

func parseExponent(s string) (int, error) {
	if s == "" {
		return 0, nil
	}
	if s[0] != 'e' && s[0] != 'E' {
		return 0, errSyntax
	}
	exponent, err := strconv.Atoi(s[1:])
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		return 0, errSyntax
	case exponent > maxExponent || exponent < -maxExponent:
		return 0, ErrTooLong
	}
	return exponent, nil
}

func cutSign(s string) (rest string, negative bool) {
	if s != "" && (s[0] == '-' || s[0] == '+') {
		return s[1:], s[0] == '-'
	}
	return s, false
}

func cutDigits(s string) (digits, rest string) {
	i := 0
	for i < len(s) && s[i]-'0' < 10 {
		i++
	}
	return s[:i], s[i:]
}

// integer returns the value of a run of digits.
func integer(digits string) Rat {
	n, _ := new(big.Int).SetString(digits, 10)
	return narrow(n, big.NewInt(1))
}

func powerOfTen(exponent int) Rat {
	return narrow(new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(exponent)), nil), big.NewInt(1))
}

var firstTooLong = sync.OnceValue(func() *big.Int { return powerOfTen(MaxDigits).wide.num })

// TooLong reports whether the numerator or the denominator of x has more than
// [MaxDigits] digits, so that [Parse] would refuse it.
func (x Rat) TooLong() bool { return x.wide != nil && x.wide.tooLong() }

func (w *wide) tooLong() bool {
	return max(w.num.BitLen(), w.den.BitLen()) > safeBits &&
		(w.num.CmpAbs(firstTooLong()) >= 0 || w.den.Cmp(firstTooLong()) >= 0)
}

// String returns x in lowest terms, such as "3" or "-1/18".
func (x Rat) String() string {
	var room [40]byte
	return string(x.append(room[:0]))
}

// MarshalText implements [encoding.TextMarshaler], so in JSON a Rat is a string.
func (x Rat) MarshalText() ([]byte, error) { return x.append(nil), nil }

// UnmarshalText implements [encoding.TextUnmarshaler] with [Parse].
func (x *Rat) UnmarshalText(text []byte) (err error) {
	*x, err = Parse(string(text))
	return err
}

func (x Rat) append(dst []byte) []byte {
	if x.wide != nil {
		dst = x.wide.num.Append(dst, 10)
		if x.IsInt() {
			return dst
		}
		return x.wide.den.Append(append(dst, '/'), 10)
	}
	dst = strconv.AppendInt(dst, x.num, 10)
	if x.IsInt() {
		return dst
	}
	return strconv.AppendInt(append(dst, '/'), x.den(), 10)
}
