package main

import (
	"bytes"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
)

// An input that never ends must give way to each way of stopping.
func TestStopping(t *testing.T) {
	for _, test := range []struct {
		name, flag string
		status     int
		says       string
	}{
		{"timeout", "--timeout=50ms", 3, "the time limit of 50ms"},
		{"memory", "--memory=16MiB", 3, "the memory limit of 16MiB"},
		{"interrupt", "--threads=1", 130, "interrupted"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			if test.name == "interrupt" && runtime.GOOS == "windows" {
				t.Skip("there is no signal to send")
			}
			var stderr strings.Builder
			cmd := exec.CommandContext(t.Context(), "zermelo", "solve", "-", test.flag)
			cmd.Stderr = &stderr
			stdin, err := cmd.StdinPipe()
			if err != nil {
				t.Fatal(err)
			}
			if err := cmd.Start(); err != nil {
				t.Fatal(err)
			}
			// More than a pipe holds, so once this returns the command is at work.
			_, _ = stdin.Write(bytes.Repeat([]byte("\n"), 64<<20))
			if test.name == "interrupt" {
				_ = cmd.Process.Signal(os.Interrupt)
			}
			if got := exitStatus(cmd.Wait()); got != test.status || !strings.Contains(stderr.String(), test.says) {
				t.Errorf("exit status %d with %q, want %d with %q", got, &stderr, test.status, test.says)
			}
		})
	}
}
