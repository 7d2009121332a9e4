package hex

import (
	"math/bits"
	"sync"
)

// ring is the stones around a cell: a bit for each direction, Black's and then White's.
type ring uint16

const allDirections = 1<<directions - 1

func stoneAt(direction, player int) ring { return 1 << (direction + directions*player) }

// fate is what its ring says of an empty cell.
type fate struct {
	// dead says that the colour of the cell can never matter.
	dead bool
	// majority is the player with more stones around the cell.
	majority uint8
	// killers has, for each player, the directions in which one more stone makes the cell dead.
	killers [2]uint8
}

var fates = sync.OnceValue(func() *[1 << (2 * directions)]fate {
	table := new([1 << (2 * directions)]fate)
	// A ring with one more stone has a higher number, and so is done earlier.
	for r := len(table) - 1; r >= 0; r-- {
		black, white := uint8(r&allDirections), uint8(r>>directions)
		if black&white != 0 {
			continue
		}
		f := &table[r]
		if bits.OnesCount8(white) > bits.OnesCount8(black) {
			f.majority = 1
		}
		free := allDirections &^ (black | white)
		for direction := range directions {
			for player := range f.killers {
				if free>>direction&1 != 0 && table[ring(r)|stoneAt(direction, player)].dead {
					f.killers[player] |= 1 << direction
				}
			}
		}
		if free != 0 {
			f.dead = f.killers == [2]uint8{free, free}
		} else {
			// If each colour makes one arc, a stone in the middle joins nothing new.
			f.dead = bits.OnesCount8(black^(black>>1|black&1<<(directions-1))) <= 2
		}
	}
	return table
})
