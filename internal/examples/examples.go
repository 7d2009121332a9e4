// Package examples holds the games that ship inside the program.
package examples

import (
	"embed"
	"io/fs"
	"path"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// Prefix starts the name of an example where a file's name could stand.
const Prefix = "example:"

//go:embed *.game
var games embed.FS

// Names returns the examples' names in order, without the prefix.
func Names() []string {
	files, _ := fs.Glob(games, "*") // only a malformed pattern fails
	for i, file := range files {
		files[i] = strings.TrimSuffix(file, path.Ext(file))
	}
	return files
}

// Open returns the example of that name.
func Open(name string) (fs.File, error) {
	f, err := games.Open(name + ".game")
	if err != nil {
		return nil, fault.New("there is no example %s", words.Quote(name)).WithHint("%s", words.Suggest(name, Names()))
	}
	return f, nil
}
