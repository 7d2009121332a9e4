package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strconv"
	"strings"
)

// graphJobs times parity and reachability games, and the PGSolver files that match a pattern.
func graphJobs(pattern string) ([]job, error) {
	solve := func(label string, in input, flags ...string) command {
		return command{label: label, args: append([]string{"solve"}, flags...), input: in}
	}
	besideOink := func(name string, in input, flags ...string) job {
		j := job{name: name, ours: solve("", in, flags...)}
		for _, solver := range []string{"--npp -w -1", "--pp -w -1", "--tl -w -1", "--zlk -w -1", "--zlk -w 0"} {
			j.rivals = append(j.rivals, command{label: "`oink " + solver + "`", program: "oink", args: strings.Fields(solver), input: in})
		}
		return j
	}
	tenth := randomParityGame(100_000, 8, false)
	million, tenMillion := randomParityGame(1_000_000, 8, false), randomParityGame(10_000_000, 8, false)
	targets := make([]string, 100)
	for i := range targets {
		targets[i] = strconv.Itoa(i)
	}
	reach := "--reach=" + strings.Join(targets, ",")
	jobs := []job{
		besideOink("Parity, 1,000,000 vertices", million),
		besideOink("Parity, 1,000,000 vertices, `--json`", million, "--json"),
		besideOink("Parity, 10,000,000 vertices", tenMillion),
		besideOink("Parity, 1,000,000 vertices, turns alternating", randomParityGame(1_000_000, 8, true)),
		{name: "Parity, 1,000,000 priorities", ours: solve("", randomParityGame(1_000_000, 1_000_000, false)), peer: solve("8 priorities", million)},
		{name: "Reachability, 1,000,000 vertices", ours: solve("", million, reach), peer: solve("a tenth of the edges", tenth, reach)},
		{name: "Reachability, 10,000,000 vertices", ours: solve("", tenMillion, reach), peer: solve("a tenth of the edges", million, reach)},
		{name: "Chance, 10,000 vertices", ours: solve("", randomChanceGame(10_000))},
	}
	paths, err := filepath.Glob(pattern)
	for _, path := range paths {
		jobs = append(jobs, besideOink("Parity, "+filepath.Base(path), input{file: path}))
	}
	return jobs, err
}

// randomParityGame has 1 to 3 edges a vertex. If turns alternate, it has 2 to 4, each to
// the other player's vertex, so that no player controls a cycle.
func randomParityGame(vertices, priorities int, alternating bool) input {
	return input{file: fmt.Sprintf("parity-%d-%d-%t.pg", vertices, priorities, alternating), nodes: vertices, write: func(w *bufio.Writer) {
		r := rand.New(rand.NewPCG(1, 0))
		fmt.Fprintf(w, "parity %d;\n", vertices-1)
		for v := range vertices {
			owner, edges := r.IntN(2), 1+r.IntN(3)
			if alternating {
				owner, edges = v%2, edges+1
			}
			fmt.Fprintf(w, "%d %d %d", v, r.IntN(priorities), owner)
			for separator := " "; edges > 0; edges, separator = edges-1, "," {
				next := r.IntN(vertices)
				if alternating {
					next = next&^1 | (1 - owner)
				}
				fmt.Fprintf(w, "%s%d", separator, next)
			}
			fmt.Fprintln(w, ";")
		}
	}}
}

// randomChanceGame has two edges a vertex, and chance owns two thirds. One vertex in 50
// leads just to the target and to a trap.
func randomChanceGame(vertices int) input {
	return input{file: fmt.Sprintf("chance-%d.game", vertices), write: func(w *bufio.Writer) {
		r := rand.New(rand.NewPCG(1, 0))
		fmt.Fprint(w, "players: A, B\nreach: v0\nv0 (A)\nv1 (A)\n")
		for v := 2; v < vertices; v++ {
			first, second := r.IntN(vertices), r.IntN(vertices)
			if v%50 == 0 {
				first, second = 0, 1
			}
			fmt.Fprintf(w, "v%d (%s) -> v%d, v%d\n", v, []string{"A", "B", "chance"}[min(r.IntN(6), 2)], first, second)
		}
	}}
}
