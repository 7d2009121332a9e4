package proof

import (
	"context"
	"fmt"
	"slices"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/naming"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// Side is whose strategy a choice is part of.
type Side string

// The sides, by their turn at the start of the proof.
const (
	Mover    Side = "mover"
	Opponent Side = "opponent"
)

// Choice is a line of the proof for a game that is given by its rules: a side's move at a position.
type Choice struct {
	Side Side   `json:"side"`
	At   string `json:"at"`
	Move string `json:"move"`
}

// Duty is what a side's strategy must make sure of, for that side.
type Duty struct {
	Side Side
	Goal game.Outcome
}

// Duties returns the strategies that prove an outcome: the winner's, or in a draw both players'.
func Duties(outcome game.Outcome) []Duty {
	return map[game.Outcome][]Duty{
		game.Win:  {{Mover, game.Win}},
		game.Loss: {{Opponent, game.Win}},
		game.Draw: {{Mover, game.Draw}, {Opponent, game.Draw}},
	}[outcome]
}

// CheckStrategies plays the strategies in text from start, against every reply. It uses
// the three methods of the rules and their names, and nothing else that they claim to know.
func CheckStrategies[P comparable](ctx context.Context, rules game.Rules[P], start P, text source.Text) (Verdict, error) {
	choices := map[Side]map[string]string{Mover: {}, Opponent: {}}
	verdict, err := readLines(ctx, text, Choice{}, func(c Choice, number int) Verdict {
		moves := choices[c.Side]
		if moves == nil || c.Move == "" {
			return failure(0, "line %d needs a move, and a side that is %q or %q", number, Mover, Opponent)
		}
		if _, again := moves[c.At]; again {
			return failure(0, "the %s has two lines for the position %s", c.Side, words.Quote(c.At))
		}
		moves[c.At] = c.Move
		return Verdict{}
	})
	if err != nil || verdict.Reason != "" {
		return verdict, err
	}
	var claimed game.Outcome
	if verdict.Claim.Payoffs != nil || claimed.UnmarshalText([]byte(verdict.Claim.Outcome)) != nil {
		return failure(0, "the claim is %s, and must be a win, a loss or a draw", clip(verdict.Claim)), nil //nolint:nilerr // a false claim is a verdict
	}
	for _, duty := range Duties(claimed) {
		t := trial[P]{rules: rules, Duty: duty, moves: choices[duty.Side], onPath: map[turn[P]]bool{}}
		reason := t.run(ctx, turn[P]{start, duty.Side == Mover})
		if reason != "" || ctx.Err() != nil {
			return Verdict{Reason: reason, Path: t.movesPlayed()}, ctx.Err()
		}
		verdict.Positions += len(t.onPath)
	}
	return verdict, nil
}

// turn is a position and whether the strategy moves there, which an impartial position does not say.
type turn[P comparable] struct {
	p   P
	own bool
}

// trial plays one strategy against every reply, depth first.
type trial[P comparable] struct {
	rules game.Rules[P]
	Duty
	moves  map[string]string
	onPath map[turn[P]]bool // holds every turn met
	path   []visit[P]
}

type visit[P comparable] struct {
	turn[P]
	untried []P
}

// run returns why the strategy fails, and then leaves the path there.
func (t *trial[P]) run(ctx context.Context, start turn[P]) (reason string) {
	reason = t.enter(start)
	for reason == "" && len(t.path) > 0 && ctx.Err() == nil {
		last := &t.path[len(t.path)-1]
		if len(last.untried) == 0 {
			t.onPath[last.turn], t.path = false, t.path[:len(t.path)-1]
			continue
		}
		next := turn[P]{last.untried[0], !last.own}
		last.untried = last.untried[1:]
		switch onPath, met := t.onPath[next]; {
		case !met:
			reason = t.enter(next)
		case onPath && t.Goal == game.Win:
			t.path = append(t.path, visit[P]{turn: next})
			reason = "the position has come before, so play can go on for ever, and that is no win"
		}
	}
	return reason
}

func (t *trial[P]) enter(at turn[P]) (reason string) {
	var moves []P
	result, ended := t.rules.Result(at.p)
	if !ended {
		result, moves = game.Loss, t.rules.AppendMoves(nil, at.p)
	}
	if !at.own {
		result = -result
	}
	switch {
	case len(moves) == 0 && result < t.Goal:
		aim := words.If(t.Goal == game.Win, "win", "never lose")
		reason = fmt.Sprintf("the game ends in a %s for the %s, whose strategy should %s", result, t.Side, aim)
	case len(moves) > 0 && at.own:
		moves, reason = t.choose(at.p, moves)
	}
	t.onPath[at], t.path = true, append(t.path, visit[P]{at, moves})
	return reason
}

func (t *trial[P]) choose(p P, moves []P) (chosen []P, reason string) {
	name := naming.Position(t.rules, p)
	move, given := t.moves[name]
	if !given {
		return nil, fmt.Sprintf("the proof gives the %s no reply at %s", t.Side, words.Quote(name))
	}
	i := slices.IndexFunc(moves, func(next P) bool { return naming.Move(t.rules, p, next) == move })
	if i < 0 {
		return nil, fmt.Sprintf("the proof's move %s is not legal at %s", words.Quote(move), words.Quote(name))
	}
	return []P{moves[i]}, ""
}

func (t *trial[P]) movesPlayed() []string {
	played := []string{}
	for i := 1; i < len(t.path); i++ {
		played = append(played, naming.Move(t.rules, t.path[i-1].p, t.path[i].p))
	}
	return played
}
