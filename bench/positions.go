package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
)

// positionJobs times octal games, Nim and Domineering.
func positionJobs() []job {
	period := func(code string) command {
		return command{args: []string{"grundy", "octal:" + code, "--period", "--json"}}
	}
	nim := func(label string, heaps int) command {
		return command{label: label, args: []string{"solve", "nim", "-"}, input: randomHeaps(heaps)}
	}
	domineering := func(size string) job {
		return job{name: "The value of Domineering " + size, ours: command{args: []string{"solve", "domineering", size, "--value-only"}}}
	}
	plainMex := command{label: "a plain mex loop", program: "plainmex", args: []string{"0.16", "105351", "149459"}}
	return []job{
		{name: "The period of octal 0.16", ours: period("0.16"), peer: plainMex},
		{name: "The period of octal 0.354", ours: period("0.354")},
		{name: "Nim, 1,000,000 heaps", ours: nim("", 1_000_000), peer: nim("a tenth of the heaps", 100_000)},
		domineering("5x6"), domineering("6x6"), domineering("6x7"), domineering("4x11"), domineering("3x20"), domineering("5x9"),
	}
}

func randomHeaps(count int) input {
	return input{file: fmt.Sprintf("heaps-%d.txt", count), write: func(w *bufio.Writer) {
		r := rand.New(rand.NewPCG(1, 0))
		for range count {
			fmt.Fprintln(w, r.Uint64N(1<<60))
		}
	}}
}
