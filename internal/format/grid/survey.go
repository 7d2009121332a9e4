package grid

import (
	"strings"

	"github.com/zermelo-solver/zermelo/internal/fault"
)

// place is a cell of the body. The zero value is none.
type place struct {
	row, cell int
	found     bool
}

func (p *place) noteFirst(row, cell int) {
	if !p.found {
		*p = place{row, cell, true}
	}
}

// survey is what the cells show, taken together, about each other's meaning.
// Each field is the first cell of its kind.
type survey struct {
	of [forms]place
	// Among tight cells: 1,500 and $1,500 and 1,5.
	commaThousands, unitThousands, commaDecimal place
	// Among those like 1,5: an odd pair such as 1,05, and one that, unlike 58,3%,
	// may be a pair at all.
	oddPair, maybePair place
	// Among single cells: 1.500 and 1.5.
	pointThousands, pointDecimal place
	// Among single cells: 3, and 2/4 or 3/1, and 1/3 after 1/2.
	noSlash, unreduced, otherDenominator place
	denominator                          string
}

func (r *reader) survey() *survey {
	s := new(survey)
	for i, row := range r.body {
		for j, c := range row.Cells {
			s.add(c.Text, i, j)
		}
	}
	return s
}

func (s *survey) add(text string, i, j int) {
	if isDigits(strings.TrimPrefix(text, "-")) { // the bulk of a large table
		s.of[single].noteFirst(i, j)
		s.noSlash.noteFirst(i, j)
		return
	}
	first, second, f := split(text)
	s.of[f].noteFirst(i, j)
	switch {
	case f == tight && (isThousands(first, second) || strings.Contains(text, ".")):
		s.commaThousands.noteFirst(i, j)
		if hasUnit(first) != hasUnit(second) {
			s.unitThousands.noteFirst(i, j)
		}
	case f == tight:
		s.addTight(first, second, i, j)
	case f == single:
		s.addSingle(text, i, j)
	}
}

func (s *survey) addTight(before, after string, i, j int) {
	s.commaDecimal.noteFirst(i, j)
	if likeADecimal(before, after) {
		s.oddPair.noteFirst(i, j)
	}
	if !isSureDecimal(before, after) {
		s.maybePair.noteFirst(i, j)
	}
}

func (s *survey) addSingle(text string, i, j int) {
	if before, after, found := strings.Cut(text, "."); found && isThousands(before, after) {
		s.pointThousands.noteFirst(i, j)
	} else if found {
		s.pointDecimal.noteFirst(i, j)
	}
	_, below, found := strings.Cut(text, "/")
	if !found {
		s.noSlash.noteFirst(i, j)
		return
	}
	if x, err := number(text); err != nil || !strings.HasSuffix(x.String(), "/"+below) {
		s.unreduced.noteFirst(i, j)
	}
	if s.denominator != "" && below != s.denominator {
		s.otherDenominator.noteFirst(i, j)
	}
	s.denominator = below
}

const (
	commaHint     = `write a pair with a space, as in "1, 5", and a decimal with a point, as in 1.5`
	thousandsHint = `write numbers without separators, as in 1500 or 1.5, and a pair with a space, as in "1, 500"`
)

func (r *reader) maybeThousands(p place) error {
	return r.faultAt(p, "the comma in %s may split two payoffs, thousands or a decimal").WithHint(thousandsHint)
}

// weighCommas decides whether the tight cells are decimals, or else pairs.
func (r *reader) weighCommas(s *survey) (decimals bool, err error) {
	first := s.of[tight]
	pairs, singles := s.of[commaPair].found, s.of[single].found
	switch {
	case !first.found:
		return false, nil
	case r.Origin == Semicolons && !pairs && (singles || r.spread || s.oddPair.found):
		return true, r.checkDecimals(s)
	case !pairs && !s.maybePair.found && !s.commaThousands.found:
		return true, r.checkDecimals(s)
	case s.unitThousands.found:
		return false, r.maybeThousands(s.unitThousands)
	case s.oddPair.found:
		return false, r.faultAt(s.oddPair, "%s looks like a decimal with a comma").WithHint(commaHint)
	case s.commaThousands.found && !pairs && (singles || r.Origin != Typed):
		return false, r.maybeThousands(s.commaThousands)
	case !pairs && (singles || r.Origin == Semicolons):
		return false, r.faultAt(first, "%s may be two payoffs or a decimal").WithHint(commaHint)
	case s.commaThousands.found:
		r.doubtAt(s.commaThousands, "%s is taken as two payoffs, not as thousands; "+thousandsHint)
	case !pairs && r.Origin != Typed:
		r.doubtAt(first, "%s is taken as two payoffs, not as a decimal; to make sure, "+commaHint)
	}
	return false, nil
}

func (r *reader) checkDecimals(s *survey) error {
	switch {
	case !s.commaDecimal.found:
		return r.maybeThousands(s.commaThousands)
	case s.pointDecimal.found:
		return r.faultAt(s.of[tight], "%s may be two payoffs or a decimal, and other decimals here have a point").WithHint(commaHint)
	case !s.oddPair.found && !r.spread:
		// Whole numbers beside it prove nothing: a spreadsheet shows the pair 5,0 as 5.
		r.doubtAt(s.of[tight], "%s is taken as a decimal, not as two payoffs; to make sure, "+commaHint)
	}
	return nil
}

// weighOthers refuses, or doubts, the other marks that have two meanings.
func (r *reader) weighOthers(s *survey) error {
	onlySlashes := !s.noSlash.found && !s.of[commaPair].found && !s.of[tight].found && !r.spread
	switch {
	case onlySlashes && s.unreduced.found && (s.otherDenominator.found || s.denominator == "1"):
		return r.faultAt(s.unreduced, "%s may be two payoffs or a fraction, since every cell has a slash").
			WithHint(`write a pair with a comma, as in "3, 3", and a fraction in lowest terms`)
	case r.Origin == Semicolons && s.pointThousands.found && !s.pointDecimal.found:
		return r.faultAt(s.pointThousands, "the point in %s may split thousands or a decimal").
			WithHint("write thousands without a separator, and a decimal with a fourth place, as in 1500 and 1.5000")
	case r.Origin == Pasted && s.pointThousands.found && !s.pointDecimal.found:
		r.doubtAt(s.pointThousands, "the point in %s is taken as a decimal point; write thousands without a separator")
	}
	return nil
}

// faultAt returns an error whose format takes the description of a cell.
func (r *reader) faultAt(p place, format string, args ...any) *fault.Error {
	return r.errorf(r.body[p.row].Cells[p.cell], format, append([]any{r.describe(p.row, p.cell)}, args...)...)
}

func (r *reader) doubtAt(p place, format string) {
	r.notes.Doubts = append(r.notes.Doubts, r.faultAt(p, format).Error())
}
