// Command zermelo solves games exactly, and shows and proves how.
package main

import (
	"os"

	"github.com/zermelo-solver/zermelo/internal/cli"
)

func main() { os.Exit(cli.Main()) }
