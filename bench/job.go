package main

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/zermelo-solver/zermelo/internal/words"
)

// job is one of our commands, and the command to hold it against.
type job struct {
	name       string
	ours, peer command // a peer without a label is none
	// counts is a field of our JSON to give as a rate, in place of a peer.
	counts string
}

// command runs a program, which is ours if empty. Its input, if it has one, is
// the last argument, or standard input if an argument is "-".
type command struct {
	label   string
	program string
	args    []string
	input   input
}

// input is a generated file.
type input struct {
	file  string
	nodes int
	write func(*bufio.Writer)
}

// sample is what a run cost.
type sample struct {
	wall   time.Duration
	bytes  int64 // peak resident memory, or 0 if the system does not say
	output []byte
}

// slow is the time from which one run is enough.
const slow = 5 * time.Second

// measure runs the two commands in turn, so that both meet the same noise.
func (j job) measure(folder string, runs int) (row string, err error) {
	hasPeer := j.peer.label != "" && j.peer.installed(folder)
	var ours, theirs []sample
	for range runs {
		if ours, err = j.ours.addSample(ours, folder); err != nil {
			return "", err
		}
		if hasPeer {
			if theirs, err = j.peer.addSample(theirs, folder); err != nil {
				return "", err
			}
		}
	}
	size, err := j.ours.input.size(folder)
	if err != nil {
		return "", err
	}
	own := median(ours)
	row = fmt.Sprintf("| %s | %s | %s | %s | %s |", j.name, size, milliseconds(own.wall), own.memory(j.ours.input.nodes), j.peer.label)
	switch {
	case j.counts != "":
		rate, err := own.rate(j.counts)
		return row + " " + rate + " | | |", err
	case !hasPeer:
		return row + words.If(j.peer.label == "", "", " not on PATH") + " | | |", nil
	}
	peer, memoryRatio := median(theirs), ""
	if own.bytes > 0 && j.peer.program != "wc" { // which holds none of its input
		memoryRatio = ratio(float64(own.bytes), float64(peer.bytes))
	}
	return fmt.Sprintf("%s %s | %s | %s |", row, milliseconds(peer.wall), ratio(own.wall.Seconds(), peer.wall.Seconds()), memoryRatio), nil
}

func (c command) path(folder string) string {
	program := cmp.Or(c.program, "zermelo")
	if _, ok := built[program]; ok {
		return filepath.Join(folder, program)
	}
	return program
}

func (c command) installed(folder string) bool {
	_, err := exec.LookPath(c.path(folder))
	return err == nil
}

func (c command) addSample(samples []sample, folder string) ([]sample, error) {
	if len(samples) > 0 && samples[0].wall > slow {
		return samples, nil
	}
	cmd := exec.Command(c.path(folder), c.args...)
	if c.input.file != "" {
		f, err := c.input.open(folder)
		if err != nil {
			return nil, err
		}
		defer f.Close()
		if slices.Contains(c.args, "-") {
			cmd.Stdin = f
		} else {
			cmd.Args = append(cmd.Args, f.Name())
		}
	}
	var output, complaints bytes.Buffer
	cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), "LC_ALL=C"), &output, &complaints
	start := time.Now()
	if err := cmd.Run(); err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", cmd, err, &complaints)
	}
	return append(samples, sample{time.Since(start), peakMemory(cmd.ProcessState), output.Bytes()}), nil
}

func (in input) open(folder string) (*os.File, error) {
	path, err := in.generate(folder)
	if err != nil {
		return nil, err
	}
	return os.Open(path)
}

func (in input) size(folder string) (string, error) {
	if in.file == "" {
		return "", nil
	}
	info, err := os.Stat(filepath.Join(folder, in.file))
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("%.1f MB", float64(info.Size())/1e6), nil
}

func (in input) generate(folder string) (path string, err error) {
	path = filepath.Join(folder, in.file)
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, os.ErrExist) {
		return path, nil
	} else if err != nil {
		return "", err
	}
	w := bufio.NewWriter(f)
	in.write(w)
	return path, errors.Join(w.Flush(), f.Sync(), f.Close())
}

// median returns the median time with the highest peak of memory.
func median(samples []sample) sample {
	slices.SortFunc(samples, func(a, b sample) int { return cmp.Compare(a.wall, b.wall) })
	highest := slices.MaxFunc(samples, func(a, b sample) int { return cmp.Compare(a.bytes, b.bytes) })
	return sample{samples[len(samples)/2].wall, highest.bytes, highest.output}
}

func (s sample) rate(field string) (string, error) {
	var answer map[string]any
	err := json.Unmarshal(s.output, &answer)
	n, _ := answer[field].(float64)
	return fmt.Sprintf("%s %s a second", words.Number(int(n/s.wall.Seconds())), field), err
}

func (s sample) memory(nodes int) string {
	const many = 1_000_000 // below this, the runtime's own memory shows
	switch {
	case s.bytes == 0:
		return ""
	case nodes < many:
		return fmt.Sprintf("%d MiB", s.bytes>>20)
	}
	return fmt.Sprintf("%d MiB, %d B a node", s.bytes>>20, s.bytes/int64(nodes))
}

func milliseconds(d time.Duration) string {
	if d < 10*time.Millisecond {
		return fmt.Sprintf("%.1f ms", d.Seconds()*1000)
	}
	return fmt.Sprintf("%d ms", d.Milliseconds())
}

func ratio(ours, theirs float64) string {
	if ours < theirs/10 {
		return fmt.Sprintf("1/%.0f", theirs/ours)
	}
	return fmt.Sprintf("%.2f", ours/theirs)
}
