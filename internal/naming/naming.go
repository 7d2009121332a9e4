// Package naming names the positions and moves of any rules, as the rules do if they can.
package naming

import (
	"fmt"
	"slices"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// Position names p.
func Position[P comparable](rules game.Rules[P], p P) string {
	if namer, ok := rules.(game.Namer[P]); ok {
		return namer.Name(p)
	}
	return fmt.Sprint(p)
}

// Move names the move between two positions.
func Move[P comparable](rules game.Rules[P], from, to P) string {
	if namer, ok := rules.(game.MoveNamer[P]); ok {
		return namer.MoveName(from, to)
	}
	return Position(rules, to)
}

// aliaser is for rules whose moves can be typed in more ways than one.
type aliaser[P comparable] interface {
	MoveAliases(from, to P) []string
}

// Find returns where the move that a person typed leads.
func Find[P comparable](rules game.Rules[P], from P, typed string) (to P, err error) {
	moves, _, ended := oracle.Ended(rules, nil, from)
	if ended {
		return to, fault.New("the game is over before the move %s", words.Quote(typed))
	}
	names := make([]string, len(moves))
	for i, next := range moves {
		names[i] = Move(rules, from, next)
	}
	if i := slices.Index(names, typed); i >= 0 {
		return moves[i], nil
	}
	spellings, targets := slices.Clone(names), slices.Clone(moves)
	if a, ok := rules.(aliaser[P]); ok {
		for i, next := range moves {
			for _, alias := range a.MoveAliases(from, next) {
				if alias != names[i] {
					spellings, targets = append(spellings, alias), append(targets, next)
				}
			}
		}
	}
	if i, ok := source.NewNames(spellings).Find(typed); ok {
		return targets[i], nil
	}
	return to, fault.New("%s is not a legal move here", words.Quote(typed)).WithHint("the moves are %s", words.And(words.Clipped(names)))
}
