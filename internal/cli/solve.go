package cli

import (
	"context"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/zermelo-solver/zermelo"
	"github.com/zermelo-solver/zermelo/internal/files"
)

func (a *app) solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve GAME",
		Short: "Say who wins, or gets what, and how",
		Long: `A tree gets a subgame-perfect equilibrium: by backward induction, where ties go to
the first move listed, or with hidden information subgame by subgame. A table gets
its first pure equilibrium, or else a mixed one.

A position gets its outcome for the player to move, and the winning moves. If Left
and Right have different moves, it gets its value. A + joins games into a sum, and
zermelo games lists those that are built in.`,
		Example: `  zermelo solve example:pay-raise
  zermelo solve example:centipede --steps
  zermelo solve example:tie --all
  zermelo solve example:pay-raise --from "yes, no"
  zermelo solve example:kuhn-poker --proof kuhn.proof
  zermelo solve example:dilemma --repeat 2
  zermelo solve nim 3 4 5 --steps
  zermelo solve nim 3 4 + kayles 7
  zermelo solve wythoff 20 20 --list losses
  zermelo solve domineering 3x4`,
	}
	var out solutionFiles
	a.switchFlag(cmd, "all", zermelo.All(), "give every best move; in a tree or table, every outcome and the pure solutions")
	steps := a.switchFlag(cmd, "steps", zermelo.Steps(), "show the reasoning step by step")
	a.switchFlag(cmd, "value-only", zermelo.ValueOnly(), "say who wins a position, and look for no move")
	a.switchFlag(cmd, "distance", zermelo.Distance(), "count the moves to the end, if the winner hurries and the loser stalls")
	a.switchFlag(cmd, "strong", zermelo.Strong(), "count the wins, losses and draws among the positions that play can reach")
	var listed outcomes
	cmd.Flags().Var(&listed, "list", "list those positions that are `wins`, losses or draws")
	_ = cmd.RegisterFlagCompletionFunc("list", cobra.FixedCompletions(outcomeWords, cobra.ShellCompDirectiveNoFileComp))
	cmd.Flags().StringVar(&out.proof, "proof", "", "write a proof to `FILE` (compressed if it ends in .gz, .zst or .xz)")
	cmd.Flags().StringVar(&out.profile, "profile-out", "", "write the full strategies to `FILE` as JSON")
	a.searchFlags(cmd)
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if a.format != "" && *steps {
			return badUsage("--format %s prints only lines of probabilities, so it does not go with --steps", gambitFormat)
		}
		return out.check()
	}
	return a.gameCommand(cmd, func(ctx context.Context, g *zermelo.Game) error {
		answer, limited := g.Solve(ctx, append(a.options(), listed.options...)...)
		if err := out.save(ctx, answer); err != nil {
			return err
		}
		return a.conclude(answer, limited)
	}, &out.proof, &out.profile)
}

func (a *app) nashCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "nash GAME",
		Short: "Find the Nash equilibria",
		Long: `With two players, list every extreme Nash equilibrium, and group them into
components. With more, follow the logit path to one.

Each equilibrium is checked exactly before it is printed, or is called approximate.
A search that --timeout cuts short prints what it has found.`,
		Example: `  zermelo nash example:concert
  zermelo nash example:beer-quiche --pure
  zermelo nash example:kuhn-poker --approx 0.001
  zermelo nash example:chicken --format gambit`,
	}
	var out solutionFiles
	var tolerance number
	flags := cmd.Flags()
	pure := a.switchFlag(cmd, "pure", zermelo.Pure(), "count and list those in which nobody mixes")
	a.switchFlag(cmd, "one", zermelo.One(), "find just one, which is far quicker")
	label := flags.Int("label", 0, "find one by the path of Lemke and Howson that drops label `N`: the rows count from 1, then the columns")
	flags.Var(&tolerance, "approx", "find a profile from which the players can gain at most `EPS` in all")
	flags.StringVar(&out.profile, "profile-out", "", "with --approx, write the full strategies to `FILE` as JSON")
	a.searchFlags(cmd)
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if out.profile != "" && !flags.Changed("approx") {
			return badUsage("--profile-out writes one profile, so it goes with solve or with nash --approx")
		}
		return out.check()
	}
	return a.gameCommand(cmd, func(ctx context.Context, g *zermelo.Game) error {
		options := a.options()
		if flags.Changed("label") {
			options = append(options, zermelo.StartLabel(*label))
		}
		if flags.Changed("approx") {
			options = append(options, zermelo.Approx(tolerance.Rat))
		}
		if a.format == gambitFormat && *pure {
			options = append(options, zermelo.Reduced()) // as Gambit does
		}
		answer, limited := g.Nash(ctx, options...)
		if err := out.save(ctx, answer); err != nil {
			return err
		}
		return a.conclude(answer, limited)
	}, &out.profile)
}

// searchFlags adds what solve and nash share.
func (a *app) searchFlags(cmd *cobra.Command) {
	a.limitFlag(cmd)
	a.budgetFlag(cmd)
	cmd.Flags().StringVar(&a.format, "format", "", "with `gambit`, print only Gambit's lines, such as NE,1,0,0,1")
	_ = cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions([]string{gambitFormat}, cobra.ShellCompDirectiveNoFileComp))
}

// solutionFiles are the files to write beside the answer, if they are named.
type solutionFiles struct{ proof, profile string }

func (f solutionFiles) check() error {
	switch {
	case f.proof == standardStream || f.profile == standardStream:
		return badUsage("standard output holds the answer, so --proof and --profile-out need a file")
	case slices.Contains(zermelo.Formats(), files.Format(f.proof)) || slices.Contains(zermelo.Formats(), files.Format(f.profile)):
		return badUsage("--proof and --profile-out write JSON, and would replace a game of that name")
	}
	return nil
}

// save writes nothing once ctx has ended, but what is known can still be said.
func (f solutionFiles) save(ctx context.Context, answer zermelo.Answer) error {
	if answer == nil || ctx.Err() != nil {
		return nil //nolint:nilerr // the answer's own error tells of it
	}
	if err := save(ctx, answer, f.proof, "proof", prover.WriteProof); err != nil {
		return err
	}
	return save(ctx, answer, f.profile, "profile", profiler.WriteProfile)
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
