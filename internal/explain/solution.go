package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/backward"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/tree"
)

// Solved is what backward induction found out.
type Solved struct {
	*backward.Solution
	Stakes backward.Stakes
	// Steps and All say what was asked for.
	Steps, All bool
	// Census is nil unless all solutions were counted, and Listed are some.
	Census    *backward.Census
	Listed    []backward.Equilibrium
	AllListed bool
}

// Solution gives the answer first, then the tree, the strategies and the rest.
func (e *Tree) Solution(s *Solved) *report.Document {
	d := e.document()
	facts := report.Facts{e.headline(s.Result(tree.Root)), {Label: "Play", Value: e.play(s.Profile)}}
	if s.Rivalry != nil {
		facts = append(facts, e.value(s.Payoff(tree.Root, 0)))
	}
	d.Add("", slices.Concat([]report.Block{facts}, e.guarantee(s), e.ties(s))...)
	if s.Census != nil {
		d.Add("All solutions", e.census(s)...)
	}
	if !e.t.IsLeaf(tree.Root) {
		d.Add("Tree", e.drawing(s.Solution)...)
	}
	if e.small() {
		d.Add(words.If(s.Rivalry != nil, "Optimal strategies", "Strategies"), e.strategies(s.Profile)...)
	}
	if s.Census != nil && !s.Census.Count.Is(1) && e.limit > 0 {
		d.Add("Profiles", e.profiles(s)...)
	}
	if s.Steps {
		d.Add("Steps", e.steps(s.Solution)...)
	}
	return d
}

// play writes "Ann: no → Bob: yes", as far as a leaf, chance or a mixture.
func (e *Tree) play(p *strategy.Profile) string {
	const most = 12
	t, end := e.t, p.Follow()
	var turns []string
	for v := tree.Root; v != end && len(turns) < most; {
		move, _ := p.Pure(t.SetOf(v))
		turns, v = append(turns, glued(e.mover(v)+": "+e.move(t.SetOf(v), move))), t.Child(v, move)
	}
	if rest := t.Depth(end) - len(turns); rest > 0 {
		turns = append(turns, glued("… "+words.Count(rest, "more move")))
	}
	if !t.IsLeaf(end) {
		turns = append(turns, glued(words.If(t.Mover(t.SetOf(end)) == tree.Chance, "chance decides", e.mover(end)+" mixes")))
	}
	if turns == nil {
		return "nobody moves"
	}
	return strings.Join(turns, report.Glue+"→ ")
}

func (e *Tree) guarantee(s *Solved) []report.Block {
	g := s.Rivalry
	if g == nil || e.t.IsLeaf(tree.Root) {
		return nil
	}
	first, second := e.player(0), e.player(1)
	const theorem = "By the theorem of Zermelo and von Neumann, just one of three things holds: " +
		"%[1]s can force a win, %[2]s can, or both can force at least a draw. Here "
	switch s.Alternative() {
	case backward.FirstWins:
		return []report.Block{paragraph(theorem+"%[1]s can force a win.", first, second)}
	case backward.SecondWins:
		return []report.Block{paragraph(theorem+"%[2]s can force a win.", first, second)}
	case backward.BothDraw:
		return []report.Block{paragraph(theorem+"both can force at least a draw.", first, second)}
	}
	return []report.Block{e.assured(g.Sum, s.Payoff(tree.Root, 0), e.t.HasChance())}
}

