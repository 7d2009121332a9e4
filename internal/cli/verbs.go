package cli

import (
	"cmp"
	"context"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/zermelo-solver/zermelo"
	"github.com/zermelo-solver/zermelo/internal/files"
	"github.com/zermelo-solver/zermelo/internal/words"
)

func (a *app) solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve GAME",
		Short: "Say who gets what, and how",
		Long: `Solve a tree by backward induction: the payoffs, the path of play, and a full
strategy for each player. Ties go to the first move listed.`,
		Example: `  zermelo solve example:pay-raise
  zermelo solve example:centipede --steps
  zermelo solve example:tie --all
  zermelo solve example:pay-raise --from "yes, no"
  zermelo solve example:pirates --proof pirates.proof`,
	}
	var all, steps bool
	var budget int
	var proof, profile string
	flags := cmd.Flags()
	flags.BoolVar(&all, "all", false, "give every outcome, and count and list the solutions")
	flags.BoolVar(&steps, "steps", false, "show the reasoning step by step")
	flags.StringVar(&proof, "proof", "", "write a proof to `FILE` (compressed if it ends in .gz, .zst or .xz)")
	flags.StringVar(&profile, "profile-out", "", "write the full strategies to `FILE` as JSON")
	a.limitFlag(cmd)
	flags.IntVar(&budget, "budget", zermelo.DefaultBudget, "with --all, work through about `N` outcomes at most")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		switch {
		case budget < 0:
			return badUsage("--budget cannot be negative")
		case proof == standardStream || profile == standardStream:
			return badUsage("standard output holds the answer, so --proof and --profile-out need a file")
		case slices.Contains(zermelo.Formats(), files.Format(proof)) || slices.Contains(zermelo.Formats(), files.Format(profile)):
			return badUsage("--proof and --profile-out write JSON, and would replace a game of that name")
		}
		return nil
	}
	return a.gameCommand(cmd, func(ctx context.Context, g *zermelo.Game) error {
		options := []zermelo.Option{zermelo.Limit(a.limit), zermelo.Budget(budget)}
		if all {
			options = append(options, zermelo.All())
		}
		if steps {
			options = append(options, zermelo.Steps())
		}
		answer, limited := g.Solve(ctx, options...)
		if answer == nil {
			return limited
		}
		if ctx.Err() != nil { // no file can be written now, but what is known can be said
			return cmp.Or(a.print(answer), ctx.Err())
		}
		if err := save(ctx, answer, proof, "proof", prover.WriteProof); err != nil {
			return err
		}
		if err := save(ctx, answer, profile, "profile", profiler.WriteProfile); err != nil {
			return err
		}
		return cmp.Or(a.print(answer), limited)
	}, &proof, &profile)
}

type (
	prover   interface{ WriteProof(io.Writer) error }
	profiler interface{ WriteProfile(io.Writer) error }
)

// save writes a part of an answer to path, if one is given.
func save[Holder any](ctx context.Context, answer zermelo.Answer, path, part string, write func(Holder, io.Writer) error) error {
	if path == "" {
		return nil
	}
	holder, ok := answer.(Holder)
	if !ok {
		return badUsage("the answer for this kind of game has no %s", part)
	}
	return files.Write(ctx, path, func(w io.Writer) error { return write(holder, w) })
}

func (a *app) infoCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "info GAME",
		Short:   "Say what kind of game this is, and how large",
		Example: `  zermelo info example:pay-raise`,
	}
	a.limitFlag(cmd)
	return a.gameCommand(cmd, func(ctx context.Context, g *zermelo.Game) error {
		answer, err := g.Info(ctx, zermelo.Limit(a.limit))
		if err != nil {
			return err
		}
		return a.print(answer)
	})
}

