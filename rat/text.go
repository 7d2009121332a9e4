package rat

import (
	"errors"
	"fmt"
	"math/big"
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
func Parse(s string) (Rat, error) {
	s, negative := cutSign(s)
	s, percent := strings.CutSuffix(s, "%")
	x, err := parseUnsigned(s)
	if err != nil {
		return Rat{}, err
	}
	if percent {
		x = x.Mul(New(1, 100))
	}
	if x.TooLong() {
		return Rat{}, ErrTooLong
	}
	if negative {
		x = x.Neg()
	}
	return x, nil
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
	mantissa := integer(whole, places)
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
	den := integer(below, "")
	if den.IsZero() {
		return Rat{}, errZeroDenominator
	}
	return integer(above, "").Quo(den), nil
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

// integer returns the number whose digits are high followed by low.
func integer(high, low string) Rat {
	if len(high)+len(low) > wordDigits {
		n, _ := new(big.Int).SetString(high+low, 10)
		return narrow(n, big.NewInt(1))
	}
	var n int64
	for _, digits := range [...]string{high, low} {
		for i := range len(digits) {
			n = n*10 + int64(digits[i]-'0')
		}
	}
	return Rat{num: n}
}

func powerOfTen(exponent int) Rat {
	if exponent > wordDigits {
		return narrow(new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(exponent)), nil), big.NewInt(1))
	}
	n := int64(1)
	for range exponent {
		n *= 10
	}
	return Rat{num: n}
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

// AppendText implements [encoding.TextAppender]. It never fails.
func (x Rat) AppendText(dst []byte) ([]byte, error) { return x.append(dst), nil }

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
