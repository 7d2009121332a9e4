package xlsx

import (
	"archive/zip"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"strconv"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/fault"
)

// maxUnpacked bounds the XML that is read, together with the shared strings each
// time that they are used. A small archive can hold any amount of either.
const maxUnpacked = 256 << 20

// book is what a workbook's sheets have in common.
type book struct {
	parts       map[string]*zip.File // by name in lower case
	limit, used int
	sheets      []sheetEntry // the visible ones
	strings     []string
	styles      []style
}

type sheetEntry struct{ name, part string }

func newBook(archive *zip.Reader, limit int) *book {
	b := &book{parts: map[string]*zip.File{}, limit: limit}
	for _, f := range archive.File {
		b.parts[strings.ToLower(strings.ReplaceAll(f.Name, `\`, "/"))] = f
	}
	return b
}

func (b *book) spend(size uint64) error {
	if size > uint64(b.limit-b.used) {
		return fault.Limit("the workbook unpacks to more than the limit of %d MiB", b.limit>>20).WithHint("save the table as CSV")
	}
	b.used += int(size)
	return nil
}

func (b *book) open(ctx context.Context) error {
	const workbook = "xl/workbook.xml"
	switch {
	case b.parts[workbook] != nil:
	case b.parts["content.xml"] != nil:
		return fault.New("this is an OpenDocument file, such as .ods").WithHint(saveHint)
	default:
		return fault.New("this is a zip archive, but not an .xlsx workbook").WithHint("unpack it, or " + saveHint)
	}
	byID, byType := map[string]string{}, map[string]string{}
	err := b.walk(ctx, "xl/_rels/workbook.xml.rels", visitor{start: func(e element) {
		part, absolute := strings.CutPrefix(e.attribute("Target"), "/")
		if !absolute {
			part = path.Join("xl", part)
		}
		byID[e.attribute("Id")], byType[path.Base(e.attribute("Type"))] = part, part
	}})
	if err != nil {
		return err
	}
	err = b.walk(ctx, workbook, visitor{start: func(e element) {
		if state := e.attribute("state"); e.Name.Local == "sheet" && (state == "" || state == "visible") {
			b.sheets = append(b.sheets, sheetEntry{e.attribute("name"), byID[e.attribute("id")]})
		}
	}})
	if part := byType["sharedStrings"]; err == nil && part != "" {
		err = b.readStrings(ctx, part)
	}
	if part := byType["styles"]; err == nil && part != "" {
		err = b.readStyles(ctx, part)
	}
	return err
}

func (b *book) readStrings(ctx context.Context, part string) error {
	var text richText
	return b.walk(ctx, part, visitor{start: text.start, end: func(name string, content []byte) error {
		text.end(name, content)
		if name == "si" {
			b.strings = append(b.strings, text.take())
		}
		return nil
	}})
}

// richText joins the runs of a string, leaving out any guide to pronunciation.
type richText struct {
	runs     []byte
	phonetic bool
}

func (t *richText) start(e element) { t.phonetic = t.phonetic || e.Name.Local == "rPh" }

func (t *richText) end(name string, content []byte) {
	switch {
	case name == "rPh":
		t.phonetic = false
	case name == "t" && !t.phonetic:
		t.runs = append(t.runs, content...)
	}
}

func (t *richText) take() string {
	text := strings.ReplaceAll(string(t.runs), "_x000D_", " ") // Excel's carriage return
	t.runs = t.runs[:0]
	return text
}

type element xml.StartElement

func (e element) attribute(name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// number returns an attribute that counts from 0, or -1.
func (e element) number(name string) int {
	n, err := strconv.ParseUint(e.attribute(name), 10, 30)
	if err != nil {
		return -1
	}
	return int(n)
}

func (e element) isSet(name string) bool {
	value := e.attribute(name)
	return value == "1" || value == "true"
}

// visitor sees each element start, and end with the text since the last tag.
type visitor struct {
	start func(element)
	end   func(name string, content []byte) error // may be nil
}

// walk reads a part. It keeps no stack, so depth costs nothing.
func (b *book) walk(ctx context.Context, part string, v visitor) error {
	file := b.parts[strings.ToLower(part)]
	if file == nil {
		return damaged(fmt.Errorf("the part %q is missing", part))
	}
	if err := b.spend(file.UncompressedSize64); err != nil { // zip holds the part to this size
		return err
	}
	f, err := file.Open()
	if err != nil {
		return damaged(err)
	}
	defer f.Close()
	var content []byte
	for decoder, depth := xml.NewDecoder(f), 0; ctx.Err() == nil; {
		token, err := decoder.RawToken()
		switch t := token.(type) {
		case xml.StartElement:
			v.start(element(t))
			content, depth = content[:0], depth+1
		case xml.CharData:
			content = append(content, t...)
		case xml.EndElement:
			depth--
			if v.end == nil {
				continue
			}
			if err := v.end(t.Name.Local, content); err != nil {
				return err
			}
			content = content[:0]
		case nil:
			return ended(err, depth)
		}
	}
	return ctx.Err()
}

func ended(err error, depth int) error {
	switch {
	case !errors.Is(err, io.EOF):
		return damaged(err)
	case depth != 0:
		return damaged(io.ErrUnexpectedEOF)
	}
	return nil
}