func (a *app) checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check GAME (--profile PROFILE | --proof FILE)",
		Short: "Say whether a profile is an equilibrium, or a proof holds",
		Long: `Check whether a strategy profile is Nash and subgame perfect, or verify a proof
from the rules alone. The exit status is 1 if the profile is not Nash, or the
proof is not valid.

A PROFILE is one of:
  "stay out, fight"              moves by name
  "Ann: no; Bob: no, yes; ..."   a move per information set, as info lists them
  "enter, fight 1/3 + share 2/3" mixtures
  "NE,1,0,0,1"                   a line from Gambit
  @FILE                          any of these, or JSON from solve`,
		Example: `  zermelo check example:market-entry --profile "stay out, fight"
  zermelo check example:pirates --proof pirates.proof`,
	}
	var profile, proof string
	cmd.Flags().StringVar(&profile, "profile", "", "the strategy `PROFILE` to check")
	cmd.Flags().StringVar(&proof, "proof", "", "the proof `FILE` to verify")
	a.limitFlag(cmd)
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if cmd.Flags().Changed("profile") == (proof != "") {
			return badUsage("check needs either --profile or --proof")
		}
		return nil
	}
	return a.gameCommand(cmd, func(ctx context.Context, g *zermelo.Game) error {
		checkProfile := func(name string, r io.Reader) error {
			return a.judge(g.CheckProfile(ctx, name, r, zermelo.Limit(a.limit)))
		}
		if proof != "" {
			return a.readFile(proof, func(name string, r io.Reader) error { return a.judge(g.CheckProof(ctx, name, r)) })
		}
		if path, ok := strings.CutPrefix(profile, "@"); ok {
			return a.readFile(path, checkProfile)
		}
		if info, err := os.Stat(profile); err == nil && !info.IsDir() && files.Format(profile) != "" {
			return badUsage("%s is a file; to read it, write --profile @%s", words.Quote(profile), profile)
		}
		return checkProfile("--profile", strings.NewReader(profile))
	})
}

func (a *app) judge(verdict zermelo.Verdict, err error) error {
	if err == nil {
		err = a.print(verdict)
	}
	if err == nil && !verdict.Holds() {
		return errFalse
	}
	return err
}

func (a *app) convertCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "convert GAME (-o FILE | --to FORMAT)",
		Short: "Write a game in another format",
		Long: `Write a game as .game or .efg, with a warning for anything that the format
cannot hold. A name that goes on with .gz, .zst or .xz is compressed.`,
		Example: `  zermelo convert example:centipede -o centipede.efg
  zermelo convert centipede.efg --to game`,
	}
	var output, format string
	cmd.Flags().StringVarP(&output, "output", "o", "", "write to `FILE`, in the format of its extension")
	cmd.Flags().StringVar(&format, "to", "", "write this `FORMAT` ("+words.Or(zermelo.Formats())+"), to standard output if there is no -o")
	_ = cmd.RegisterFlagCompletionFunc("to", cobra.FixedCompletions(zermelo.Formats(), cobra.ShellCompDirectiveNoFileComp))
	toStdout := func() bool { return output == "" || output == standardStream }
	cmd.PreRunE = func(*cobra.Command, []string) error {
		extension := files.Format(output)
		format = cmp.Or(files.Format("."+format), extension)
		switch {
		case format != extension && slices.Contains(zermelo.Formats(), extension):
			return badUsage("--to says %s, but -o names a .%s file", words.Clip(format), extension)
		case format == "":
			return badUsage("convert needs -o with a name such as game.efg, or --to efg")
		case toStdout() && a.json:
			return badUsage("with --json, convert needs -o FILE")
		}
		return nil
	}
	return a.gameCommand(cmd, func(ctx context.Context, g *zermelo.Game) (err error) {
		var conversion *zermelo.Conversion
		write := func(w io.Writer) (err error) {
			conversion, err = g.Convert(w, format)
			return err
		}
		if toStdout() {
			err = a.printFile(write)
		} else if err = files.Write(ctx, output, write); err == nil {
			err = a.print(conversion)
		}
		if err != nil {
			return err
		}
		a.warn(conversion.Warnings)
		return nil
	}, &output)
}

func (a *app) gamesCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "games",
		Short:             "List the games that ship with Zermelo",
		Example:           `  zermelo games`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			catalog, err := zermelo.Games(cmd.Context())
			if err != nil {
				return err
			}
			return a.print(catalog)
		},
	}
}
