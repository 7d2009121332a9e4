package report

import (
	"strings"
	"testing"
)

func TestColumnsLineUpInAnyScript(t *testing.T) {
	var d Document
	d.Add("Tree", Outline{
		{Label: "小明", Note: "1"},
		{Depth: 1, Label: "e\u0301", Note: "2", Chosen: true},
		{Depth: 2, Label: "x", Note: "3"},
		{Depth: 1, Label: "进退", Note: "4"},
	}, Table{Header: []string{"Who", "Move"}, Rows: [][]string{{"小明", "a"}}})
	const want = "Tree\n────\n" +
		"小明       1\n" +
		"├─► e\u0301      2\n" +
		"│   └── x  3\n" +
		"└── 进退   4\n\n" +
		"Who   Move\n" +
		"小明  a\n"
	var got strings.Builder
	if err := d.WriteText(&got, false); err != nil || got.String() != want {
		t.Errorf("got %v and\n%s\nwant\n%s", err, &got, want)
	}
}

func TestTextCannotSteerTheTerminal(t *testing.T) {
	const evil = "\x1b[2J"
	d := Document{Title: evil}
	d.Add(evil, Paragraph(evil), Facts{{evil, evil}}, List{Items: []string{evil}}, Lines{evil},
		Table{[]string{evil}, [][]string{{evil}}}, Outline{{Label: evil, Note: evil, Strong: true}})
	for _, color := range []bool{false, true} {
		var got strings.Builder
		err := d.WriteText(&got, color)
		if err != nil || strings.Count(got.String(), `\u001b[2J`) != 11 || strings.Contains(got.String(), "\x1b") != color {
			t.Errorf("with color %t: got %q, %v", color, &got, err)
		}
	}
}