func (e *Tree) ties(s *Solved) []report.Block {
	if len(s.Ties) == 0 {
		return []report.Block{report.Paragraph("Backward induction meets no tie, so this is the only subgame-perfect equilibrium.")}
	}
	stakes := map[backward.Stakes]string{
		backward.SameResult:    "Every solution has the same " + words.If(e.t.Ranked(), "outcome.", "payoffs."),
		backward.OtherResults:  "A tie decided the outcome: broken another way, it gives a different one.",
		backward.UnknownStakes: "A tie may have decided the outcome.",
	}[s.Stakes]
	lead := paragraph("The solution is not unique: backward induction meets %s, and takes the first of the best moves. %s%s",
		words.Count(len(s.Ties), "tie"), stakes, words.If(s.All, "", " --all gives every solution."))

	most := min(10, e.limit)
	var list report.List
	for _, v := range s.Ties[:min(len(s.Ties), most)] {
		var moves []string
		for _, move := range s.BestMoves(v) {
			moves = append(moves, words.Quote(e.t.MoveName(e.t.SetOf(v), move)))
		}
		list.Items = append(list.Items,
			fmt.Sprintf("%s, %s is indifferent between %s%s.", capital(e.place(v)), e.mover(v), words.And(moves),
				words.If(s.Stakes != backward.SameResult && s.Matters(v), ", which lead to different outcomes", "")))
	}
	if most == 0 {
		return []report.Block{lead}
	}
	if rest := len(s.Ties) - most; rest > 0 {
		list.Items = append(list.Items, "… and "+words.Count(rest, "more tie")+".")
	}
	return []report.Block{lead, list}
}

func (e *Tree) census(s *Solved) []report.Block {
	c := s.Census
	profiles := words.If(c.CountExact, c.Count.String(), "at least "+strings.TrimPrefix(c.Count.String(), "about ")) +
		words.If(c.Count.Is(1), " pure subgame-perfect profile", " pure subgame-perfect profiles")
	outcomes := words.If(c.DistinctExact, "", "at least ") + words.Count(c.Distinct, "distinct outcome")
	blocks := []report.Block{paragraph("The game has %s, with %s.", profiles, outcomes)}
	if c.OverBudget {
		blocks = append(blocks, report.Paragraph("Each outcome shown is a true one, but some may be missing; a larger --budget goes further."))
	}
	var list report.List
	for _, r := range c.Results {
		list.Items = append(list.Items, e.result(r))
	}
	if list.Items != nil {
		blocks = append(blocks, list)
	}
	if c.Distinct > len(c.Results) && !c.OverBudget {
		blocks = append(blocks, paragraph("Those are the lowest %s; --limit shows more.", words.Number(len(c.Results))))
	}
	return blocks
}

// profiles lists the solutions by the decisions in which they differ.
func (e *Tree) profiles(s *Solved) []report.Block {
	agreed := func(set tree.Set) bool {
		first, _ := s.Listed[0].Profile.Pure(set)
		return !slices.ContainsFunc(s.Listed, func(other backward.Equilibrium) bool {
			move, _ := other.Profile.Pure(set)
			return move != first
		})
	}
	var columns []tree.Set
	if len(s.Listed) > 0 {
		columns = slices.DeleteFunc(slices.Collect(e.t.Decisions()), agreed)
	}
	const roomForNames, mostColumns = 3, 40
	if len(s.Listed) == 0 || len(columns) > mostColumns {
		return []report.Block{report.Paragraph("The profiles are too large to list here.")}
	}
	table := report.Table{Header: []string{"Profile", words.If(e.t.Ranked(), "Outcome", "Payoffs")}}
	key := report.List{First: 1}
	for i, set := range columns {
		table.Header = append(table.Header, fmt.Sprintf("(%d)", i+1))
		key.Items = append(key.Items, e.player(e.t.Mover(set))+" "+e.setPlace(set))
	}
	named := len(columns) <= roomForNames
	if named {
		copy(table.Header[2:], key.Items)
	}
	for i, listed := range s.Listed {
		row := []string{words.Number(i + 1), e.result(listed.Result)}
		for _, set := range columns {
			row = append(row, e.choice(listed.Profile, set))
		}
		table.Rows = append(table.Rows, row)
	}
	lead := paragraph("%s The moves that are not shown are as in the solution above.",
		words.If(s.AllListed, "These are all of them.", "The list stops at "+words.Number(len(s.Listed))+"; --limit shows more."))
	if named {
		return []report.Block{lead, table}
	}
	return []report.Block{lead, key, table}
}
