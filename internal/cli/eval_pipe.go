package cli

import (
	"context"
	"errors"
	"io"

	"github.com/zermelo-solver/zermelo/internal/source"
)

// answerLines answers each line of standard input as soon as it comes. It goes
// on after a bad line, and fails at the end.
func (s *session) answerLines(ctx context.Context) error {
	lines := newLineScanner(s.stdin)
	var failed failures
	for number := 1; ; number++ {
		line, err := unlessStopped(ctx, func() (string, error) { return nextLine(lines) })
		if err == nil {
			err = s.answerBytes(ctx, line)
		} else if !errors.Is(err, io.EOF) {
			return err
		}
		switch {
		case errors.Is(err, context.Canceled):
			return err
		case errors.Is(err, io.EOF), errors.Is(err, errQuit):
			return s.summary(failed)
		case err != nil:
			e := s.explained(s.cmd, err)
			s.reportLine(number, e)
			failed.add(e)
		}
	}
}

func (s *session) answerBytes(ctx context.Context, line string) error {
	text, err := source.Decode(stdinName, []byte(line))
	if err != nil {
		return err
	}
	return s.answer(ctx, text.Body)
}
