package open

// minimal merges the states that no input tells apart, by Hopcroft's algorithm.
//
// A block of states splits another if a bit takes only some of the other's into it.
// Of the two halves, only the smaller needs to be tried as a splitter anew, so a state
// is in at most log n of them.
func (a automaton) minimal() automaton {
	sources := make([][2][]int32, len(a.next))
	for state, next := range a.next {
		for bit, to := range next {
			sources[to][bit] = append(sources[to][bit], int32(state))
		}
	}
	p := newPartition(len(a.next))
	p.mark(matched)
	p.split()
	var splitter []int32
	for b := 1; b < len(p.blocks); b++ { // each block but the first was made as a smaller half
		splitter = append(splitter[:0], p.states[p.blocks[b].start:p.blocks[b].end]...)
		for bit := range 2 {
			for _, state := range splitter {
				for _, source := range sources[state][bit] {
					p.mark(source)
				}
			}
			p.split()
		}
	}
	return a.merged(p.blockOf)
}

// merged returns the automaton with a state for each block, numbered as they first
// come up so that matched stays what it is.
func (a automaton) merged(blockOf []int32) automaton {
	var m automaton
	stateOf := map[int32]int32{}
	for state, block := range blockOf {
		if _, known := stateOf[block]; !known {
			stateOf[block], m.next = int32(len(m.next)), append(m.next, a.next[state])
		}
	}
	for state, next := range m.next {
		m.next[state] = [2]int32{stateOf[blockOf[next[0]]], stateOf[blockOf[next[1]]]}
	}
	m.start = stateOf[blockOf[a.start]]
	return m
}

// partition keeps each block as a range of states, with its marked ones first.
type partition struct {
	states         []int32
	place, blockOf []int32 // by state
	blocks         []block
	touched        []int32 // the blocks that have a mark
}

type block struct{ start, unmarked, end int32 }

func newPartition(n int) *partition {
	p := &partition{blockOf: make([]int32, n), blocks: []block{{end: int32(n)}}}
	for state := range int32(n) {
		p.states, p.place = append(p.states, state), append(p.place, state)
	}
	return p
}

// mark takes a state that has no mark.
func (p *partition) mark(state int32) {
	b := &p.blocks[p.blockOf[state]]
	if b.unmarked == b.start {
		p.touched = append(p.touched, p.blockOf[state])
	}
	other := p.states[b.unmarked]
	p.states[p.place[state]], p.states[b.unmarked] = other, state
	p.place[other], p.place[state] = p.place[state], b.unmarked
	b.unmarked++
}

// split parts the marked states of each block from the rest, and clears the marks.
// The smaller half becomes the new block.
func (p *partition) split() {
	for _, i := range p.touched {
		b := p.blocks[i]
		smaller, larger := block{b.start, b.start, b.unmarked}, block{b.unmarked, b.unmarked, b.end}
		if b.unmarked-b.start > b.end-b.unmarked {
			smaller, larger = larger, smaller
		}
		p.blocks[i] = larger
		for _, state := range p.states[smaller.start:smaller.end] {
			p.blockOf[state] = int32(len(p.blocks))
		}
		if smaller.start < smaller.end {
			p.blocks = append(p.blocks, smaller)
		}
	}
	p.touched = p.touched[:0]
}
