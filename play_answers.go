package zermelo

import (
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/explain"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/rat"
)

const playMethod = "play"

// MatchState is the answer of [Match.State]. Its text has the moves since a person's last one,
// the picture, and the moves on offer or the result.
type MatchState struct {
	Meta
	Players []string `json:"players"`
	// People has the players whose moves the computer does not make.
	People []string `json:"people"`
	// History has the moves so far, or the latest thousand.
	History []PlayedMove `json:"history"`
	// Picture is lines of text, for letters of equal width.
	Picture []string `json:"picture"`

	// Mover is a player or "chance". It is empty at the end, and between people's turns
	// with hidden information. YourTurn reports that it is one of the people.
	Mover    string `json:"mover,omitempty"`
	YourTurn bool   `json:"your_turn"`
	// Moves has the mover's moves up to the limit, and Complete reports whether those are all.
	Moves    []string `json:"moves"`
	Complete bool     `json:"complete"`

	// Ended reports that play is over. A tree or a table then has a Result, and any
	// other game a Winner or a Draw, perhaps with a Reason.
	Ended bool `json:"ended"`
	Result
	Winner string `json:"winner,omitempty"`
	Draw   bool   `json:"draw,omitempty"`
	Reason string `json:"reason,omitempty"`
}

// PlayedMove is a move in a match.
type PlayedMove struct {
	// Player is empty in a step that stands for any number of moves that were not seen.
	Player string `json:"player,omitempty"`
	// Name is empty if the move was not seen.
	Name string `json:"move,omitempty"`
	// Unproved reports that the computer chose the move without a proof that it is best.
	Unproved bool `json:"unproved,omitempty"`
}

func newMatchState(kind string, v *explain.Match) *MatchState {
	s := &MatchState{
		Meta:    Meta{Kind: kind, Method: playMethod, document: v.Document},
		Players: slices.Clone(v.Players), People: []string{}, Picture: linesOf(v.Picture),
		History: each(v.History, func(s explain.Step) PlayedMove { return PlayedMove{v.Name(s.Player), s.Move, s.Guessed} }),
		Mover:   v.Name(v.Mover), YourTurn: v.Mover >= 0 && v.People[v.Mover],
		Moves: append([]string{}, v.Moves...), Complete: v.AllMoves, Ended: v.Ending != nil,
	}
	for player, person := range v.People {
		if person {
			s.People = append(s.People, v.Players[player])
		}
	}
	switch end := v.Ending; {
	case end == nil:
	case end.Result != nil:
		s.Result = newResult(*end.Result)
	default:
		s.Winner, s.Draw, s.Reason = v.Name(end.Winner), end.Winner == explain.Nobody, v.Reason()
	}
	return s
}

func linesOf(blocks []report.Block) []string {
	var d report.Document
	var text strings.Builder
	d.Add("", blocks...)
	_ = d.WriteText(&text, false) // a builder never fails
	return each(slices.Collect(strings.Lines(text.String())), func(line string) string { return strings.TrimSuffix(line, "\n") })
}

// MatchMoves is the answer of [Match.Moves], [Match.Values] and [Match.Hint].
type MatchMoves struct {
	Meta
	Player string       `json:"player"`
	Moves  []ValuedMove `json:"moves"`
	// Complete reports that the limit left out no move.
	Complete bool `json:"complete"`
	// Unproved reports that a hint is not proved best.
	Unproved bool `json:"unproved,omitempty"`
}

// ValuedMove is a move, and what it brings the player who makes it. Of Outcome, Payoff, LeadsTo and
// WinProbability the one that suits the game is set, or none if it was not asked for or not found in time.
type ValuedMove struct {
	Name    string        `json:"move"`
	Outcome *game.Outcome `json:"outcome,omitempty"`
	// Plies is as for [Distance], and counts this move. It is 0 in a draw, and where it is not cheap.
	Plies int `json:"plies,omitempty"`
	// Payoff is expected from what the player knows, if the others keep to the equilibrium.
	Payoff *rat.Rat `json:"payoff,omitempty"`
	// LeadsTo is the outcome's name, in a game with rankings.
	LeadsTo string `json:"leads_to,omitempty"`
	// WinProbability is for a game on a graph with chance.
	WinProbability *rat.Rat `json:"win_probability,omitempty"`
	// Probability is that with which [Match.MoveBest] makes the move, where that is known.
	Probability *rat.Rat `json:"probability,omitempty"`
}

func (m *Match) listed(c *explain.Choices, document func(*explain.Choices) *report.Document, err error) (*MatchMoves, error) {
	if err != nil {
		return nil, public(err)
	}
	a := &MatchMoves{
		Meta:   Meta{Kind: m.kind, Method: playMethod, document: func() *report.Document { return document(c) }},
		Player: c.Player, Moves: each(c.Moves, func(name string) ValuedMove { return ValuedMove{Name: name} }),
		Complete: c.Complete, Unproved: c.Guessed,
	}
	for i, w := range c.Worths {
		a.Moves[i] = ValuedMove{c.Moves[i], copyOf(w.Outcome), w.Plies, copyOf(w.Payoff), w.Result, copyOf(w.Chance), copyOf(w.Odds)}
	}
	return a, nil
}

// copyOf keeps a caller who changes an answer from changing its text.
func copyOf[T any](p *T) *T {
	if p == nil {
		return nil
	}
	return new(*p)
}
