package toads

import (
	"math/big"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// The limits of a position.
const (
	// MaxSquares is the length of the longest strip.
	MaxSquares = 200
	// MaxArrangements bounds a stretch that needs search, by the ways to arrange its creatures.
	MaxArrangements = 1_000_000_000
)

const usage = "write the strip with T for a toad, F for a frog and . or _ for an empty square, as in TT..FF"

// Parse reads a strip such as TT..FF, in either case, and with _ for an empty square too. Spaces mean nothing.
func Parse(args []string) (Position, error) {
	fields := strings.Fields(strings.Join(args, " "))
	for _, word := range fields {
		if bad := strings.TrimLeft(word, "TFtf._"); bad != "" {
			return Position{}, fault.New("%s in %s is not a toad, a frog or an empty square", words.Quote(string([]rune(bad)[0])), words.Quote(word)).
				WithHint(usage).InWord(word, bad)
		}
	}
	p := Position{strings.ReplaceAll(strings.ToUpper(strings.Join(fields, "")), "_", string(empty))}
	switch {
	case p.strip == "":
		return Position{}, fault.New("Toads and Frogs needs a strip").WithHint(usage)
	case len(p.strip) > MaxSquares:
		return Position{}, fault.Limit("a strip of %s passes the limit of %d", words.Count(len(p.strip), "square"), MaxSquares).
			WithHint("try a shorter strip")
	}
	for _, part := range (Rules{}).AppendParts(nil, p) {
		if part.isContested() && part.arrangements().Cmp(big.NewInt(MaxArrangements)) > 0 {
			return Position{}, fault.Limit("the creatures of %s can be arranged in more ways than the limit of %s",
				words.Quote(part.strip), words.Number(MaxArrangements)).WithHint("try fewer creatures, or fewer empty squares")
		}
	}
	return p, nil
}

func (p Position) arrangements() *big.Int {
	squares, toads, frogs := int64(len(p.strip)), int64(p.count(toad)), int64(p.count(frog))
	ways := new(big.Int).Binomial(squares, toads)
	return ways.Mul(ways, new(big.Int).Binomial(squares-toads, frogs))
}
