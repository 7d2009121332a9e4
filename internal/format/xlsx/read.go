// Package xlsx reads a table of two players from a spreadsheet in Excel's format.
//
// A workbook is a zip archive of XML parts (ECMA-376), of which this needs the
// list of sheets, the shared strings, the number formats and the cells. It runs
// no formula, but takes the value that was saved with it.
package xlsx

import (
	"archive/zip"
	"bytes"
	"context"
	"slices"
	"strconv"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/format/grid"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/table"
)

const (
	zipMagic = "PK\x03\x04"
	oleMagic = "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
	saveHint = "save the table as .xlsx or CSV"
)

// Detect reports whether data could be a workbook, even of a kind that [Read] refuses.
func Detect(data []byte) bool {
	return bytes.HasPrefix(data, []byte(zipMagic)) || bytes.HasPrefix(data, []byte(oleMagic))
}

// Read returns the table on the first visible sheet that has numbers. The name is for messages.
func Read(ctx context.Context, name string, data []byte) (*table.Table, source.Notes, error) {
	t, notes, err := read(ctx, name, data, maxUnpacked)
	if err != nil && ctx.Err() == nil {
		err = fault.From(err).In(name)
	}
	return t, notes, err
}

func read(ctx context.Context, name string, data []byte, limit int) (t *table.Table, notes source.Notes, err error) {
	if bytes.HasPrefix(data, []byte(oleMagic)) {
		return nil, notes, fault.New("this is an old .xls file, or another Office file, or it has a password").WithHint(saveHint + ", without a password")
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, notes, damaged(err)
	}
	b := newBook(archive, limit)
	if err := b.open(ctx); err != nil {
		return nil, notes, err
	}
	chosen, other, err := b.chooseSheet(ctx, name)
	if err != nil {
		return nil, notes, err
	}
	if t, notes, err = chosen.Table(ctx); err != nil {
		return nil, notes, err
	}
	notes.Doubts = slices.Concat(notes.Doubts, chosen.doubts, chosen.doubtPairs(t))
	if other != nil {
		doubt := fault.New("only the sheet %s is read, though %s has numbers too", words.Quote(chosen.name), words.Quote(other.name))
		notes.Doubts = append(notes.Doubts, doubt.In(name).Error())
	}
	return t, notes, nil
}

// chooseSheet returns the first sheet that has payoffs, and the second if any.
func (b *book) chooseSheet(ctx context.Context, file string) (first, second *sheet, err error) {
	for _, entry := range b.sheets {
		s := &sheet{book: b, file: file, name: entry.name}
		s.Locate = s.locate
		switch err := s.read(ctx, entry.part); {
		case err != nil && first == nil:
			return nil, nil, err
		case err == nil && !s.HoldsPayoffs():
		case first != nil:
			return first, s, nil
		default:
			first = s
		}
	}
	if first == nil {
		return nil, nil, fault.New("no visible sheet has payoffs").WithHint(`a table has cells such as "3, 0", or one number in each if it is zero-sum`)
	}
	return first, nil, nil
}

// locate names a cell as the spreadsheet does. A cell's At is its row.
func (s *sheet) locate(c grid.Cell, err *fault.Error) *fault.Error {
	place := "cell " + reference(int(c.At), int(c.Column))
	if len(s.sheets) > 1 {
		place = "sheet " + words.Quote(s.name) + ", " + place
	}
	err.Message = place + ": " + err.Message
	return err.In(s.file)
}

// reference writes a row from 1 and a column from 0 as in C3.
func reference(row, column int) string {
	letters := ""
	for n := column + 1; n > 0; n = (n - 1) / 26 {
		letters = string(rune('A'+(n-1)%26)) + letters
	}
	return letters + strconv.Itoa(row)
}

func damaged(cause error) *fault.Error {
	return fault.New("the workbook is damaged: %v", cause).WithHint("open it in a spreadsheet, and save it again")
}
