package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/calculator"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// AddSimplification adds the steps to a canonical form, unless the trace is nil.
func AddSimplification(d *report.Document, trace *calculator.Trace) {
	if trace == nil {
		return
	}
	blocks := simplification(trace)
	if len(blocks) == 0 {
		blocks = []report.Block{report.Paragraph("There is nothing to simplify: no option is dominated or reversible.")}
	}
	d.Add("Steps", blocks...)
}

func simplification(trace *calculator.Trace) (blocks []report.Block) {
	if slices.ContainsFunc(trace.Steps, func(s calculator.Step) bool { return s.Side != "" }) {
		blocks = append(blocks, report.Paragraph("Left likes larger values and Right smaller ones. An option is dominated if its owner "+
			"has another as good. It is reversible if the opponent has a reply that leaves the owner no better off than before."))
	}
	list := report.List{First: 1}
	for _, step := range trace.Steps {
		list.Items = append(list.Items, reasoning(step))
	}
	if len(list.Items) > 0 {
		blocks = append(blocks, list)
	}
	if trace.Cut {
		blocks = append(blocks, paragraph("The list stops after %s; --limit shows more.", words.Count(len(list.Items), "step")))
	}
	return blocks
}

func reasoning(s calculator.Step) string {
	equation := glued(s.Game + " = " + s.Result)
	isLeft := s.Side == "Left"
	switch s.Rule {
	case calculator.Dominated:
		if s.Option == s.By && !strings.HasSuffix(s.By, "…") {
			return fmt.Sprintf("In %s, %s has the option %s more than once. Deleting one leaves %s.", s.Game, s.Side, s.Option, s.Result)
		}
		return fmt.Sprintf("In %s, %s's option %s is dominated, since %s. Deleting it leaves %s.",
			s.Game, s.Side, s.Option, glued(s.Option+words.If(isLeft, " <= ", " >= ")+s.By), s.Result)
	case calculator.Reversible:
		bypass := fmt.Sprintf("%s has no move from %s, so the option just goes, which leaves %s.", s.Side, s.By, s.Result)
		if len(s.Replacements) > 0 {
			bypass = fmt.Sprintf("Putting %s's options from %s in its place (%s) leaves %s.", s.Side, s.By, strings.Join(s.Replacements, ", "), s.Result)
		}
		return fmt.Sprintf("In %s, %s's option %s is reversible: %s can answer with a move to %s, and %s. %s",
			s.Game, s.Side, s.Option, words.If(isLeft, "Right", "Left"), s.By, glued(s.By+words.If(isLeft, " <= ", " >= ")+s.Game), bypass)
	case calculator.Canonical:
		return fmt.Sprintf("No option of %s is dominated or reversible, so it is canonical%s.",
			s.Game, words.If(s.Game == s.Result, "", ". It is written "+s.Result))
	case calculator.Simplicity:
		return "By the simplicity rule, " + equation + ": it is the simplest number above all of Left's options and below all of Right's."
	case calculator.Sum:
		moves := strings.ReplaceAll(s.By, " + ", glued(" + "))
		return fmt.Sprintf("A move in %s is a move in one part, so the sum is %s, which is %s.", glued(s.Game), moves, s.Result)
	case calculator.Numbers:
		return "Numbers add as usual: " + equation + "."
	case calculator.Nimbers:
		return "Nimbers add in binary without carrying: " + equation + "."
	}
	return equation + "."
}
