package notation

import (
	"strconv"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// doubts are warnings of what the notation allows, but a person may not have meant.
type doubts struct {
	sentences []string
	raised    map[string]bool // by format
}

// doubt adds a warning, unless there is already one of its kind.
func (o *outline) doubt(at int, format string, args ...any) {
	if o.doubts.raised[format] {
		return
	}
	if o.doubts.raised == nil {
		o.doubts.raised = map[string]bool{}
	}
	o.doubts.raised[format] = true
	o.doubts.sentences = append(o.doubts.sentences, o.Errorf(at, format, args...).Error())
}

// hashAfter returns the offset of a # that follows p and looks like part of it,
// as in "Problem #3" and "C#", or -1.
func (o *outline) hashAfter(p source.Piece) int {
	end := p.At + len(p.Text)
	switch rest := o.Body[end:]; {
	case strings.HasPrefix(rest, "#"):
		return end
	case len(rest) > 2 && strings.HasPrefix(rest, " #") && rest[2] > ' ':
		return end + 1
	}
	return -1
}

// doubtEqualOdds warns if the names at a chance node seem to give the odds.
func (b *builder) doubtEqualOdds() {
	total := 0
	for _, move := range b.moves {
		fields := strings.Fields(strings.ToLower(move.Text))
		if last := len(fields) - 1; last > 0 && fields[last] == "percent" {
			fields = fields[:last]
		}
		if len(fields) < 2 {
			return
		}
		n, err := strconv.Atoi(fields[len(fields)-1])
		if err != nil {
			return
		}
		total += n
		if fields[len(fields)-2] == "in" { // 1 in 3
			total = 1
			break
		}
	}
	if len(b.moves) > 1 && (total == 1 || total == 100) {
		b.doubt(b.moves[0].At, "the moves here are taken as equally likely, and the number in %s as part of its name; "+
			"a probability looks like 1/3, 0.3 or 30%%", words.Quote(b.moves[0].Text))
	}
}

// doubtLoneTags warns of a tag that is used once, and is another but for its case.
func (b *builder) doubtLoneTags() {
	alike := map[tag]int{}
	for key := range b.tagged {
		alike[tag{key.player, strings.ToLower(key.name)}]++
	}
	first, name := len(b.Body), ""
	for key, known := range b.tagged {
		if !known.joined && known.at < first && alike[tag{key.player, strings.ToLower(key.name)}] > 1 {
			first, name = known.at, key.name
		}
	}
	if name != "" {
		b.doubt(first, "the tag %s is used only once, and another differs from it just in letter case", words.Quote(name))
	}
}
