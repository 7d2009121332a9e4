package notation

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
)

const aimHint = `the first player's aim is "reach:", "safe:" or "buchi:" with vertices, or "parity: max" or "parity: min"`

var (
	ownedHeaderKeys = append([]string{"reach", "safe", "buchi", "parity", "start"}, headerKeys...)
	// aims has each spelling of an aim's key. The value after "parity" says which it is.
	aims = map[string]graph.Aim{
		"reach": graph.Reach, "reachability": graph.Reach, "safe": graph.Safe, "safety": graph.Safe,
		"buchi": graph.Buchi, "büchi": graph.Buchi, "buechi": graph.Buchi, "parity": graph.MaxParity,
	}
	// otherAims has a hint for the aims that go by another name here.
	otherAims = map[string]string{
		"cobuchi": `swap the players, and give "buchi:" the vertices that must not keep coming up`,
		"avoid":   `swap the players and write "reach:", or list the other vertices after "safe:"`,
		"target":  aimHint, "targets": aimHint, "goal": aimHint,
	}
)

// ownedHeader is what the lines before the vertices say.
type ownedHeader struct {
	header
	aim    graph.Aim
	aimKey source.Piece
	marked []source.Piece // the aim's list of vertices, line by line
	start  source.Piece
}

func keyword(key source.Piece) string { return strings.ToLower(key.Name()) }

func isOwnedHeaderKey(key source.Piece) bool {
	name := keyword(key)
	return aims[name] != "" || slices.Contains(ownedHeaderKeys, name)
}

// cutHeader splits a line at its colon, unless an owner or an arrow comes first.
func cutHeader(line source.Piece) (key, value source.Piece, found bool) {
	key, value, found = cutColon(line)
	return key, value, found && !hasOwnerOrArrow(key)
}

func hasOwnerOrArrow(p source.Piece) bool {
	bracket, _ := p.Index(openingBrackets)
	_, _, _, hasArrow := cutArrow(p)
	return bracket >= 0 || hasArrow
}

// continuesList reports whether line goes on with the aim's list, of which last is the latest part.
func continuesList(last, line source.Piece) bool {
	end, _ := utf8.DecodeLastRuneInString(last.Text)
	_, _, hasColon := cutColon(line)
	return (last.Text == "" || strings.ContainsRune(commas, end)) && !hasColon && !hasOwnerOrArrow(line)
}

// withoutPadding drops the commas that a spreadsheet, or habit, puts at the end of a line.
func withoutPadding(p source.Piece) source.Piece {
	return p.Before(len(strings.TrimRight(p.Text, commas+" \t")))
}

func (o *outline) ownedHeader() (h ownedHeader, err error) {
	for ; h.root < o.lines.Len(); h.root++ {
		key, value, found := cutHeader(o.content(h.root))
		if !found {
			break
		}
		if err := o.ownedHeaderLine(&h, key, value); err != nil {
			return h, err
		}
	}
	return h, o.checkOwnedHeader(h)
}

func (o *outline) ownedHeaderLine(h *ownedHeader, key, value source.Piece) error {
	switch name := keyword(key); {
	case aims[name] != "":
		return o.aimLine(h, key, value)
	case name == "play":
		return o.Errorf(key.At, "play: is a header of a graph of moves, and this graph has owners").WithHint("here a player who cannot move loses")
	case !isOwnedHeaderKey(key):
		return o.Errorf(key.At, "%s is not a header of a graph with owners", words.Quote(key.Text)).
			WithHint("%s", cmp.Or(otherAims[strings.NewReplacer("-", "", "ü", "u").Replace(name)], words.Suggest(name, ownedHeaderKeys)))
	case name == "title":
		return o.headerLine(&h.header, key, value)
	case name != "start" || h.start.Text != "":
		if err := o.headerLine(&h.header, key, withoutPadding(value)); err != nil || name != "players" || len(h.players) == 2 {
			return err
		}
		return o.Errorf(value.At, "a graph with owners has two players, and this line names %s", words.Number(len(h.players))).
			WithHint(`put a comma between the two, as in "players: Ann, Bob"`)
	}
	h.start, h.seen = withoutPadding(value), append(h.seen, "start")
	if i, _ := h.start.Index(vertexMarks); i >= 0 {
		return o.Errorf(h.start.At+i, "play starts at one vertex, and this is a list").WithHint("leave the line out: every vertex is solved anyway")
	}
	if h.start.Text == "" {
		return o.Errorf(value.At, "start: needs a vertex").WithHint("name one, or leave the line out")
	}
	return nil
}

