package play

import (
	"context"
	cryptorand "crypto/rand"
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/zermelo-solver/zermelo/internal/explain"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/whole"
	"github.com/zermelo-solver/zermelo/rat"
)

// Settings says how a match is played.
type Settings struct {
	// People says for each player whether a person makes its moves.
	People []bool
	Seed   uint64
	// Think is the time for a move, or 0 for as long as it takes.
	Think time.Duration
	// Limit caps the lists of moves.
	Limit int
}

// Match is a game in progress.
type Match struct {
	game Game
	Settings
	line []stop
	// visited has the last place in line of each position that can come again.
	visited map[any]int
}

// stop is a position on the line of play.
type stop struct {
	Position
	arrival explain.Step // the move that led here
	end     *explain.Ending
	// lap is how many moves ago play was last here, or 0. The stops in a row that
	// have that lap, this one included, are retraced.
	lap, retraced int
}

// NewMatch starts a match.
func NewMatch(g Game, s Settings) *Match {
	m := &Match{game: g, Settings: s, visited: map[any]int{}}
	m.arrive(g.Start, explain.Step{})
	return m
}

func (m *Match) now() *stop { return &m.line[len(m.line)-1] }

func (m *Match) isPerson(player int) bool { return player >= 0 && m.People[player] }

func keyOf(p Position) any {
	if c, ok := p.(circling); ok {
		return c.key()
	}
	return nil
}

// arrive ends play that has gone round the same loop twice in a row.
func (m *Match) arrive(p Position, by explain.Step) {
	s := stop{Position: p, arrival: by, end: p.ending()}
	if key := keyOf(p); key != nil {
		if before, ok := m.visited[key]; ok {
			s.lap, s.retraced = len(m.line)-before, 1
			if m.now().lap == s.lap {
				s.retraced += m.now().retraced
			}
		}
		m.visited[key] = len(m.line)
	}
	m.line = append(m.line, s)
	if s.retraced > s.lap {
		m.now().end = m.forever()
	}
}

// forever says how play would end if it kept to its last lap.
func (m *Match) forever() *explain.Ending {
	loop := make([]Position, m.now().lap)
	for i := range loop {
		loop[i] = m.line[len(m.line)-len(loop)+i].Position
	}
	return m.now().Position.(circling).forever(loop)
}

func (m *Match) make(chosen move, guessed bool) {
	m.arrive(chosen.to(), explain.Step{Player: m.now().mover(), Move: chosen.name(), Guessed: guessed})
}

func (m *Match) needMove() error {
	if m.now().end != nil {
		return fault.New("the game is over")
	}
	return nil
}

// needPerson keeps people from making the computer's moves, and from seeing what it knows.
func (m *Match) needPerson() error {
	if m.now().end == nil && !m.isPerson(m.now().mover()) {
		return fault.New("it is the computer's turn")
	}
	return m.needMove()
}

// Move makes a person's move.
func (m *Match) Move(typed string) error {
	if err := m.needPerson(); err != nil {
		return err
	}
	chosen, err := m.find(typed)
	if err == nil {
		m.make(chosen, false)
	}
	return err
}

// MoveBest makes the move of perfect play, or of chance, whoever's turn it is.
func (m *Match) MoveBest(ctx context.Context) error {
	if err := m.needMove(); err != nil {
		return err
	}
	a, err := m.advise(ctx)
	if err != nil {
		return err
	}
	m.make(a.moves[draw(m.dice(), a.odds)], a.guessed && m.now().mover() != explain.Chance)
	return nil
}

// Undo takes back the last move that a person's player made, and all after it.
func (m *Match) Undo() error {
	last := m.lastByPerson()
	if last == 0 {
		return fault.New("there is no move of yours to take back")
	}
	for ; len(m.line) > last; m.line = m.line[:len(m.line)-1] {
		if s := m.now(); s.lap > 0 {
			m.visited[keyOf(s.Position)] -= s.lap
		} else {
			delete(m.visited, keyOf(s.Position))
		}
	}
	return nil
}

// lastByPerson returns the place in line to which a person last moved, or 0.
func (m *Match) lastByPerson() int {
	for i, s := range slices.Backward(m.line[1:]) {
		if m.isPerson(s.arrival.Player) {
			return i + 1
		}
	}
	return 0
}

// dice depends only on the seed and the number of moves made, so neither a hint nor an undo changes a draw.
func (m *Match) dice() *rand.ChaCha8 {
	var seed [32]byte
	binary.LittleEndian.PutUint64(seed[:], m.Seed)
	binary.LittleEndian.PutUint64(seed[8:], uint64(len(m.line)))
	return rand.NewChaCha8(seed)
}

// draw picks an index with exactly these probabilities.
func draw(dice *rand.ChaCha8, odds []rat.Rat) int {
	shares, total := whole.Scale(odds)
	ticket, _ := cryptorand.Int(dice, total) // the dice never fail
	for i, share := range shares {
		if ticket.Sub(ticket, share).Sign() < 0 {
			return i
		}
	}
	return len(odds) - 1
}
