package cli

import (
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func TestLinesEndInAnyWay(t *testing.T) {
	for input, want := range map[string][]string{
		"a\nb\r\n\r\nc\rd":                  {"a", "b", "", "c", "d"},
		"a\r\n":                             {"a"},
		"\xff\xfe\x91\x21\r\x00\n\x001\x00": {"↑", "1"},
	} {
		for _, r := range []io.Reader{strings.NewReader(input), iotest.OneByteReader(strings.NewReader(input))} {
			var got []string
			for lines := newLineScanner(r); lines.Scan(); {
				got = append(got, lines.Text())
			}
			if !slices.Equal(got, want) {
				t.Errorf("%q gives %q, want %q", input, got, want)
			}
		}
	}
}
