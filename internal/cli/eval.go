package cli

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/zermelo-solver/zermelo"
	"github.com/zermelo-solver/zermelo/internal/fault"
)

const notationHelp = `  3  -1/2  0.75         numbers, whose denominator is a power of 2
  *  *3  ^  vv*  1^3*2  nimbers, ups and downs, alone or after a number
  ^<2>  ^[2]  Tiny(1)   a power of up, a sum of its powers, a tiny; also Miny
  {1,*|0}  {2||1|0}     Left's options, then Right's; the longest bar is outermost
  +-1  3+-1  +-{1,1*}   switches: {1|-1}, {4|2} and {1,1*|-1,-1*}
  G + H   G - H   3 * G sums, differences and multiples
  == != < <= > >= <>    comparisons; <> is "confused with"
  G.Mean  Mean(G)       also Temperature, Birthday, LeftStop and RightStop
  3 NimSum 5            also NimProduct
  domineering(3, 4)     also hackenbush("BRB") and toads("TT.FF")
  G := {1|0}; G + G     variables`

func (a *app) evalCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "eval [EXPRESSION]",
		Short: "Give the value of a Left/Right expression",
		Long: `Give the canonical form of a game between Left and Right in which the last move
wins, and say who wins it and how hot it is; or compare two games.

` + notationHelp + `

Put quotes round an expression, since a shell has its own uses for | * < and >.
Without one, eval is a calculator that answers each line of standard input.`,
		Example: `  zermelo eval "{4|-2}"
  zermelo eval "{0,*|1} + ^" --steps
  zermelo eval "^ <> *"
  zermelo eval "domineering(3, 4)"`,
		ValidArgsFunction:  cobra.NoFileCompletions,
		DisableFlagParsing: true, // it would take -^ for a flag
	}
	cmd.Flags().SortFlags = false
	steps := a.switchFlag(cmd, "steps", zermelo.Steps(), "show the reasoning step by step")
	a.limitFlag(cmd)
	a.resources.addFlags(cmd.Flags())
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		a.flags = cmd.Flags()
		parts, err := parseAroundExpression(cmd, args)
		if err != nil {
			return err
		}
		if a.flags.Changed("help") {
			return cmd.Help()
		}
		if err := a.checkOptions(); err != nil {
			return err
		}
		if len(parts) == 0 || slices.Equal(parts, []string{standardStream}) {
			return a.calculate(cmd, *steps)
		}
		return a.resources.within(cmd.Context(), &a.answered, func(ctx context.Context) error {
			return a.conclude(zermelo.Eval(ctx, strings.Join(parts, " "), a.options()...))
		})
	}
	return cmd
}

// parseAroundExpression parses the flags and returns the other arguments. Of
// those that start with a single dash, only -h is a flag.
func parseAroundExpression(cmd *cobra.Command, args []string) ([]string, error) {
	flags := cmd.Flags()
	isValue := false
	for i, arg := range args {
		long, isLong := strings.CutPrefix(arg, "--")
		if !isLong && !isValue && arg != "-h" {
			args[i] = notAFlag + arg
		}
		flag := flags.Lookup(long)
		isValue = isLong && flag != nil && flag.NoOptDefVal == ""
	}
	if err := flags.Parse(args); err != nil {
		return nil, explainFlag(cmd, err)
	}
	parts := flags.Args()
	for i := range parts {
		parts[i] = strings.TrimLeft(parts[i], notAFlag)
	}
	return parts, nil
}

// explainFlag words the flag parser's complaint as cobra's own parsing would.
func explainFlag(cmd *cobra.Command, err error) error {
	if e, ok := errors.AsType[*fault.Error](suggestFlag(cmd, err)); ok {
		return e
	}
	return usageError(err.Error())
}
