package open

import (
	"slices"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// maxInstructions bounds an expression once its counts are written out.
const maxInstructions = 200_000

// program is a nondeterministic automaton, by Thompson's construction.
type program struct {
	instructions []instruction
	entry        int32
}

// instruction reads a bit and goes on to next[0]; or, if it forks, goes on to both
// without reading. The first of a program stands for a match.
type instruction struct {
	reads bits
	forks bool
	next  [2]int32
}

const match = 0

func compile(e expression) (*program, error) {
	p := &program{instructions: make([]instruction, 1)}
	p.entry = e.emit(p, match)
	if p.full() {
		return nil, fault.Limit("with its counts written out, the expression passes the limit of %s symbols", words.Number(maxInstructions))
	}
	return p, nil
}

func (p *program) full() bool { return len(p.instructions) > maxInstructions }

func (p *program) add(i instruction) int32 {
	p.instructions = append(p.instructions, i)
	return int32(len(p.instructions) - 1)
}

func (p *program) fork(a, b int32) int32 {
	return p.add(instruction{forks: true, next: [2]int32{a, b}})
}

func (b bits) emit(p *program, next int32) int32 {
	return p.add(instruction{reads: b, next: [2]int32{next}})
}

func (s sequence) emit(p *program, next int32) int32 {
	if len(s) == 0 {
		return p.fork(next, next) // so that repeating nothing also fills the program
	}
	for _, e := range slices.Backward(s) {
		next = e.emit(p, next)
	}
	return next
}

func (c choice) emit(p *program, next int32) int32 {
	entry := c[0].emit(p, next)
	for _, e := range c[1:] {
		entry = p.fork(entry, e.emit(p, next))
	}
	return entry
}

func (r repeat) emit(p *program, next int32) int32 {
	entry, copies := next, r.least
	switch r.most {
	case 0:
		return sequence{}.emit(p, next)
	case unbounded:
		entry = p.fork(next, next)
		body := r.body.emit(p, entry)
		p.instructions[entry].next[0] = body
		if copies > 0 { // the loop serves as one, or nested repeats would double the size
			entry, copies = body, copies-1
		}
	}
	for i := r.least; i < r.most && !p.full(); i++ {
		entry = p.fork(r.body.emit(p, entry), next)
	}
	for ; copies > 0 && !p.full(); copies-- {
		entry = r.body.emit(p, entry)
	}
	return entry
}
