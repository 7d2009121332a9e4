package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/term"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/words"
)

const (
	prompt = "> "
	// longestTyped is where the line editor starts to drop characters.
	longestTyped = 4096
)

// converse answers a person at a terminal, until they leave.
func (s *session) converse(ctx context.Context) error {
	// Here an interrupt ends an evaluation, and no longer the command.
	ctx, stop := signal.NotifyContext(context.WithoutCancel(ctx), syscall.SIGTERM)
	defer stop()
	editor := term.NewTerminal(&console{keys: s.stdin, Writer: s.stdout}, prompt)
	fmt.Fprintln(s.stderr, "Type a game such as {1|0} + *, or help, or quit.")
	for {
		line, err := edit(ctx, editor)
		if errors.Is(err, io.EOF) {
			fmt.Fprintln(s.stdout)
			return nil
		} else if err != nil {
			return err
		}
		switch err := s.answerTyped(ctx, line); {
		case errors.Is(err, errQuit):
			return nil
		case errors.Is(err, context.Canceled):
			fmt.Fprintln(s.stderr, eraseLine+"Interrupted.")
		case err != nil:
			s.pointAt(line, s.explained(s.cmd, err))
		}
	}
}

// canEdit reports whether a person is at a terminal that can edit lines.
func (a *app) canEdit() bool {
	return a.terminal && term.IsTerminal(int(os.Stdin.Fd())) && os.Getenv("TERM") != "dumb"
}

// edit reads a line. The terminal is raw only meanwhile, so that Ctrl-C is a
// signal again during an evaluation.
func edit(ctx context.Context, editor *term.Terminal) (string, error) {
	keyboard := int(os.Stdin.Fd())
	cooked, err := term.MakeRaw(keyboard)
	if err != nil {
		return "", err
	}
	defer term.Restore(keyboard, cooked) //nolint:errcheck // the terminal has gone
	width, height, err := term.GetSize(int(os.Stdout.Fd()))
	if err == nil && width > 0 {
		_ = editor.SetSize(width, height) // a failed write fails again in ReadLine
	}
	return unlessStopped(ctx, editor.ReadLine)
}

func (s *session) answerTyped(ctx context.Context, line string) error {
	if utf8.RuneCountInString(line) >= longestTyped {
		return fault.Limit("a typed line must have fewer than %s characters", words.Number(longestTyped)).
			WithHint("put it in a file, and run zermelo eval < FILE")
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	return s.answer(ctx, line)
}

// pointAt marks an error's place under the line that was typed, or names the
// column if that line has wrapped.
func (s *session) pointAt(line string, e *fault.Error) {
	width, _, _ := term.GetSize(int(os.Stdout.Fd()))
	typed := []rune(line)
	switch {
	case e.Column == 0:
	case uniseg.StringWidth(prompt+line) < width:
		before := prompt + string(typed[:min(e.Column-1, len(typed))])
		fmt.Fprintln(s.stderr, strings.Repeat(" ", uniseg.StringWidth(before))+"▲")
	default:
		fmt.Fprintf(s.stderr, "column %d: ", e.Column)
	}
	fmt.Fprintln(s.stderr, &fault.Error{Message: e.Message, Hint: e.Hint})
}

// console is the terminal as the line editor sees it. The editor would take
// Ctrl-C for the end of input, so it gets the keys that clear the line instead.
type console struct {
	io.Writer
	keys    io.Reader
	pending bytes.Buffer
}

func (c *console) Read(p []byte) (int, error) {
	const ctrlC, toEndAndErase = "\x03", "\x05\x15"
	if c.pending.Len() == 0 {
		n, err := c.keys.Read(p)
		if n == 0 {
			return 0, err
		}
		c.pending.WriteString(strings.ReplaceAll(string(p[:n]), ctrlC, toEndAndErase))
	}
	return c.pending.Read(p)
}
