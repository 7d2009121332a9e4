package scc_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/scc"
)

const vertices = 12

// closure says which of the members lead to which, through members only.
func closure(edges [][]int32, members []int32) (leads [vertices][vertices]bool) {
	for _, v := range members {
		leads[v][v] = true
		for _, w := range edges[v] {
			leads[v][w] = slices.Contains(members, w)
		}
	}
	for _, via := range members {
		for _, v := range members {
			for _, w := range members {
				leads[v][w] = leads[v][w] || leads[v][via] && leads[via][w]
			}
		}
	}
	return leads
}

func random(seed uint64) (edges [][]int32, members []int32) {
	r := rand.New(rand.NewPCG(seed, 0))
	edges = make([][]int32, vertices)
	for _, v := range r.Perm(vertices) {
		for range r.IntN(4) {
			edges[v] = append(edges[v], r.Int32N(vertices))
		}
		if r.IntN(6) > 0 {
			members = append(members, int32(v))
		}
	}
	return edges, members
}

func TestSplitMatchesTransitiveClosure(t *testing.T) {
	finder := scc.NewFinder[int32](vertices)
	for seed := range uint64(2000) {
		edges, members := random(seed)
		components := finder.Split(members, func(v int32) []int32 { return edges[v] })
		for range components {
			break // which must leave the finder fit for the next search
		}
		var found []int32
		place := map[int32]int{}
		for component := range components {
			found = append(found, component...)
			for _, v := range component {
				place[v] = len(found)
			}
		}
		if len(found) != len(members) || len(place) != len(members) {
			t.Fatalf("seed %d: the components hold %v, want %v", seed, found, members)
		}
		leads := closure(edges, members)
		for _, v := range members {
			for _, w := range members {
				if (place[v] == place[w]) != (leads[v][w] && leads[w][v]) || leads[v][w] && place[w] > place[v] {
					t.Fatalf("seed %d: %d and %d are misplaced in %v, for %v", seed, v, w, place, edges)
				}
			}
		}
	}
}
