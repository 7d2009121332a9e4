package main

import (
	"bufio"
	"path/filepath"
	"strings"
)

// boardJobs times the board games, and the files of Connect Four positions that match a pattern.
func boardJobs(pattern string) ([]job, error) {
	solve := func(args string) command { return command{args: strings.Fields("solve " + args)} }
	scores := func(label, threads string, in input) command {
		c := solve("connect4 --distance --value-only --positions - --threads " + threads)
		c.label, c.input = label, in
		return c
	}
	// The peers read a line of moves for each position, and are given "-" only to say so.
	peer := func(label, program string, in input) command {
		return command{label: label, program: program, args: []string{"-"}, input: in}
	}
	paths, err := filepath.Glob(pattern)
	var jobs []job
	for _, path := range paths {
		in, name := input{file: path}, "Connect Four, "+filepath.Base(path)
		jobs = append(jobs, job{name: name, ours: scores("", "1", in), peer: peer("Pons", "pons-c4", in)})
	}
	empty := solve("connect4 --distance --value-only --threads 1")
	emptyLine := input{file: "empty-board.txt", write: func(w *bufio.Writer) { _ = w.WriteByte('\n') }}
	onOne := empty
	onOne.label = "one thread"
	return append(jobs,
		job{name: "Connect Four, the empty board", ours: empty, peer: peer("Steininger", "steininger-c4", emptyLine)},
		job{name: "Connect Four, the empty board on two threads", ours: solve("connect4 --distance --value-only --threads 2"), peer: onOne},
		job{name: "Connect Four 6x4, `--strong`, one thread", ours: solve("connect4:6x4 --strong --json --threads 1"), counts: "positions"},
		job{name: "Connect Four 6x4, `--strong`", ours: solve("connect4:6x4 --strong --json"), counts: "positions"},
		job{
			name: "Chess, KQvKR, one thread", ours: solve("chess:KQvKR --cache off --threads 1"),
			peer: command{label: "`rtbgen -g`", program: "rtbgen", args: strings.Fields("-g -t 1 KQvKR")},
		},
		job{
			name: "Chess, KQRvKR, one thread", ours: solve("chess:KQRvKR --cache off --threads 1"),
			peer: command{label: "`rtbgen -g`", program: "rtbgen", args: strings.Fields("-g -t 1 KQRvKR")},
		},
		job{name: "Hex, every 6x6 opening, one thread", ours: solve("hex:6 --all --threads 1")},
		job{name: "Hex, 7x7 at d4, one thread", ours: solve("hex:7 d4 --threads 1")},
		job{name: "Hex, every 7x7 opening", ours: solve("hex:7 --all")},
		job{
			name: "Chomp, every position inside 15x15", ours: solve("chomp 15x15 --strong"),
			peer: command{label: "a sieve in C", program: "chomp-sieve", args: []string{"15", "15"}},
		},
	), err
}
