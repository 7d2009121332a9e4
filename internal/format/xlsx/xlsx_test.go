package xlsx

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/tabletest"
)

func archive(parts map[string]string) []byte {
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	for name, content := range parts {
		part, _ := w.CreateHeader(&zip.FileHeader{Name: name}) // writing to memory cannot fail
		_, _ = part.Write([]byte(content))
	}
	_ = w.Close()
	return b.Bytes()
}

// workbook returns a file with one visible sheet. Its styles are the general
// one, two dates, a fraction and money.
func workbook(sheet string) []byte {
	return archive(map[string]string{
		"xl/workbook.xml": `<workbook><sheet name="Old" state="hidden" r:id="0"/><sheet name="Game" r:id="1"/></workbook>`,
		"xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="1" Target="/xl/Sheet.xml"/>
			<Relationship Type="x/sharedStrings" Target="strings.xml"/><Relationship Type="x/styles" Target="styles.xml"/></Relationships>`,
		"xl/strings.xml": `<sst><si><r><t>3, </t></r><r><t>0</t></r><rPh><t>9</t></rPh></si><si><t>` + strings.Repeat("x", 1000) + `</t></si></sst>`,
		"xl/styles.xml": `<styleSheet><numFmt numFmtId="164" formatCode="dd\.mmm"/><numFmt numFmtId="165" formatCode='[Red]0 "dollars"'/>
			<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
			<cellXfs><xf/><xf numFmtId="16"/><xf numFmtId="164"/><xf numFmtId="12"/><xf numFmtId="165"/></cellXfs></styleSheet>`,
		"xl/sheet.xml": "<worksheet>" + sheet + "</worksheet>",
	})
}

// outcome describes the table in a file called g, with its warnings, or gives the error.
func outcome(data []byte) string {
	t, notes, err := Read(context.Background(), "g", data)
	if err != nil {
		return err.Error()
	}
	return strings.Join(append([]string{tabletest.Describe(t)}, notes.Doubts...), "? ")
}

const one = "Row{1} Column{1} "

var sheets = []struct{ xml, want string }{
	{`<row><c t="s"><v>0</v></c></row>`, one + "[3 0]"},
	{`<x:row><x:c t="inlineStr"><x:is><x:t>1,5</x:t></x:is></x:c></x:row>`, one + "[1 5]"},
	{`<row><c><v>0.10000000000000001</v></c></row>`, one + "[1/10 -1/10]"},
	{`<row><c s="4"><v>1E-3</v></c></row>`, one + "[1/1000 -1/1000]"},
	{`<row><c><v>0.123456789012345</v></c></row>`, one + "[24691357802469/200000000000000 -24691357802469/200000000000000]"},
	{`<row><c s="3"><v>-2.3333333333333335</v></c></row>`, one + "[-7/3 7/3]"},
	{`<row><c><f>1/3</f><v>0.33333333333333331</v></c></row>`, one + "[1/3 -1/3]"},
	{`<row><c><f>A9/7</f><v>0.14285714285714285</v></c></row>`, one + "[1/7 -1/7]? g: cell A1: 0.142857142857143 is taken as 1/7"},
	{`<row><c><v>3.3</v></c></row>`, one + "[33/10 -33/10]? g: cell A1: 3.3 is taken as one payoff in a zero-sum game"},
	{`<row><c><v>3</v></c><c><v>0.2</v></c><c><v>1</v></c></row>`, "Row{1} Column{1 2 3} [3 -3] [1/5 -1/5] [1 -1]? g: cell B1: 0.2 is taken as one payoff"},
	{`<row><c><v>3</v></c><c><v>2.5</v></c><c><v>1</v></c></row>`, "Row{1} Column{1 2 3} [3 -3] [5/2 -5/2] [1 -1]"},
	{
		`<row><c><v>4</v></c><c><v>0</v></c><c><f>A1/4</f><v>1</v></c></row><row><c><v>8</v></c><c><v>5</v></c><c><f t="shared"/><v>2</v></c></row>`,
		"Row{1 2} Column{1 2 3} [4 -4] [0 0] [1 -1] [8 -8] [5 -5] [2 -2]? g: cell C1: the last column is taken as a strategy",
	},
	{`<col min="2" max="2" hidden="1"/><row><c><v>1</v></c><c><v>2</v></c></row>`, "Row{1} Column{1 2} [1 -1] [2 -2]? g: cell B1: this cell is hidden"},

	{`<row r="3"><c r="C3" s="1"><v>45293</v></c></row>`, "g: cell C3: the spreadsheet has turned this cell into a date"},
	{`<row r="3"><c r="AB3" s="2"><v>45293</v></c></row>`, "g: cell AB3: the spreadsheet has turned this cell into a date"},
	{`<row><c><f>A2</f><v/></c></row>`, "g: cell A1: the formula was saved without its value"},
	{`<row><c t="e"><v>#REF!</v></c></row>`, `g: cell A1: "#REF!" is not a payoff`},
	{`<row><c><v>1</v></c><c t="b"><v>1</v></c></row>`, `g: cell B1: "TRUE" is not a payoff`},
	{`<row><c><v>1</v></c><c><v>2</v></c></row><row><c><v>3</v></c></row>`, "g: cell B2: this row has an empty cell"},
	{`<row><c t="s"><v>7</v></c></row>`, "g: cell A1: the workbook is damaged"},
	{`<row r="2"/><row r="1"><c><v>1</v></c></row>`, "g: the workbook is damaged: its cells are out of order"},
	{`<row><v>1</v></c>`, "g: the workbook is damaged"},
	{`<row><c>`, "g: the workbook is damaged"},
	{``, "g: no visible sheet has payoffs"},
}

func TestRead(t *testing.T) {
	for _, test := range sheets {
		got := outcome(workbook(test.xml))
		if !strings.HasPrefix(got, test.want) || strings.Count(got, "? ") != strings.Count(test.want, "? ") {
			t.Errorf("%s\ngot  %s\nwant %s", test.xml, got, test.want)
		}
	}
}

// Each file is named for the program that saved it.
func TestFilesFromOtherPrograms(t *testing.T) {
	for program, want := range map[string]string{
		"libreoffice": "Ann{low high} Bob{low high} [1/4 -3001/2] [1/3 1/2] [5 0] [1/10 1]",
		"openpyxl":    "Row{t b} Column{l r} [1/10 -1/10] [-2 2] [7 -7] [3/10 -3/10]",
		"xlsxwriter":  `Row{t b} Column{l r} [3 3] [0 5] [5 0] [1 1]? g: only the sheet "Sheet1" is read, though "B" has numbers too`,
	} {
		data, err := os.ReadFile("testdata/" + program + ".xlsx")
		if got := outcome(data); err != nil || !Detect(data) || got != want {
			t.Errorf("%s: got %s, %v, want %s", program, got, err, want)
		}
	}
}

func TestOtherFilesAreRefusedByName(t *testing.T) {
	for want, data := range map[string][]byte{
		"an old .xls file":      []byte(oleMagic),
		"an OpenDocument file":  archive(map[string]string{"content.xml": ""}),
		"not an .xlsx workbook": archive(map[string]string{"game.csv": "1,2"}),
		"damaged":               workbook("")[:100],
	} {
		if got := outcome(data); !Detect(data) || !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestUnpackingIsLimited(t *testing.T) {
	const limit = 10_000
	for _, sheet := range []string{strings.Repeat(" ", limit), "<row>" + strings.Repeat(`<c t="s"><v>1</v></c>`, 10)} {
		if _, _, err := read(t.Context(), "g", workbook(sheet), limit); !strings.Contains(fmt.Sprint(err), "more than the limit") {
			t.Errorf("error = %v, want the limit", err)
		}
	}
}

// FuzzRead takes its input both as a file and as a sheet, since checksums would
// keep it from ever getting inside an archive.
func FuzzRead(f *testing.F) {
	for _, test := range sheets {
		f.Add(test.xml)
	}
	f.Add(string(workbook(sheets[0].xml)))
	f.Fuzz(func(t *testing.T, text string) {
		for _, data := range [][]byte{[]byte(text), workbook(text)} {
			if _, _, err := Read(t.Context(), "g", data); err != nil && !strings.HasPrefix(err.Error(), "g: ") {
				t.Fatalf("the error does not name the file: %v", err)
			}
		}
	})
}
