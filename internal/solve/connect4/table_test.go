package connect4

import (
	"math/rand/v2"
	"testing"
)

func TestTableMatchesEveryBitAndKeepsEntriesAsItGrows(t *testing.T) {
	small := newTable(minBuckets)
	hashes := make([]uint64, 500)
	random := rand.New(rand.NewPCG(1, 0))
	for i := range hashes {
		hashes[i] = random.Uint64()
		small.store(hashes[i], i, -3, maxScore)
		small.store(hashes[i], i, -maxScore, i%maxScore)
	}
	large, err := small.grown(t.Context(), 4*minBuckets, 3)
	if err != nil {
		t.Fatal(err)
	}
	for _, table := range []table{small, large} {
		for i, hash := range hashes {
			if e := table.find(hash); e.least() != -3 || e.most() != i%maxScore {
				t.Fatalf("entry %d has the bounds %d and %d", i, e.least(), e.most())
			}
			for bit := range 64 {
				if table.find(hash^1<<bit) != 0 {
					t.Fatalf("bit %d of a hash is not compared", bit)
				}
			}
		}
	}
}
