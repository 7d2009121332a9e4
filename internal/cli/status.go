package cli

import (
	"fmt"
	"io"
	"sync"

	"github.com/zermelo-solver/zermelo"
)

// statusLine is a line of a terminal that says how far the work has come.
type statusLine struct {
	sync.Mutex
	terminal io.Writer // nil if there is none, or the work is over
	shown    bool
}

const eraseLine = "\r\x1b[K"

func (s *statusLine) show(status zermelo.Status) {
	s.Lock()
	defer s.Unlock()
	if s.terminal != nil {
		fmt.Fprint(s.terminal, eraseLine, status.Text)
		s.shown = true
	}
}

// end makes room for the answer.
func (s *statusLine) end() {
	s.Lock()
	defer s.Unlock()
	if s.shown {
		fmt.Fprint(s.terminal, eraseLine)
	}
	s.terminal, s.shown = nil, false
}