// aimLine leaves h.root at the last line of the aim's list.
func (o *outline) aimLine(h *ownedHeader, key, value source.Piece) error {
	if h.aim != "" {
		return o.Errorf(key.At, "a game has one aim, and there is already %s: on line %d", keyword(h.aimKey), o.Line(h.aimKey.At)).
			WithHint("the second player wins by defeating it; a long list of vertices may go on to the next line after a comma")
	}
	h.aim, h.aimKey = aims[keyword(key)], key
	if h.aim.IsParity() {
		return o.parityOrder(h, withoutPadding(value))
	}
	h.marked = []source.Piece{value}
	for h.root+1 < o.lines.Len() && continuesList(h.marked[len(h.marked)-1], o.content(h.root+1)) {
		h.root++
		h.marked = append(h.marked, o.content(h.root))
	}
	return nil
}

func (o *outline) parityOrder(h *ownedHeader, value source.Piece) error {
	switch strings.TrimRight(strings.TrimSuffix(keyword(value), "even"), " -") {
	case "max", "maximum":
		h.aim = graph.MaxParity
	case "min", "minimum":
		h.aim = graph.MinParity
	default:
		return o.Errorf(value.At, "parity: needs max or min%s", words.If(value.Text == "", "", ", not "+words.Quote(value.Text))).
			WithHint("the first player wins if the highest (max) or the lowest (min) priority that comes up for ever is even")
	}
	return nil
}

func (o *outline) checkOwnedHeader(h ownedHeader) error {
	if h.root == o.lines.Len() {
		return o.Errorf(o.End(), "the file ends before the graph starts").WithHint("%s", h.example("a"))
	}
	first := o.content(h.root)
	if err := o.misplacedHeader(h); err != nil {
		return err
	}
	switch {
	case h.players == nil:
		return o.Errorf(first.At, "a graph with owners needs a players: line before it").
			WithHint(`start with a line such as "players: Ann, Bob"; the aim is that of the first`)
	case h.aim == "":
		return o.Errorf(first.At, "a graph with owners needs an aim before it").WithHint("%s; a flag can only replace it", aimHint)
	case h.aim.IsParity() && (source.Alike(h.players[0], "odd") || source.Alike(h.players[1], "even") || isPlayerZero(h.players[1])):
		o.doubt(h.aimKey.At, "even priorities are good for %s, who comes first in players:", words.Quote(h.players[0]))
	}
	return nil
}

// isPlayerZero knows the textbooks' name for Even.
func isPlayerZero(name string) bool {
	return slices.Contains([]string{"0", "p0", "player0"}, strings.ToLower(strings.ReplaceAll(name, " ", "")))
}

// misplacedHeader explains why the headers seem to end early, if they do.
func (o *outline) misplacedHeader(h ownedHeader) error {
	first := o.content(h.root)
	stray := !hasOwnerOrArrow(first)
	if word, _, _ := first.Cut(wordEnds); stray && word != first && isOwnedHeaderKey(word) {
		return o.Errorf(first.At, "this looks like a header, but has no colon").WithHint(`write "%s:"`, word.Text)
	}
	for i := h.root + 1; i < o.lines.Len() && (h.players == nil || h.aim == ""); i++ {
		key, _, found := cutHeader(o.content(i))
		switch {
		case !found || !isOwnedHeaderKey(key):
		case stray:
			return o.Errorf(first.At, "%s stands among the headers, and is not one", words.Quote(first.Text)).
				WithHint(`remove the line, or start it with "title:" or "#"`)
		default:
			return o.lateHeader(h, key)
		}
	}
	return nil
}

var wordEnds = source.NewMarks(" \t=;")

func (o *outline) lateHeader(h ownedHeader, key source.Piece) error {
	return o.Errorf(key.At, "header lines come before the vertices").WithHint("move this line above line %d", o.Line(o.content(h.root).At))
}

// example returns a hint that shows a vertex's line in this game.
func (h ownedHeader) example(vertex string) string {
	owner := "Ann"
	if h.players != nil {
		owner = words.Clip(h.players[0])
	}
	return "a vertex's line is like: " + words.Clip(vertex) + " (" + owner + words.If(h.aim.IsParity(), ", 2", "") + ") -> b, c"
}
