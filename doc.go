// Package zermelo solves games exactly, and shows and proves how.
//
// [Load] a game from a file or [Read] it from anywhere, or build one with package
// [github.com/zermelo-solver/zermelo/tree] or [github.com/zermelo-solver/zermelo/table]
// and pass it to [FromTree] or [FromTable].
// Then ask the [Game] a question. Each [Answer] is a plain value: read its
// fields, print it with WriteText, or encode it with encoding/json to get what
// the zermelo command prints with --json.
//
// The concrete type of an answer depends on the kind of game. For a tree,
// [Game.Solve] gives a [*TreeSolution] and [Game.Info] a [*TreeInfo]; for a table
// they give a [*TableSolution] and a [*TableInfo].
//
// Bad input and limits are reported as an [*Error]. Work stops when its context
// ends, and then the context's error is returned.
package zermelo
