package explain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/heaps"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/grundy"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// Sequence words the Grundy values of an octal or subtraction game.
type Sequence struct {
	Rules heaps.Octal
	*grundy.Sequence
	// UpTo is the last heap to list, or -1 for none.
	UpTo  int
	Steps bool
	Limit int
}

// Document gives the period, then the values.
func (e *Sequence) Document() *report.Document {
	d := &report.Document{Title: e.Rules.Title()}
	value, heap := e.Greatest()
	greatest := fmt.Sprintf("%s, first at heap %s", words.Number(value), words.Number(heap))
	period, proved := e.Period()
	if proved {
		d.Add("", report.Facts{
			{Label: "Period", Value: words.Number(period.Length)},
			{Label: "Preperiod", Value: words.Number(period.Start)},
			{Label: "Greatest value", Value: greatest},
		}, paragraph("%s %s", e.Rules.Summary(), e.proof(period)))
	} else {
		d.Add("", report.Facts{
			{Label: "Period", Value: "none is proved by the heaps up to " + words.Number(e.Computed()-1)},
			{Label: "Greatest so far", Value: greatest},
		}, report.Paragraph(e.Rules.Summary()))
	}
	if sparse, ok := e.Sparse(); ok && (e.Steps || e.UpTo < 0) {
		d.Add("", paragraph("The values have a sparse space. Under the mask %b%s, only %s are rare, the last being %s. "+
			"A common value can come only from a split that has a rare part, which saves trying the others.",
			sparse.Mask, words.If(sparse.Parity, " and the heap's parity", ""), words.Count(sparse.Rare, "heap"), words.Number(sparse.Last)))
	}
	if e.UpTo >= 0 {
		const narrow, wide = 5, 24
		inRow := 10
		if proved && period.Length <= wide { // so that the period shows in the columns
			inRow = period.Length * ((narrow + period.Length - 1) / period.Length)
		}
		d.Add("Grundy values", valueRows(e.UpTo, inRow, e.At))
	}
	if e.Steps {
		last := e.UpTo
		if last < 0 {
			last = e.Computed() - 1
		}
		d.Add("Steps", e.mexSteps(last)...)
	}
	return d
}

func (e *Sequence) proof(p grundy.Period) string {
	why := words.If(len(e.Rules.Split) > 0, "That is as far as the periodicity theorem of Guy and Smith asks",
		"A value depends only on the "+words.Count(e.Rules.Most(), "value")+" before it")
	return fmt.Sprintf("The values from heap %s to heap %s have that period. %s, so they repeat for ever.",
		words.Number(p.Start), words.Number(p.Checked), why)
}

// valueRows sets out the values of heaps 0 to last. A heap is its row plus its column.
func valueRows(last, inRow int, value func(heap int) int) report.Lines {
	inRow = min(inRow, last+1)
	greatest := inRow - 1
	for heap := range last + 1 {
		greatest = max(greatest, value(heap))
	}
	margin, cell := max(len("Heap"), len(strconv.Itoa(last))+1), len(strconv.Itoa(greatest))
	lines := report.Lines{numberRow("Heap", margin, cell, inRow, func(column int) int { return column })}
	for start := 0; start <= last; start += inRow {
		inColumn := func(column int) int { return value(start + column) }
		lines = append(lines, numberRow(strconv.Itoa(start)+"+", margin, cell, min(inRow, last+1-start), inColumn))
	}
	return lines
}

func numberRow(label string, margin, cell, n int, number func(column int) int) string {
	line := fmt.Appendf(nil, "%*s ", margin, label)
	for column := range n {
		line = fmt.Appendf(line, " %*d", cell, number(column))
	}
	return string(line)
}

// mexSteps works out the values of the first heaps.
func (e *Sequence) mexSteps(last int) []report.Block {
	const enough = 20
	table := report.Table{Header: []string{"Heap", "Moves leave", "Their values", "Mex"}}
	for heap := range min(last, enough, e.Limit-1) + 1 {
		var remains []string
		var values []int
		for left, split := range e.Rules.Remains(heap) {
			remains = append(remains, strconv.Itoa(left)+words.If(split > 0, "+"+strconv.Itoa(split), ""))
			values = append(values, e.At(left)^e.At(split))
		}
		slices.Sort(values)
		table.Rows = append(table.Rows, []string{
			strconv.Itoa(heap), few(len(remains), " ", func(i int) string { return remains[i] }),
			strings.Trim(fmt.Sprint(slices.Compact(values)), "[]"), strconv.Itoa(e.At(heap)),
		})
	}
	blocks := []report.Block{report.Paragraph(mexRule + words.If(len(e.Rules.Split) > 0, " Two heaps have the Nim-sum of their values.", "")), table}
	if len(table.Rows) <= last {
		blocks = append(blocks, report.Paragraph("Larger heaps go the same way."))
	}
	return blocks
}

// NimValues is for the games in which one heap alone is a Nim heap.
func NimValues(rules heaps.Rules, last int) *report.Document {
	d := &report.Document{Title: rules.Title()}
	d.Add("", paragraph("%s So one heap alone has its size as its Grundy value.", rules.Summary()))
	d.Add("Grundy values", valueRows(last, 10, func(heap int) int { return heap }))
	return d
}

// WythoffValues sets out a square table.
func WythoffValues(table [][]uint16) *report.Document {
	d := &report.Document{Title: heaps.Wythoff{}.Title()}
	margin, cell := len(strconv.Itoa(len(table)-1)), len(strconv.Itoa(2*(len(table)-1)))
	lines := report.Lines{numberRow("", margin, cell, len(table), func(column int) int { return column })}
	for i, row := range table {
		lines = append(lines, numberRow(strconv.Itoa(i), margin, cell, len(row), func(column int) int { return int(row[column]) }))
	}
	d.Add("", paragraph("%s The Grundy values are by the first heap, down, and the second, across.", heaps.Wythoff{}.Summary()), lines)
	return d
}
