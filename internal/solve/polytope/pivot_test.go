package polytope

import (
	"math/big"
	"math/rand/v2"
	"testing"
)

func (f *Face) fractions() (rows [][]*big.Rat) {
	rows = make([][]*big.Rat, len(f.rows))
	for row := range rows {
		for column := range f.columns {
			rows[row] = append(rows[row], new(big.Rat).SetFrac(f.at(row, column).big(), f.det.big()))
		}
	}
	return rows
}

// pivoted is the textbook's rule, in fractions.
func pivoted(before [][]*big.Rat, row, column, i, j int) *big.Rat {
	x := new(big.Rat).Inv(before[row][column])
	if j != column {
		x.Mul(x, before[row][j])
	}
	if i == row {
		return x
	}
	x.Neg(x.Mul(x, before[i][column]))
	if j != column {
		x.Add(x, before[i][j])
	}
	return x
}

// Many twos make long shifts, and dropping rows and columns can leave det the longest number.
func TestPivotMatchesFractions(t *testing.T) {
	widths := map[int]bool{}
	for seed := range uint64(3000) {
		r := rand.New(rand.NewPCG(seed, 0))
		size, twos := 2+r.IntN(4), r.UintN([]uint{4, 30, 100}[seed%3])
		matrix := make([][]*big.Int, 2+r.IntN(4))
		for row := range matrix {
			for range 1 + size {
				matrix[row] = append(matrix[row], new(big.Int).Lsh(big.NewInt(r.Int64N(9)-3), twos*r.UintN(2)))
			}
		}
		for f := New(size, matrix); len(f.columns) > 1 && len(f.rows) > 0; {
			row, column := r.IntN(len(f.rows)), 1+r.IntN(len(f.columns)-1)
			if f.at(row, column).sign() > 0 {
				checkPivot(t, seed, f, row, column)
				widths[f.width] = true
			}
			switch r.IntN(5) {
			case 0:
				f.dropRow(row)
			case 1:
				f.dropColumn(column)
			}
		}
	}
	if len(widths) < 5 {
		t.Errorf("the widths met were only %v", widths)
	}
}

func TestPivotWhereDetIsLongerThanEveryEntry(t *testing.T) {
	f := New(1, [][]*big.Int{{big.NewInt(0), big.NewInt(1 << 24)}, {big.NewInt(0), big.NewInt(1 << 22)}})
	f.det[0] = 1 << 44
	checkPivot(t, 0, f, 0, 1)
}

func checkPivot(t *testing.T, seed uint64, f *Face, row, column int) {
	t.Helper()
	before := f.fractions()
	f.pivot(row, column)
	for i, entries := range f.fractions() {
		for j, got := range entries {
			if want := pivoted(before, row, column, i, j); got.Cmp(want) != 0 {
				t.Fatalf("seed %d: entry %d, %d is %v, want %v", seed, i, j, got, want)
			}
		}
	}
}
