package latex

import (
	"io"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/tabletest"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
)

func TestNamesStayText(t *testing.T) {
	b := table.NewBuilder(table.Player{Name: "R&D", Strategies: []string{`\input{x}`}}, table.Player{Name: "甲", Strategies: []string{"$5_a^b 10%"}})
	b.Describe("Two\nlines", "")
	b.Cell(rat.New(-1, 3), rat.Int(2))
	game, _ := b.Build()
	var got strings.Builder
	warnings, err := Write(&got, game)
	if err != nil || len(warnings) != 2 {
		t.Errorf("got %v and %q, want warnings of the title and the font", err, warnings)
	}
	for _, want := range []string{"% Two lines\n", `R\&D  & \textbackslash{}input\{x\} & $-\frac{1}{3},\ 2$`, `{\$5\_a\textasciicircum{}b 10\%}`} {
		if !strings.Contains(got.String(), want) {
			t.Errorf("%s\nlacks %s", &got, want)
		}
	}
}

func TestThreePlayersAreSentToNFG(t *testing.T) {
	if _, err := Write(io.Discard, tabletest.Random(0, 9, 2, 2, 2)); err == nil || !strings.Contains(err.Error(), ".nfg") {
		t.Errorf("error = %v, want a hint of .nfg", err)
	}
}
