package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/term"

	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// converse plays with a person at a terminal, until they leave. The editor takes Ctrl-C for the end of input.
func (s *sitting) converse(ctx context.Context) error {
	editor := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{s.stdin, s.stdout}, "")
	if !s.state.Ended {
		fmt.Fprintln(s.stderr, "Type a move, or moves, values, hint, undo, help or quit.")
	}
	for {
		if s.state.Ended {
			fmt.Fprintln(s.stderr, "Type undo to take back your last move, or press Enter to leave.")
		}
		editor.SetPrompt(s.prompt())
		line, err := edit(ctx, editor)
		if err != nil {
			fmt.Fprintln(s.stdout)
			return unlessAtEnd(err)
		}
		if s.state.Ended && strings.TrimSpace(line) == "" {
			return nil
		}
		switch err := s.obey(ctx, line); {
		case s.isSlip(ctx, err):
			fmt.Fprintln(s.stderr, s.explained(s.cmd, err))
		case err != nil:
			return unlessAtEnd(err)
		}
	}
}

// obeyLines plays the lines of standard input, and echoes them so that the text reads as a game.
// It goes on after a bad line unless the game is over, and fails at the end.
func (s *sitting) obeyLines(ctx context.Context) error {
	lines, failed := newLineScanner(s.stdin), failures{}
	for number := 1; ; number++ {
		line, err := unlessStopped(ctx, func() (string, error) { return nextLine(lines) })
		if err == nil {
			if !s.json && strings.TrimFunc(line, source.IsSpace) != "" {
				fmt.Fprintln(s.stdout, s.prompt()+words.Printable(line))
			}
			if err = s.obey(ctx, line); s.isSlip(ctx, err) {
				e := s.explained(s.cmd, err)
				s.reportLine(number, e)
				failed.add(e)
				err = nil
				if s.state.Ended {
					err = errQuit
				}
			}
		}
		if err != nil {
			return cmp.Or(unlessAtEnd(err), s.summary(failed))
		}
	}
}

// isSlip reports whether an error leaves a person free to type something else.
func (s *sitting) isSlip(ctx context.Context, err error) bool {
	return err != nil && !errors.Is(err, errQuit) && ctx.Err() == nil && (s.state.YourTurn || s.state.Ended)
}

func unlessAtEnd(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, errQuit) {
		return nil
	}
	return err
}
