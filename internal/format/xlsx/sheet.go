package xlsx

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/format/grid"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
)

const maxColumns = 1 << 14 // as in Excel

// sheet is a worksheet as it is read into a grid.
type sheet struct {
	grid.Grid
	*book
	file, name string
	doubts     []string
	raised     []string // the doubts' formats

	hiddenColumns []bool
	hiddenRow     bool
	row           int // from 1
	cell          savedCell
	disordered    bool
	inline        richText
	tenths        tenths
}

// savedCell is a cell as the file spells it.
type savedCell struct {
	column               int
	kind, value, formula string
	hasFormula           bool
	style                style
}

// isComputed tells a formula of other cells from one such as =1/3. A formula that
// was filled down is saved without its text.
func (c savedCell) isComputed() bool {
	return c.hasFormula && (c.formula == "" || strings.ContainsFunc(c.formula, unicode.IsLetter))
}

func (s *sheet) read(ctx context.Context, part string) error {
	return s.walk(ctx, part, visitor{s.start, s.end})
}

func (s *sheet) start(e element) {
	switch e.Name.Local {
	case "col":
		s.hide(e)
	case "row":
		s.row, s.hiddenRow, s.cell = s.advance(s.row, e.number("r")), e.isSet("hidden"), savedCell{column: -1}
	case "c":
		s.cell = savedCell{column: s.advance(s.cell.column, columnOf(e.attribute("r"))), kind: e.attribute("t")}
		if i := e.number("s"); i >= 0 && i < len(s.styles) {
			s.cell.style = s.styles[i]
		}
	default:
		s.inline.start(e)
	}
}

// advance returns the number that a row or a cell gives, or else the next one.
func (s *sheet) advance(last, given int) int {
	if given < 0 {
		return last + 1
	}
	s.disordered = s.disordered || given <= last
	return given
}

// hide notes a range of hidden columns. Ranges come in order.
func (s *sheet) hide(columns element) {
	first, last := columns.number("min")-1, min(columns.number("max"), maxColumns)
	for columns.isSet("hidden") && len(s.hiddenColumns) < last {
		s.hiddenColumns = append(s.hiddenColumns, len(s.hiddenColumns) >= first)
	}
}

// columnOf returns the column of a reference such as C3, from 0, or else -1.
func columnOf(reference string) (column int) {
	for i := 0; i < len(reference) && 'A' <= reference[i] && reference[i] <= 'Z' && column <= maxColumns; i++ {
		column = 26*column + int(reference[i]-'A') + 1
	}
	return column - 1
}

func (s *sheet) end(name string, content []byte) error {
	switch name {
	case "v":
		s.cell.value = string(content)
	case "f":
		s.cell.formula, s.cell.hasFormula = string(content), true
	case "is":
		s.cell.value = s.inline.take()
	case "c":
		return s.add()
	default:
		s.inline.end(name, content)
	}
	return nil
}

func (s *sheet) add() (err error) {
	if s.disordered || s.cell.column < 0 {
		return damaged(errors.New("its cells are out of order"))
	}
	c := grid.Cell{At: int32(s.row), Column: int32(s.cell.column), Formula: s.cell.isComputed()}
	if c.Text, c.Kind, err = s.content(c); err != nil || c.Text == "" {
		return err
	}
	if s.hiddenRow || s.cell.column < len(s.hiddenColumns) && s.hiddenColumns[s.cell.column] {
		s.doubt(c, "this cell is hidden, but is read like the others; delete the rows and columns that are not part of the game")
	}
	last := len(s.Rows) - 1
	if last < 0 || s.Rows[last].Cells[0].At != c.At {
		s.Rows = append(s.Rows, grid.Row{AfterGap: last >= 0 && s.Rows[last].Cells[0].At < c.At-1})
		last++
	}
	s.Rows[last].Cells = append(s.Rows[last].Cells, c)
	return nil
}

// content returns what the current cell holds.
func (s *sheet) content(c grid.Cell) (text string, kind grid.Kind, err error) {
	saved := s.cell
	text = saved.value
	switch {
	case saved.hasFormula && text == "" && saved.kind != "str":
		if _, err := rat.Parse(saved.formula); err != nil {
			return "", kind, s.locate(c, fault.New("the formula was saved without its value")).WithHint("open the file in a spreadsheet, and save it again")
		}
		return saved.formula, kind, nil
	case text == "":
	case saved.kind == "s":
		i, err := strconv.Atoi(text)
		if err != nil || i < 0 || i >= len(s.strings) {
			return "", kind, s.locate(c, damaged(errors.New("its text is missing")))
		}
		text = s.strings[i]
		if err := s.spend(uint64(len(text))); err != nil {
			return "", kind, err
		}
	case saved.kind == "b":
		text = words.If(text == "0", "FALSE", "TRUE")
	case saved.kind == "d":
		kind = grid.Date
	case saved.kind != "" && saved.kind != "n":
	case saved.style == date:
		kind = grid.Date
	default:
		text = s.number(c, strings.TrimSpace(text))
	}
	return words.Squeeze(source.Straighten(text), source.IsSpace), kind, nil
}

// doubt adds a warning, unless there is already one of its kind.
func (s *sheet) doubt(c grid.Cell, format string, args ...any) {
	if !slices.Contains(s.raised, format) {
		s.raised, s.doubts = append(s.raised, format), append(s.doubts, s.locate(c, fault.New(format, args...)).Error())
	}
}
