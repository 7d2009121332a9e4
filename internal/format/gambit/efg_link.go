package gambit

import (
	"slices"

	"github.com/zermelo-solver/zermelo/internal/column"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/tree"
)

// linker looks up the numbers in each record and adds its node to the tree.
type linker struct {
	text     source.Text
	builder  *tree.Builder
	players  []string
	sets     []index // by the file's player number, and chance's at 0
	outcomes index
	moves    []string
	renamed  bool
}

func newLinker(text source.Text, b *tree.Builder, players []string) *linker {
	// A file that numbers things from 1 up spends more than this on each.
	const bytesPerKey = 8
	keys := int64(len(text.Body) / bytesPerKey)
	l := &linker{text: text, builder: b, players: players, outcomes: index{denseBelow: keys}}
	for range 1 + len(players) {
		l.sets = append(l.sets, index{denseBelow: keys / int64(1+len(players))})
	}
	return l
}

func (l *linker) link(b *batch) error {
	for i := range b.records {
		if err := l.node(b, &b.records[i]); err != nil {
			return err
		}
	}
	if b.err != nil {
		return l.text.Locate(b.errAt, b.err)
	}
	return nil
}

func (l *linker) node(b *batch, r *record) error {
	if l.builder.Complete() {
		return l.text.Errorf(int(r.at), "the tree is already complete, so no move leads to this node").
			WithHint("does an earlier node list one move too few?")
	}
	if r.kind == 't' {
		l.builder.Leaf()
	} else if err := l.inner(b, r); err != nil {
		return l.text.Locate(int(r.setAt), err)
	}
	if r.name.end > r.name.start {
		l.builder.NameNode(b.value(r.name))
	}
	if r.outcome == 0 && !r.hasPayoffs {
		return nil
	}
	if err := l.outcome(b, r); err != nil {
		return l.text.Locate(int(r.outcomeAt), err)
	}
	return nil
}

func (l *linker) inner(b *batch, r *record) error {
	if r.kind == 'p' && (r.player < 1 || r.player > int64(len(l.players))) {
		return fault.New("there is no player %d", r.player).
			WithHint("the header names %s, numbered from 1", words.Count(len(l.players), "player"))
	}
	l.moves = l.moves[:0]
	for _, name := range b.moves[r.moves.start:r.moves.end] {
		l.moves = append(l.moves, b.value(name))
	}
	l.renamed = words.Distinct(l.moves) || l.renamed
	chances := b.numbers[r.chances.start:r.chances.end]

	sets := &l.sets[r.player]
	if known, ok := sets.get(r.set); ok {
		s := tree.Set(known)
		if r.hasMoves && !l.builder.Offers(s, l.moves, chances) {
			return fault.New("information set %d of %s is spelt out differently than at its first node",
				r.set, words.Clip(slices.Concat([]string{"chance"}, l.players)[r.player])).
				WithHint("repeat its moves (%s) exactly, leave them out, or give this node a number of its own",
					words.Clip(words.And(l.builder.Moves(s))))
		}
		l.builder.Join(s)
		return l.builder.Err()
	}
	if !r.hasMoves {
		return fault.New("information set %d is new, and has no list of moves", r.set).
			WithHint(`spell it out at its first node, as in "" { "left" "right" }`)
	}
	if r.kind == 'c' {
		sets.put(r.set, int32(l.builder.Chance(l.moves, chances)))
	} else {
		sets.put(r.set, int32(l.builder.Decision(tree.Player(r.player-1), l.moves...)))
	}
	l.builder.NameSet(b.value(r.setName))
	return l.builder.Err()
}

func (l *linker) outcome(b *batch, r *record) error {
	payoffs := b.numbers[r.payoffs.start:r.payoffs.end]
	known, ok := l.outcomes.get(r.outcome)
	o := tree.Outcome(known)
	switch {
	case !ok && !r.hasPayoffs:
		return fault.New("outcome %d is new, and has no payoffs", r.outcome).
			WithHint(`spell it out where it is first used, as in %d "" { 1, -1 }`, r.outcome)
	case !ok:
		o = l.builder.Outcome(b.value(r.outcomeName), payoffs...)
		l.outcomes.put(r.outcome, int32(o))
	case r.hasPayoffs && !l.builder.Pays(o, payoffs...):
		return fault.New("outcome %d has other payoffs here than where it is first used", r.outcome).
			WithHint("nodes with the same outcome number share their payoffs: give this one a number of its own")
	}
	l.builder.Pay(o)
	return l.builder.Err()
}

// index maps the file's numbers for sets or outcomes to the tree's. The file's
// are arbitrary but nearly always small, and then an array serves.
type index struct {
	denseBelow int64
	dense      column.Of[int32] // the value plus one, so that 0 is absent
	sparse     map[int64]int32
}

func (x *index) get(key int64) (value int32, ok bool) {
	switch {
	case key < int64(x.dense.Len()):
		value = *x.dense.At(int(key))
		return value - 1, value > 0
	case key < x.denseBelow:
		return 0, false
	}
	value, ok = x.sparse[key]
	return value, ok
}

func (x *index) put(key int64, value int32) {
	if key < x.denseBelow {
		x.dense.Pad(int(key) + 1)
		*x.dense.At(int(key)) = value + 1
		return
	}
	if x.sparse == nil {
		x.sparse = map[int64]int32{}
	}
	x.sparse[key] = value
}
