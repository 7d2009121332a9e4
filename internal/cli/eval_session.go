package cli

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"github.com/zermelo-solver/zermelo"
	"github.com/zermelo-solver/zermelo/internal/source"
)

const sessionHelp = "Type an expression to get its canonical form, which is then called ans.\n\n" + notationHelp + `

  show G                the outcome, stops, mean, temperature and thermograph
  steps G               the same, with the reasoning
  vars                  list the variables
  quit                  leave; so does Ctrl-D, while Ctrl-C stops a long evaluation`

var errQuit = errors.New("the user quit")

// session is the calculator: lines in, and an answer to each.
type session struct {
	*app
	cmd        *cobra.Command
	calculator zermelo.Calculator
	inFull     bool // whether every answer is given in full
}

func (a *app) calculate(cmd *cobra.Command, inFull bool) error {
	// Bad bounds are one mistake, not one on every line.
	err := a.resources.within(cmd.Context(), &a.answered, func(context.Context) error { return nil })
	if err != nil {
		return err
	}
	s := &session{app: a, cmd: cmd, inFull: inFull}
	if a.canEdit() {
		return s.converse(cmd.Context())
	}
	return s.answerLines(cmd.Context())
}

// answer obeys one line.
func (s *session) answer(ctx context.Context, line string) error {
	s.answered.Store(false)
	switch strings.ToLower(strings.TrimFunc(line, source.IsSpace)) {
	case "quit", "exit":
		return errQuit
	case "help", "?":
		return s.help()
	case "vars":
		return s.printOne(s.calculator.Variables())
	}
	line, show := cutCommand(line, "show")
	line, steps := cutCommand(line, "steps")
	options := s.options()
	if steps {
		options = append(options, zermelo.Steps())
	}
	answer, err := s.evaluate(ctx, line, options)
	switch {
	case errors.Is(err, zermelo.ErrNoExpression) && !show && !steps:
		return nil
	case err != nil:
		return err
	case s.json:
		return s.printOne(answer)
	case s.inFull || show || steps:
		defer fmt.Fprintln(s.stdout)
		return s.printOne(answer)
	}
	_, err = fmt.Fprintln(s.stdout, answer)
	return err
}

func (s *session) help() error {
	out := s.stdout
	if s.json {
		out = s.stderr
	}
	_, err := fmt.Fprintln(out, sessionHelp)
	return err
}

// cutCommand blanks a first word, so that errors in the rest keep their columns.
func cutCommand(line, command string) (rest string, found bool) {
	fields := strings.FieldsFunc(line, source.IsSpace)
	if len(fields) == 0 || fields[0] != command {
		return line, false
	}
	return strings.Replace(line, command, strings.Repeat(" ", len(command)), 1), true
}

// evaluate gives each line the whole of the time and memory allowed.
func (s *session) evaluate(ctx context.Context, line string, options []zermelo.Option) (zermelo.Answer, error) {
	status := statusLine{terminal: s.status.terminal}
	defer status.end()
	answers := make(chan zermelo.Answer, 1) // work that was stopped may still be running
	err := s.resources.within(ctx, &s.answered, func(ctx context.Context) error {
		answer, err := s.calculator.Eval(ctx, line, append(options, zermelo.Progress(status.show))...)
		answers <- answer
		return err
	})
	if err == nil {
		return <-answers, nil
	}
	if errors.Is(err, context.Canceled) || s.explained(s.cmd, err).Limit {
		runtime.GC() // or the next line would be charged with this one's memory
	}
	return nil, err
}

// printOne prints an answer that is not the last.
func (a *app) printOne(answer zermelo.Answer) error {
	terminal := a.status.terminal
	defer func() { a.status.terminal = terminal }() // printing gives it up
	return a.print(answer)
}
