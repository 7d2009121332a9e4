package notation

import (
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/tree"
)

// version is the newest notation that this package reads. A file without a
// "notation:" header is version 1.
const version = "1"

var (
	headerKeys = []string{"title", "players", "notation"}
	listMarks  = source.NewMarks(",，、")
)

// header is what the lines before the tree say.
type header struct {
	title   string
	players []string
	prefers []preference
	seen    []string // the keys so far
	root    int      // the first line of the tree
}

// preference is a line such as "Ann prefers: peace > war".
type preference struct{ player, order source.Piece }

func cutPrefers(key source.Piece) (player source.Piece, ok bool) {
	player, word := key.LastWord()
	return player, player.Text != "" && strings.EqualFold(word.Text, "prefers")
}

func isHeaderKey(key source.Piece) bool {
	_, prefers := cutPrefers(key)
	return prefers || slices.Contains(headerKeys, strings.ToLower(key.Text))
}

func isChance(name source.Piece) bool {
	return strings.EqualFold(name.Text, "chance") || strings.EqualFold(name.Text, "nature")
}

func (o *outline) header() (h header, err error) {
	for ; h.root < o.lines.Len(); h.root++ {
		key, value, found := cutColon(o.content(h.root))
		if !found || value.Text == "" && !isHeaderKey(key) { // the first mover, perhaps with a colon
			break
		}
		if player, ok := cutPrefers(key); ok {
			h.prefers = append(h.prefers, preference{player, value})
			continue
		}
		if err := o.headerLine(&h, key, value); err != nil {
			return h, err
		}
	}
	return h, o.checkHeader(h)
}

// headerLine reads a header that trees and tables have in common.
func (o *outline) headerLine(h *header, key, value source.Piece) (err error) {
	name := strings.ToLower(key.Text)
	if slices.Contains(h.seen, name) {
		return o.Errorf(key.At, "there is already a %s: line", name)
	}
	h.seen = append(h.seen, name)
	switch name {
	case "title":
		h.title = value.Name()
		if hash := o.hashAfter(value); hash >= 0 {
			o.doubt(hash, "# starts a comment, so the title ends here; put it in quotes to keep the rest")
		}
	case "players":
		h.players, err = o.players(value)
	case "notation":
		if value.Text != version {
			return o.Errorf(value.At, "the file is in version %s of the notation, and this Zermelo knows version %s",
				words.Quote(value.Text), version)
		}
	default:
		return o.unknownHeader(key, h.root)
	}
	return err
}

func (o *outline) checkHeader(h header) error {
	switch {
	case o.lines.Len() == 0:
		return o.Errorf(0, "there is no game in the file").WithHint(`a tree starts with a line such as "players: Ann, Bob"`)
	case h.players == nil:
		if h.root < o.lines.Len() {
			if err := o.strayLine(h.root); err != nil {
				return err
			}
		}
		return o.Errorf(o.content(min(h.root, o.lines.Len()-1)).At, "a tree needs a players: line before it").
			WithHint(`start with a line such as "players: Ann, Bob", or give a table of payoffs, or a Gambit file that starts "EFG 2 R"`)
	case h.root == o.lines.Len():
		return o.Errorf(o.End(), "the file ends before the tree starts").
			WithHint("write who moves first on a line of its own, and indent the moves under it")
	}
	return nil
}

// strayLine explains a line that was taken for the first mover, but is a header
// without its colon, or has a header after it.
func (o *outline) strayLine(i int) error {
	content := o.content(i)
	fields := strings.Fields(strings.ToLower(content.Text))
	if len(fields) > 1 && (slices.Contains(headerKeys, fields[0]) || slices.Contains(fields[1:], "prefers")) {
		return o.Errorf(content.At, "this looks like a header, but has no colon").
			WithHint(`as in "players: Ann, Bob" and "Ann prefers: a > b"`)
	}
	if i+1 < o.lines.Len() {
		if key, _, found := cutColon(o.content(i + 1)); found && isHeaderKey(key) {
			return o.Errorf(content.At, "%s stands among the headers, and is not one", words.Quote(content.Text)).
				WithHint(`remove the line, or start it with "title:" or "#"`)
		}
	}
	return nil
}

func (o *outline) unknownHeader(key source.Piece, i int) error {
	err := o.Errorf(key.At, "%s is not a header", words.Quote(key.Text))
	player, word := key.LastWord()
	if _, near := words.Nearest(word.Text, []string{"prefers"}); near && player.Text != "" {
		return err.WithHint("did you mean %s?", words.Quote(player.Text+" prefers"))
	}
	if nearest, near := words.Nearest(key.Text, headerKeys); near {
		return err.WithHint("did you mean %s?", words.Quote(nearest))
	}
	if i > 0 {
		return err.WithHint("if this is a move, write who makes it on a line above; the headers are title:, players: and NAME prefers:")
	}
	return err.WithHint("the headers of a tree are title:, players: and NAME prefers:, and a graph of moves has lines like a -> b, c")
}

func (o *outline) players(list source.Piece) (names []string, err error) {
	for name := range list.Split(listMarks) {
		switch {
		case name.Unclosed():
			return nil, o.unclosed(name)
		case isChance(name):
			return nil, o.Errorf(name.At, "%s draws at random and gets no payoff, so it is not a player", name.Text).
				WithHint("leave it out of players:, or put it in quotes everywhere if it is a player's name")
		}
		names = append(names, name.Name())
	}
	if err := tree.NewBuilder(names...).Err(); err != nil {
		return nil, o.Locate(list.At, err)
	}
	return names, nil
}

func (o *outline) unclosed(name source.Piece) error {
	return o.Errorf(name.At, "this quote is never closed").WithHint(`a name ends on its line, and a quote inside it is written \"`)
}

// player returns the player that a name means.
func (o *outline) player(players *source.Names, name source.Piece) (tree.Player, error) {
	if p, ok := players.Find(name.Name()); ok {
		return tree.Player(p), nil
	}
	if name.Unclosed() {
		return 0, o.unclosed(name)
	}
	err := o.Errorf(name.At, "%s is not one of the players", words.Quote(name.Name()))
	if _, near := words.Nearest(name.Name(), players.List); !near && len(players.List) == 1 {
		return 0, err.WithHint("players: names just one, %s; it takes the names with commas between", words.Quote(players.List[0]))
	}
	return 0, err.WithHint("%s", words.Suggest(name.Name(), append(slices.Clone(players.List), "chance")))
}
