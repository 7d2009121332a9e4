package bimatrix

import (
	"fmt"
	"maps"
	"slices"
)

// Component is a connected set of equilibria, as indices of the extreme ones.
type Component struct {
	Extreme []int
	// Convex has the corners of each largest convex part. Any mixture of the first
	// player's strategies in one, with any of the second's, is an equilibrium.
	// It is nil if there are too many parts to list.
	Convex [][]int
}

// mostParts bounds the convex parts of a component, which can be exponentially many.
const mostParts = 1000

// Components groups a complete list of extreme equilibria. Taken as the edges of
// a graph on the players' strategies, its connected parts are the components, and
// its largest bicliques the convex parts (Avis, Rosenberg, Savani and von Stengel 2010).
func Components(all []Equilibrium) (components []Component) {
	var numbering [2]mixtures
	ends := make([][2]int, len(all))
	edgesAt := [2]map[int][]int{{}, {}}
	for i, e := range all {
		for player, mixture := range e {
			ends[i][player] = numbering[player].number(mixture)
			edgesAt[player][ends[i][player]] = append(edgesAt[player][ends[i][player]], i)
		}
	}
	taken := make([]bool, len(all))
	for first := range all {
		if taken[first] {
			continue
		}
		edges := []int{first}
		taken[first] = true
		for i := 0; i < len(edges); i++ {
			for player, end := range ends[edges[i]] {
				for _, next := range edgesAt[player][end] {
					if !taken[next] {
						taken[next], edges = true, append(edges, next)
					}
				}
				delete(edgesAt[player], end)
			}
		}
		slices.Sort(edges)
		components = append(components, Component{edges, bicliques(edges, ends)})
	}
	return components
}

// bicliques rests on this: the second player's side of each is an intersection
// of the neighbourhoods of some of the first player's strategies.
func bicliques(edges []int, ends [][2]int) (parts [][]int) {
	edgeTo := map[int]map[int]int{} // by the first end, then the second
	for _, edge := range edges {
		if edgeTo[ends[edge][0]] == nil {
			edgeTo[ends[edge][0]] = map[int]int{}
		}
		edgeTo[ends[edge][0]][ends[edge][1]] = edge
	}
	shared := func(side []int, neighbours map[int]int) []int {
		return slices.DeleteFunc(slices.Clone(side), func(second int) bool { _, ok := neighbours[second]; return !ok })
	}
	sides := map[string][]int{}
	for _, neighbours := range edgeTo {
		for _, side := range append(slices.Collect(maps.Values(sides)), slices.Sorted(maps.Keys(neighbours))) {
			if common := shared(side, neighbours); len(common) > 0 {
				sides[fmt.Sprint(common)] = common
			}
		}
		if len(sides) > mostParts {
			return nil
		}
	}
	for _, side := range sides {
		var corners []int
		for _, neighbours := range edgeTo {
			if len(shared(side, neighbours)) == len(side) {
				for _, second := range side {
					corners = append(corners, neighbours[second])
				}
			}
		}
		slices.Sort(corners)
		parts = append(parts, corners)
	}
	slices.SortFunc(parts, slices.Compare)
	return parts
}
