package zermelo

import "github.com/zermelo-solver/zermelo/internal/solve/calculator"

func leftRightFunctions() []calculator.Game { return nil }
